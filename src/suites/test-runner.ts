import type { Snapshot } from '../git/snapshot.js';
import type { Sandbox, SandboxRun } from '../sandbox/sandbox.js';
import type { TestOptions } from '../settings/test-options.js';
import { messageOf, Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { Secrets } from '../support/secrets.js';
import { clip, count, squeeze } from '../support/text.js';
import { programOf, scriptFor } from './shell-command.js';

/** One run of one test. */
export interface TestJob extends Omit<SandboxRun, 'script' | 'parameters'> {
  test: string;
}

export interface TestRun {
  /** `not run` says nothing of the test: the sandbox or the command did not start, or the job had to end. */
  result: 'passed' | 'failed' | 'not run';
  output: string;
}

const CHECK_SECONDS = 60;
/** A shell's codes for a program that it cannot start or find. */
const NOT_STARTED = [126, 127];

/** Runs the team's test command in the sandbox. */
export class TestRunner {
  readonly command: string;
  /** The values that `test-env` lends are secret only in a test's output, since some are plain words. */
  private readonly lent = new Secrets();

  constructor(
    options: TestOptions,
    private readonly sandbox: Sandbox,
    private readonly host: Host,
  ) {
    this.command = options.command;
    this.lent.add(...options.variables.flatMap((name) => host.env[name] ?? []));
  }

  /** Throws a Problem that names the fix if no test could be run. */
  async check(head: Snapshot): Promise<void> {
    const program = programOf(this.command) ?? 'true';
    const { exitCode, output } = await this.sandbox.run({
      ...{ tree: head, head, files: new Map(), timeoutSeconds: CHECK_SECONDS },
      script: 'command -v "$1"',
      parameters: [program],
    });
    this.host.signal.throwIfAborted();
    if (exitCode === undefined)
      throw new Problem(
        `The sandbox for test-command did not start. It needs bubblewrap 0.8 or later, and user namespaces. On Ubuntu, AppArmor allows those after: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0. It said: ${clip(squeeze(output), 600)}`,
      );
    if (exitCode !== 0)
      throw new Problem(
        `test-command starts with ${program}, which the sandbox cannot find. Correct it, install the program before this step, or add its folder to test-paths.`,
      );
  }

  async run({ test, ...job }: TestJob): Promise<TestRun> {
    try {
      const {
        exitCode,
        timedOut,
        output: printed,
      } = await this.sandbox.run({ ...job, ...scriptFor(this.command, test) });
      const output = this.lent.redact(this.host.secrets.redact(printed));
      this.host.signal.throwIfAborted();
      if (timedOut)
        return { result: 'failed', output: `${output}\nStopped after ${count(job.timeoutSeconds, 'second')}.`.trim() };
      if (exitCode === undefined || NOT_STARTED.includes(exitCode)) return { result: 'not run', output };
      return { result: exitCode === 0 ? 'passed' : 'failed', output };
    } catch (error) {
      return { result: 'not run', output: messageOf(error) };
    }
  }
}
