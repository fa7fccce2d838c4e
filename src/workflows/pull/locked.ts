import { UNLOCK_ADVICE } from '../../github/client.js';
import { Problem } from '../../support/errors.js';
import type { PullRun } from './open.js';

/** What a model says could be neither posted nor saved, so every run would pay for it again. */
export function refuseIfLocked({ memory, step }: PullRun): void {
  if (memory.store.pull.locked && !step.options.dryRun)
    throw new Problem(`The conversation is locked, so Proofmark cannot post there. No model was run. ${UNLOCK_ADVICE}`);
}
