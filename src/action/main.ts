import { setFlagsFromString } from 'node:v8';
import type { Report } from '../generated/report.js';
import { costOf, reportOfError } from '../output/report.js';
import { DEFAULT_NAME } from '../settings/options.js';
import { withHost } from '../support/host.js';
import { Secrets } from '../support/secrets.js';
import { commitsOfPush, startFetching } from './fetching.js';
import { type ActionInputs, readInputs } from './inputs.js';
import { logUnexpected, runnerLog } from './log.js';
import { readPayload, readRunner, type Runner } from './runner.js';

const UNOPTIMISED_MS = 1000;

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

function handleEvent(inputs: ActionInputs, runner: Runner, secrets: Secrets): Promise<Report> {
  const payload = readPayload(runner);
  const { env, temp } = runner;
  const { timeoutMinutes } = inputs.options;
  return withHost({ env, temp, secrets, log: runnerLog(secrets), timeoutMinutes }, async (host) => {
    // Loading the toolkit takes a fifth of a small review, so git fetches meanwhile.
    const likely = commitsOfPush(runner, payload);
    const fetching = likely.length > 0 ? await startFetching(likely, inputs.token, runner, host) : undefined;
    const [{ runOnRunner }] = await Promise.all([import('./on-runner.js'), import('./outputs.js')]);
    // Without this, V8 spends 400 ms optimising the HTTP client's WebAssembly for a handful of requests.
    // Optimising JavaScript pays only in a longer run.
    // The flags come after the imports, since a change of flags voids the code cache of Node's own modules.
    setFlagsFromString('--liftoff-only --no-opt');
    setTimeout(setFlagsFromString, UNOPTIMISED_MS, '--opt').unref();
    return runOnRunner(payload, inputs, runner, host, fetching);
  });
}
