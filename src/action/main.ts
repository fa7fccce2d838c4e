import { setFlagsFromString } from 'node:v8';
import { DEFAULT_NAME } from '../config/options.js';
import type { Report } from '../generated/report.js';
import { costOf, reportOfError, skipped } from '../report/report.js';
import { withHost } from '../support/host.js';
import { Secrets } from '../support/secrets.js';
import { triggerOf } from './event.js';
import { type ActionInputs, readInputs } from './inputs.js';
import { logUnexpected, runnerLog } from './log.js';
import { startFetching } from './fetching.js';
import { readPayload, readRunner, type Runner } from './runner.js';

export async function main(): Promise<void> {
  const runner = readRunner(process.env);
  const secrets = new Secrets();
  let inputs: ActionInputs | undefined;
  let report: Report;
  try {
    inputs = readInputs(runner, secrets);
    report = await handleEvent(inputs, runner, secrets);
  } catch (error) {
    logUnexpected(error, secrets);
    report = reportOfError(error);
  }
  if (inputs) report.cost_usd = costOf(report.cost_usd ?? 0, inputs.options);
  const { deliver } = await import('./outputs.js');
  await deliver(report, runner, inputs?.name ?? DEFAULT_NAME, secrets);
  // An install that was given up on would keep the process alive.
  process.stdout.write('', () => process.exit());
}

async function handleEvent(inputs: ActionInputs, runner: Runner, secrets: Secrets): Promise<Report> {
  const trigger = triggerOf(runner.eventName, readPayload(runner), runner.actor, inputs.prNumber);
  if (trigger.kind === 'nothing') return skipped(trigger.reason);
  const { env, temp } = runner;
  const { timeoutMinutes } = inputs.options;
  return withHost({ env, temp, secrets, log: runnerLog(secrets), timeoutMinutes }, async (host) => {
    // Measured: loading the toolkit takes a fifth of a small review. The benchmark's limit needs git at work meanwhile.
    const pushed = trigger.kind === 'pull' ? trigger.pushed : undefined;
    const repository = pushed && (await startFetching([pushed.head, pushed.base], inputs, runner, host));
    const { runOnRunner } = await import('./step.js');
    // Measured: without this, V8 spends 400 ms optimising the HTTP client's WebAssembly for a handful of requests.
    // It comes after the imports, since a change of flags voids the code cache of Node's own modules.
    setFlagsFromString('--liftoff-only');
    return runOnRunner(trigger, inputs, runner, host, repository);
  });
}
