import { Problem } from '../support/errors.js';

export const UNLOCK_ADVICE = 'Unlock the conversation, and run the job again.';

export class ForgeError extends Problem {
  constructor(
    /**
     * `refused`: the request itself is wrong. `denied`: the token may not. `limited`: a rate limit outlasts the job.
     * `unavailable`: a passing fault, after which a write may have been stored all the same.
     */
    readonly kind: 'refused' | 'denied' | 'missing' | 'limited' | 'unavailable',
    message: string,
  ) {
    super(message);
  }
}

/** The repository that `extends` names is out of the token's reach. */
export class UnreadableRepository extends Problem {}

export const failedAs = (error: unknown, ...kinds: ForgeError['kind'][]): boolean =>
  error instanceof ForgeError && kinds.includes(error.kind);

/** Turns the failures of these kinds into `undefined`. */
export function tolerate(...kinds: ForgeError['kind'][]): (error: unknown) => undefined {
  return (error) => {
    if (failedAs(error, ...kinds)) return undefined;
    throw error;
  };
}
