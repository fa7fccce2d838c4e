import type { GitHub } from '../github/client.js';
import type { Host } from '../support/host.js';
import type { RunnerAccess } from './access.js';
import type { Inputs } from './inputs.js';
import type { Runner } from './runner.js';

/** One run of the action, as its handlers see it. */
export interface Step {
  inputs: Inputs;
  runner: Runner;
  host: Host;
  access: RunnerAccess;
  github: GitHub;
}
