import type { RunOptions } from '../config/options.js';
import type { TeamSettings } from '../config/settings.js';
import type { Bench } from '../proof/bench.js';
import type { Proposal } from '../repo/repository.js';
import type { Host } from '../support/host.js';

/** A change, with all that configures its review. */
export interface Assignment extends Proposal {
  host: Host;
  options: RunOptions;
  settings: TeamSettings;
  /** The branch that a pull request is to be merged into. */
  baseBranch: string | null;
  /** Where the change's code may be run unasked. */
  bench?: Bench | undefined;
  /** Only these files are reviewed. Findings and coverage elsewhere stay as they are. */
  paths?: ReadonlySet<string> | undefined;
}
