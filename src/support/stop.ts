import { Problem } from './errors.js';

/** Ends the message of a limit. */
export const NEXT_RUN_ADVICE = 'On a pull request or a branch, the next run does only the rest.';

/** Why the whole job must end now. It is the reason of the job's abort signal. */
export class Interruption extends Problem {
  constructor(
    readonly kind: 'time' | 'cancelled',
    message: string,
  ) {
    super(message);
  }
}

const deadlines = new WeakMap<AbortSignal, number>();

/** The milliseconds until the time limit aborts this signal. */
export const timeLeft = (signal: AbortSignal): number => (deadlines.get(signal) ?? Infinity) - Date.now();

/** The time of day after a wait, for a message. */
export const clockAfter = (milliseconds: number): string =>
  `${new Date(Date.now() + milliseconds).toISOString().slice(11, 19)} UTC`;

export function abortAfter(controller: AbortController, milliseconds: number, timeoutMinutes: number): void {
  const message = `The time limit of ${timeoutMinutes} minutes was reached. Raise timeout-minutes. ${NEXT_RUN_ADVICE}`;
  deadlines.set(controller.signal, Date.now() + milliseconds);
  abortLater(controller, milliseconds, new Interruption('time', message));
}

export function abortLater(controller: AbortController, milliseconds: number, reason?: Interruption): void {
  setTimeout(() => {
    controller.abort(reason);
  }, milliseconds).unref();
}

/** Stops waiting for work that cannot be cancelled. */
export function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      reject(signal.reason as Error);
    };
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => {
      signal.removeEventListener('abort', abort);
    });
  });
}
