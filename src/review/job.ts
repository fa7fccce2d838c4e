import type { Options } from '../config/options.js';
import type { Settings } from '../config/settings.js';
import type { Account } from '../engine/engine.js';
import type { State } from '../generated/state.js';
import type { Proposal } from '../repo/repository.js';
import type { Host } from '../support/host.js';

/** How a front reaches a model. */
export interface Access {
  account: Account | undefined;
  /** What to tell the user when a model is needed and there is no account. */
  missingAccount: string;
  /** The CLI's path. It may still be installing. */
  program: () => Promise<string>;
  workspace: string;
}

/** Everything that a review needs from its front. */
export interface Job extends Proposal {
  host: Host;
  options: Options;
  access: Access;
  settings: Settings;
  /** What earlier runs found and reviewed. */
  state: State;
  /** Which files a model is asked about: those that changed since their review, all, or none. */
  mode: 'changed' | 'full' | 'none';
  /** A person with write access asked for this run, so the PR's lifetime cap does not bind it. */
  pastCap: boolean;
  /** Brings more commits into the repository. */
  fetch?: (commits: string[]) => Promise<void>;
}
