import type { Report } from '../generated/report.js';
import { GitHub } from '../github/client.js';
import type { Host } from '../support/host.js';
import { handlePull } from '../workflows/handle-pull.js';
import { passMergeGroup } from '../workflows/pull/status-check.js';
import type { Fetching, Step } from '../workflows/pull/step.js';
import { triageIssue } from '../workflows/triage.js';
import { runnerAccess } from './access.js';
import type { Request } from './event.js';
import { startFetching } from './fetching.js';
import type { ActionInputs } from './inputs.js';
import { summaryStyle } from './summary-style.js';
import type { Runner } from './runner.js';

interface Begun {
  inputs: ActionInputs;
  runner: Runner;
  host: Host;
  /** The commits that the event names, on their way. */
  fetching: Fetching | undefined;
}

/** Lends the runner to the workflow that the request asks for. */
export async function runStep(request: Request, { inputs, runner, host, fetching }: Begun): Promise<Report> {
  const { name, options, applyLabels, statusCheck, token } = inputs;
  const access = runnerAccess(inputs, runner, host, request.kind === 'pull' && request.outsider !== undefined);
  const step: Step = {
    ...{ name, options, applyLabels, statusCheck, host, access },
    runUrl: runner.runUrl,
    style: summaryStyle(runner, name),
    github: new GitHub({ ...runner.site, token }, host.log, host.signal),
    fetching: async () => (fetching ??= await startFetching([], inputs, runner, host)),
  };
  try {
    if (request.kind === 'merge group') return await passMergeGroup(request.head, step);
    return await (request.kind === 'issue' ? triageIssue(request, step) : handlePull(request, step));
  } finally {
    await access.settle();
  }
}
