import type { Report } from '../generated/report.js';
import { GitHub } from '../github/client.js';
import type { Host } from '../support/host.js';
import { runnerAccess, type RunnerAccess } from './access.js';
import type { Request } from './event.js';
import type { Inputs } from './inputs.js';
import { triageIssue } from './issue.js';
import { reviewPull } from './pull-request.js';
import type { Fetching } from './fetching.js';
import type { Runner } from './runner.js';

/** One run of the action, as its handlers see it. */
export interface Step {
  inputs: Inputs;
  runner: Runner;
  host: Host;
  /** The commits that the event names, on their way. */
  fetching: Fetching | undefined;
  access: RunnerAccess;
  github: GitHub;
}

export async function runStep(request: Request, begun: Omit<Step, 'access' | 'github'>): Promise<Report> {
  const { inputs, runner, host } = begun;
  const access = runnerAccess(inputs, runner, host, request.kind === 'pull' && request.outsider !== undefined);
  const step = { ...begun, access, github: new GitHub({ ...runner.site, token: inputs.token }, host.log, host.signal) };
  try {
    return await (request.kind === 'issue' ? triageIssue(request, step) : reviewPull(request, step));
  } finally {
    await access.settle();
  }
}
