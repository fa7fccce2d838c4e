import type { RunOptions } from '../config/options.js';
import type { Sharing } from '../config/shared-settings.js';
import type { Models } from '../engine/models.js';
import type { Commits } from '../forge/commits.js';
import type { Contents } from '../forge/contents.js';
import type { Forge } from '../forge/forge.js';
import type { Issues } from '../forge/issues.js';
import type { Router } from '../forge/router.js';
import type { Runs } from '../forge/runs.js';
import type { Bench } from '../proof/bench.js';
import type { Repository } from '../repo/repository.js';
import type { Clock } from '../support/clock.js';
import type { Host } from '../support/host.js';

/** One step of a GitHub workflow: its inputs, and its ways to the outside. */
export interface Step {
  name: string;
  options: RunOptions;
  applyLabels: boolean;
  /** The name of the commit status to keep. */
  statusCheck: string | undefined;
  /** Names this run in a ledger. */
  runId: string;
  runUrl: string;
  /** The job is being run again, perhaps long after its event. */
  isRerun?: boolean;
  repositoryUrl: string;
  host: Host;
  clock: Clock;
  forge: Forge;
  contents: Contents;
  commits: Commits;
  issues: Issues;
  runs: Runs;
  router: Router;
  models: Models;
  /** Undefined without `test-command`. */
  bench: Bench | undefined;
  /** The scratch repository. It is made when it is first asked for. */
  repository(): Promise<Repository>;
}

export const sharingOf = ({ options, contents, host }: Step): Sharing => ({
  input: options.extends,
  open: (name) => contents.openRepository(name),
  log: host.log,
});
