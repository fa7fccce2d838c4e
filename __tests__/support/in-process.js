// A box that runs the workflows in the test's own process, on the in-memory forge and the scripted engine.
import { mkdtempSync } from 'node:fs';
import { triggerOf } from '../../src/action/event.js';
import { readInputs } from '../../src/action/inputs.js';
import { readRunner } from '../../src/action/runner.js';
import { Models } from '../../src/engine/models.js';
import { ForgeError } from '../../src/forge/error.js';
import { Repository } from '../../src/repo/repository.js';
import { blockingFindings, jobErrors, openFindings, reportOfError } from '../../src/report/report.js';
import { Secrets } from '../../src/support/secrets.js';
import { Interruption } from '../../src/support/stop.js';
import { runStep } from '../../src/workflows/run-step.js';
import { Box, wrapperFor } from './box.js';
import { Faults } from './github-faults.js';
import { Page } from './github-page.js';
import { memoryForge, WRITES } from './memory-forge.js';
import { BARE_ENV } from './origin.js';
import { scriptedLauncher } from './scripted-engine.js';

/** A `reply` for `faults.fail`. */
export const failsAs = (kind, message = 'Scripted failure') => ({ error: new ForgeError(kind, message) });

/** Sleeping moves the time on, and does not wait. */
export function hastyClock() {
  let slept = 0;
  return { now: () => Date.now() + slept, sleep: async (milliseconds) => void (slept += milliseconds) };
}

/** As `Faults` and `run.requests` see a call of the forge. A comment in a thread has a `line` of its own. */
function requestOf(method, args) {
  const inThread = method === 'addComment' ? args[2] : method.endsWith('Comment') && args[0].inThread;
  return { method, args, write: WRITES.has(method), line: inThread ? `${method} in a thread` : method };
}

const outputsOf = (report) => ({
  status: report.status,
  'findings-count': String(openFindings(report).length),
  'blocking-count': String(blockingFindings(report).length),
  'cost-usd': String(report.cost_usd ?? ''),
  triage: report.triage ? JSON.stringify(report.triage) : '',
});

export class InProcessBox extends Box {
  github = Object.assign(new Page(), { requests: [], faults: new Faults(failsAs('refused')) });
  clock = hastyClock();

  /**
   * Runs one step, as the action's front would. `onStart` gets `{ cancel }`. `around` is the in-memory forge's.
   * `model` and `clock` replace the box's own for this run.
   */
  async run(inputs = {}, { event = 'pull_request', payload = this.pullPayload(), env, onStart, ...parts } = {}) {
    const runner = readRunner({ ...BARE_ENV, ...this.runnerVariables(inputs, event), ...env });
    const { host, lines, warnings, cancel, end } = this.#hostFor(runner);
    const asked = this.watch();
    onStart?.({ cancel });
    const work = async () => {
      const given = readInputs(runner, host.secrets);
      const trigger = triggerOf(event, payload, runner.actor, given.prNumber);
      return runStep(trigger, this.#stepFor(given, runner, host, parts));
    };
    const report = host.secrets.redactAll(await work().catch(reportOfError).finally(end));
    const errors = jobErrors(report);
    return {
      code: errors.length > 0 ? 1 : 0,
      status: report.status,
      report,
      outputs: outputsOf(report),
      errors: errors.join('\n'),
      warnings: [...new Set(warnings)].join('\n'),
      log: [...lines, report.reason ?? '', ...errors].join('\n'),
      ...asked(),
    };
  }

  #hostFor({ env }) {
    const [work, publishing] = [new AbortController(), new AbortController()];
    const [lines, warnings] = [[], []];
    let cancelled = false;
    const host = {
      env,
      log: {
        info: (message) => lines.push(message),
        warn: (message) => (lines.push(message), warnings.push(message)),
        block: (title, text) => lines.push(title, text),
      },
      secrets: new Secrets(),
      scratch: mkdtempSync(this.path('temp', 'run-')),
      signal: work.signal,
      postSignal: publishing.signal,
      publishSignal: publishing.signal,
      cancelled: () => cancelled,
    };
    const cancel = () => {
      cancelled = true;
      work.abort(new Interruption('cancelled', 'The run was cancelled.'));
    };
    const end = () => {
      for (const each of [work, publishing]) each.abort(new Interruption('cancelled', 'The run has ended.'));
    };
    return { host, lines, warnings, cancel, end };
  }

  #stepFor({ name, options, applyLabels, statusCheck, credentials }, runner, host, parts) {
    const { around = (_method, _args, proceed) => proceed(), model = this.model, clock = this.clock } = parts;
    const missingAccount = credentials.anthropicKey.value ? undefined : 'anthropic-api-key is empty.';
    const launcher = scriptedLauncher(model, { missingAccount, signal: host.signal, maxTurns: options.maxTurns });
    const recorded = (method, args, proceed) =>
      around(method, args, () => this.#send(requestOf(method, args), proceed));
    let repository;
    return {
      ...{ name, options, applyLabels, statusCheck, host, clock },
      runId: `run-${runner.env.GITHUB_RUN_ID}`,
      runUrl: runner.runUrl,
      repositoryUrl: runner.repositoryUrl,
      ...memoryForge(this.github, this.origin, { around: recorded, log: host.log }),
      models: new Models(launcher, host.signal),
      repository: () => (repository ??= this.#repositoryFor(host)),
    };
  }

  async #send(request, proceed) {
    this.github.requests.push(request);
    const send = async () => ({ value: await proceed() });
    const fault = this.github.faults.apply(request, send);
    const { value, error } = (fault && (await fault)) ?? (await send());
    if (error) throw error;
    return value;
  }

  async #repositoryFor(host) {
    const repository = await Repository.create(host);
    await repository.borrowObjects(this.path('origin.git', 'objects'));
    return repository;
  }
}

export const inProcess = wrapperFor(InProcessBox);
