import type { FileContents } from '../git/paths.js';
import { Snapshot } from '../git/snapshot.js';
import type { Sandbox, ScriptResult } from '../sandbox/sandbox.js';
import { pathMatcher, type PathMatcher } from '../settings/path-matcher.js';
import { type Suite, suiteOf, type TestOptions } from '../settings/test-options.js';
import { messageOf, Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { Secrets } from '../support/secrets.js';
import { clip, count, squeeze } from '../support/text.js';
import { countsIn, failsElsewhere } from './counts.js';
import { buildScript, CONNECTION_FAILED, programOf, SETUP_DONE, testScript, withoutValues } from './shell-command.js';
import { lackIn, resultOfCommand, type TestRun } from './test-run.js';

/** One run of one test. */
export interface TestJob {
  /** From the repository's root. */
  test: string;
  /** The test's own files. */
  files?: FileContents;
  /** Changes to the code, which a build takes in. */
  edits?: FileContents;
  onBase?: boolean;
  signal?: AbortSignal | undefined;
}

export interface TestSetup {
  /** Those of the settings. */
  suites: Suite[];
  options: TestOptions;
  timeoutSeconds: number;
  head: Snapshot;
  base: Snapshot;
}

const CHECK_SECONDS = 60;
const BUILD_TIMES_A_TEST = 5;
const NO_FILES: FileContents = new Map();

/** Runs the team's tests, and the model's, each with its suite's commands. */
export class TestRunner {
  readonly suites: Suite[];
  /** The values that `test-env` lends are secret only in a test's output, since some are plain words. */
  private readonly lent = new Secrets();
  private readonly matchers: PathMatcher[];
  private trial: Promise<string | undefined> | undefined;

  constructor(
    private readonly setup: TestSetup,
    readonly sandbox: Sandbox,
    private readonly host: Host,
  ) {
    const { command, variables } = setup.options;
    this.suites = [...setup.suites, ...(command ? [suiteOf({ command })] : [])];
    this.matchers = this.suites.map(({ paths }) => (paths.length > 0 ? pathMatcher(paths) : () => true));
    this.lent.add(...variables.flatMap((name) => host.env[name] ?? []));
  }

  suiteOf(test: string): Suite | undefined {
    return this.suites[this.matchers.findIndex((matches) => matches(test))];
  }

  /** A suite's command as it may be shown. */
  shown({ command }: Suite): string {
    return this.host.secrets.redact(withoutValues(command));
  }

  /** Why no test can run on this machine, if none can. With `test-command`, that is a Problem, and is thrown. */
  obstacle(): Promise<string | undefined> {
    return (this.trial ??= this.tryOut());
  }

  /** Runs a short script of our own on the head, to learn what a test would find there. */
  async probe(script: string, parameters: string[]): Promise<ScriptResult> {
    const { head } = this.setup;
    const tree = { tree: head, head, edits: NO_FILES, files: NO_FILES };
    const result = await this.sandbox.run({ ...tree, script, parameters, ports: [], timeoutSeconds: CHECK_SECONDS });
    this.host.signal.throwIfAborted();
    return result;
  }

  /** The program that a suite's command starts with, if the sandbox cannot find it. */
  async missingProgram({ command, cwd }: Pick<Suite, 'command' | 'cwd'>): Promise<string | undefined> {
    const program = programOf(command) ?? 'true';
    const { exitCode, output } = await this.probe('command -v "$1" || { cd "./$2" && command -v "$1"; }', [
      program,
      cwd,
    ]);
    if (exitCode === undefined)
      throw new Problem(
        `The sandbox for tests did not start. It needs bubblewrap 0.8 or later, and user namespaces. On Ubuntu, AppArmor allows those after: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0. It said: ${clip(squeeze(output), 600)}`,
      );
    return exitCode === 0 ? undefined : program;
  }

  async run({ test, files = NO_FILES, edits = NO_FILES, onBase, signal }: TestJob): Promise<TestRun> {
    const { head, base, options, timeoutSeconds } = this.setup;
    const suite = this.suiteOf(test);
    if (!suite) return { result: 'no suite', output: '' };
    const build = buildScript(suite);
    try {
      const ran = await this.sandbox.run({
        ...{ tree: onBase ? base : head, head, edits, files, signal, ports: options.ports, timeoutSeconds },
        ...testScript(suite, test),
        build: build && { ...build, timeoutSeconds: BUILD_TIMES_A_TEST * timeoutSeconds },
      });
      for (const each of [this.host.signal, signal]) each?.throwIfAborted();
      const run = this.runOf(ran, suite, files.get(test)?.toString());
      const lack = lackIn(
        run.output,
        head.withheld.isInUse ? [...(await head.entries()).keys()].filter(head.withholds) : [],
      );
      return { ...run, ...(lack && { lack }) };
    } catch (error) {
      return { result: 'not run', output: messageOf(error) };
    }
  }

  private runOf(
    { exitCode, timedOut, buildFailed, output: printed }: ScriptResult,
    { setup }: Suite,
    test?: string,
  ): TestRun {
    const own = printed.replace(SETUP_DONE, '').replace(CONNECTION_FAILED, '').trim();
    const output = this.lent.redact(this.host.secrets.redact(own));
    const early = buildFailed ? 'build failed' : setup && !printed.includes(SETUP_DONE) ? 'setup failed' : undefined;
    const seconds = this.setup.timeoutSeconds * (buildFailed ? BUILD_TIMES_A_TEST : 1);
    if (timedOut)
      return {
        result: early ?? 'failed',
        timedOut,
        output: `${output}\nStopped after ${count(seconds, 'second')}.`.trim(),
      };
    if (exitCode === undefined) return { result: 'not run', output };
    if (early) return { result: early, output };
    const counts = countsIn(printed, test);
    const result = test && failsElsewhere(printed, test) ? 'another failed' : resultOfCommand(exitCode, counts);
    return { result, output, counts, ...(printed.includes(CONNECTION_FAILED) && { connectionFailed: true }) };
  }

  private async tryOut(): Promise<string | undefined> {
    const { command } = this.setup.options;
    try {
      const program = await this.missingProgram({ command: command ?? 'true', cwd: '' });
      if (program)
        throw new Problem(
          `test-command starts with ${program}, which the sandbox cannot find. Correct it, install the program before this step, or add its folder to test-paths.`,
        );
      return undefined;
    } catch (error) {
      this.host.signal.throwIfAborted();
      if (command) throw error;
      const cause = `Nothing was tested. ${messageOf(error)}`;
      this.host.log.warn(cause);
      return cause;
    }
  }
}
