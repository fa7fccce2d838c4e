// A box that runs the action in the test's own process, on the in-memory forge and the scripted engine.
import { setMaxListeners } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { dispatch, jobOf } from '../../src/action/dispatch.js';
import { defaultBranchIn, triggerOf } from '../../src/action/event.js';
import { readInputs } from '../../src/action/inputs.js';
import { readRunner } from '../../src/action/runner.js';
import { proofmark } from '../../src/cli/program.js';
import { Terminal } from '../../src/cli/terminal.js';
import { dryEngine } from '../../src/engine/launcher.js';
import { ENGINES } from '../../src/engine/traits.js';
import { ForgeError } from '../../src/forge/error.js';
import { Git } from '../../src/git/git.js';
import { blockingFindings, jobErrors, openFindings, reportOfError } from '../../src/output/report.js';
import { snapshotOf } from '../../src/store/pull-ledger.js';
import { Problem } from '../../src/support/errors.js';
import { Secrets } from '../../src/support/secrets.js';
import { Interruption } from '../../src/support/stop.js';
import { Box, KEY, TOKEN, wrapperFor } from './box.js';
import { Faults } from './github-faults.js';
import { Page } from './github-page.js';
import { memoryForge, WRITES } from './memory-forge.js';
import { CiHistory } from './memory-runs.js';
import { gitIn, writeBareRepository } from './origin.js';
import { scriptedLauncher } from './scripted-engine.js';
import { sandboxOf, scriptedSandbox } from './scripted-sandbox.js';
import { repositoryIn } from './setup.js';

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

const READS_OBJECTS = new Set(['cat-file', 'diff-tree', 'grep', 'ls-tree']);
const ANSWERS = new Map();
const MAX_ANSWERS = 1000;
const { capture } = Git.prototype;

/** Starting git takes most of a run's time. Objects are named by their content, so git is asked about them only once. */
Git.prototype.capture = async function (args, bounds) {
  const isScratchRepository = this.env.GIT_DIR === this.cwd && !this.env.GIT_CONFIG_COUNT;
  if (!isScratchRepository) return capture.call(this, args, bounds);
  if (args[0] === 'init' && args.includes('--object-format=sha1')) {
    writeBareRepository(this.cwd);
    return { code: 0, stdout: Buffer.alloc(0), stderr: '' };
  }
  const key = JSON.stringify([args, bounds]);
  const answer = ANSWERS.get(key) ?? (await capture.call(this, args, bounds));
  if (ANSWERS.size > MAX_ANSWERS) ANSWERS.clear();
  if (READS_OBJECTS.has(args[0]) && answer.code === 0) ANSWERS.set(key, answer);
  return answer;
};

/** Any other error is a bug, which the test should show with its stack. */
function reportOfProblem(error) {
  if (!(error instanceof Problem)) throw error;
  return reportOfError(error);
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
  ci = new CiHistory(this.github);
  /** The repository's issues, as the in-memory forge takes them. */
  issues = [];
  clock = hastyClock();
  /** What GitHub's CLI holds, by server. */
  savedTokens = {};
  sandbox = scriptedSandbox();
  #repository;

  /**
   * Runs one step, as the action's front would. `onStart` gets `{ cancel }`. `around` is the in-memory forge's.
   * `model`, `clock` and `sandbox` replace the box's own for this run.
   */
  async run(inputs = {}, { event = 'pull_request', payload = this.pullPayload(), env, ...parts } = {}) {
    const runner = readRunner({ ...this.machineVariables(), ...this.runnerVariables(inputs, event), ...env });
    const [secrets, lines, warnings, asked] = [new Secrets(), [], new Set(), this.watch()];
    const log = {
      info: (message) => lines.push(message),
      warn: (message) => (lines.push(message), warnings.add(message)),
      block: (title, text) => lines.push(title, text),
    };
    const work = async () => {
      const given = readInputs(runner, secrets);
      const trigger = triggerOf(event, payload, runner.actor, given.prNumber);
      const front = { ...parts, payload, trigger, given, runner, secrets, log };
      return this.withHost(front, (host) => dispatch(trigger, this.#jobFor(front, host)));
    };
    const report = secrets.redactAll(await work().catch(reportOfProblem));
    const errors = jobErrors(report);
    return {
      code: errors.length > 0 ? 1 : 0,
      status: report.status,
      report,
      outputs: outputsOf(report),
      errors: errors.join('\n'),
      warnings: [...warnings].join('\n'),
      log: [...lines, report.reason ?? '', ...errors].join('\n'),
      ...asked(),
    };
  }

  /** Runs the `proofmark` command in the workspace. A token is set unless `env` takes it away. */
  async cli(args, { env, input = '' } = {}) {
    const [printed, asked] = [{ stdout: '', stderr: '' }, this.watch()];
    const stream = (name) => ({ write: (text) => (printed[name] += text) });
    const terminal = new Terminal(
      {
        env: { ...this.machineVariables(), GH_TOKEN: TOKEN, ...env },
        directory: this.path('workspace'),
        ...{ stdin: Readable.from([Buffer.from(input)]), stdout: stream('stdout'), stderr: stream('stderr') },
      },
      {
        launcher: (options, _, host) =>
          this.launcherFor({ given: { options, credentials: { anthropicKey: { value: KEY } } } }, host),
        connect: ({ logins }, host) => {
          this.github.logins = logins;
          return { ...this.forgeFor({}, host), url: pathToFileURL(this.path('origin')).href };
        },
        savedToken: async (server) => this.savedTokens[server],
        sandbox: () => sandboxOf(this.sandbox),
      },
    );
    const code = await terminal.exitCodeOf(proofmark(args, terminal));
    return { code, ...printed, log: printed.stdout + printed.stderr, ...asked() };
  }

  /** The pull request with what the default step has stored on it. */
  async snapshot(number = 1) {
    return snapshotOf(await memoryForge(this.github, this.origin).pulls.readPull(number), 'review');
  }

  /** Clones the origin into the workspace, with the pull request's head checked out as `topic`. */
  cloneTopic() {
    gitIn(this.path('workspace'), ['clone', '-q', this.origin.path, '.']);
    gitIn(this.path('workspace'), ['fetch', '-q', 'origin', 'refs/pull/1/head:topic']);
    gitIn(this.path('workspace'), ['checkout', '-q', 'topic']);
    gitIn(this.path('workspace'), ['remote', 'set-url', 'origin', 'https://github.com/acme/shop.git']);
  }

  #jobFor(front, host) {
    const { given, runner, clock = this.clock, sandbox = this.sandbox } = front;
    return jobOf(given, runner, host, {
      forge: this.forgeFor(front, host),
      launcher: this.launcherFor(front, host),
      sandbox: sandboxOf(sandbox),
      repository: () => (this.#repository ??= repositoryIn(this)),
      clock,
      defaultBranch: defaultBranchIn(front.payload),
      runId: `run-${runner.env.GITHUB_RUN_ID}`,
    });
  }

  /** A host with no time limit, which is cancelled by a call and not by a signal. */
  async withHost({ runner, secrets, log, onStart }, job) {
    const [work, publishing] = [new AbortController(), new AbortController()];
    const stop = (controller, message) => controller.abort(new Interruption('cancelled', message));
    const signals = { signal: work.signal, postSignal: publishing.signal, publishSignal: publishing.signal };
    setMaxListeners(0, work.signal, publishing.signal);
    onStart?.({ cancel: () => stop(work, 'The run was cancelled.') });
    const scratch = mkdtempSync(this.path('temp', 'run-'));
    try {
      return await job({ env: runner.env, log, secrets, scratch, ...signals, cancelled: () => work.signal.aborted });
    } finally {
      for (const controller of [work, publishing]) stop(controller, 'The run has ended.');
    }
  }

  forgeFor({ around = (_method, _args, proceed) => proceed() }, { log }) {
    const recorded = (method, args, proceed) =>
      around(method, args, () => this.#send(requestOf(method, args), proceed));
    return memoryForge(this.github, this.origin, { around: recorded, log, ci: this.ci, issues: this.issues });
  }

  launcherFor({ given: { options, credentials }, model = this.model }, { signal, log }) {
    const missingAccount = credentials.anthropicKey.value ? undefined : ENGINES.claude.missingKey.action;
    const launcher = scriptedLauncher(model, { missingAccount, signal, maxTurns: options.maxTurns });
    if (!options.dryRun) return launcher;
    return { prepare() {}, launch: async (tools) => dryEngine(await launcher.launch(tools), log) };
  }

  async #send(request, proceed) {
    this.github.requests.push(request);
    const send = async () => ({ value: await proceed() });
    const fault = this.github.faults.apply(request, send);
    const { value, error } = (fault && (await fault)) ?? (await send());
    if (error) throw error;
    return value;
  }
}

export const inProcess = wrapperFor(InProcessBox);
