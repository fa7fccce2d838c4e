import type { Account } from './engine.js';

/** How a front reaches a model. */
export interface Access {
  account: Account | undefined;
  /** What to tell the user when a model is needed and there is no account. */
  missingAccount: string;
  /** The CLI's path. It may still be installing. */
  program: () => Promise<string>;
  workspace: string;
}
