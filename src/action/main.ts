import { debug } from '@actions/core';
import type { Report } from '../generated/report.js';
import { GitHub } from '../github/client.js';
import { reportOfError } from '../review/report.js';
import { Problem } from '../support/errors.js';
import { withHost } from '../support/host.js';
import { Secrets } from '../support/secrets.js';
import { Skip } from '../support/stop.js';
import { runnerAccess } from './access.js';
import { type Payload, requestOf } from './event.js';
import { DEFAULT_NAME, type Inputs, readInputs } from './inputs.js';
import { triageIssue } from './issue.js';
import { inert, runnerLog } from './log.js';
import { deliver } from './outputs.js';
import { reviewPull } from './pull-request.js';
import { readPayload, readRunner, type Runner } from './runner.js';

export async function main(): Promise<void> {
  const runner = readRunner(process.env);
  const secrets = new Secrets();
  let inputs: Inputs | undefined;
  let report: Report;
  try {
    inputs = readInputs(secrets);
    report = await handleEvent(inputs, runner, secrets);
  } catch (error) {
    if (error instanceof Error && !(error instanceof Problem || error instanceof Skip))
      debug(inert(error.stack ?? '', secrets));
    report = reportOfError(error);
    if (inputs?.options.engine === 'codex') report.cost_usd = null;
  }
  await deliver(report, runner, inputs?.name ?? DEFAULT_NAME, secrets);
  // An install that was given up on would keep the process alive.
  process.stdout.write('', () => process.exit());
}

async function handleEvent(inputs: Inputs, runner: Runner, secrets: Secrets): Promise<Report> {
  const request = requestOf(runner.eventName, readPayload(runner) as Payload, runner.actor, inputs.prNumber);
  const { env, temp } = runner;
  return withHost(
    { env, temp, secrets, log: runnerLog(secrets), timeoutMinutes: inputs.options.timeoutMinutes },
    async (host) => {
      const access = runnerAccess(inputs, runner, host, request.kind === 'pull' && request.outsider !== undefined);
      const github = new GitHub({ ...runner.site, token: inputs.token }, host.log, host.signal);
      try {
        const step = { inputs, runner, host, access, github };
        return await (request.kind === 'issue' ? triageIssue(request, step) : reviewPull(request, step));
      } finally {
        await access.settle();
      }
    },
  );
}
