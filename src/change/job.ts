import type { RunOptions } from '../config/options.js';
import type { TeamSettings } from '../config/settings.js';
import type { Proposal } from '../repo/repository.js';
import type { Host } from '../support/host.js';

/** A change, with all that configures its review. */
export interface Job extends Proposal {
  host: Host;
  options: RunOptions;
  settings: TeamSettings;
  /** Only these files are reviewed. Findings and coverage elsewhere stay as they are. */
  paths?: ReadonlySet<string> | undefined;
  /** Brings more commits into the repository. */
  fetch?: (commits: string[]) => Promise<void>;
}
