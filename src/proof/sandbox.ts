import { mkdir, mkdtemp, realpath, rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { which } from '@actions/io';
import pLimit from 'p-limit';
import type { TestOptions } from '../config/test-options.js';
import type { Snapshot } from '../repo/snapshot.js';
import { messageOf, Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { clip, count, squeeze } from '../support/text.js';
import type { Bench, TestJob, TestRun } from './bench.js';
import { type Checkout, readCheckout } from './checkout.js';
import { programOf, shellArguments } from './command.js';
import { type Ending, launch } from './launch.js';
import { writeLayer } from './layer.js';
import { prepareMounts } from './mounts.js';
import { type Surroundings, surroundingsOf } from './surroundings.js';

interface Machine {
  bwrap: string;
  checkout: Checkout;
  around: Surroundings;
}

// Each run may fill its own share of memory with files.
const MAX_SIDE_BY_SIDE = 4;
const CHECK_SECONDS = 60;
/** A shell's codes for a program that it cannot start or find. */
const NOT_STARTED = [126, 127];

/** Runs tests with bubblewrap, on a view of the workspace that no test can change. */
export class Sandbox implements Bench {
  readonly command: string;
  readonly lentValues: string[];
  private machine: Promise<Machine> | undefined;
  private readonly inTurn = pLimit(Math.min(availableParallelism(), MAX_SIDE_BY_SIDE));

  constructor(
    private readonly options: TestOptions,
    private readonly workspace: string,
    private readonly host: Pick<Host, 'env' | 'scratch' | 'signal' | 'log'>,
  ) {
    this.command = options.command;
    this.lentValues = options.variables.flatMap((name) => host.env[name] ?? []);
  }

  async check(head: Snapshot): Promise<void> {
    const program = programOf(this.command) ?? 'true';
    const job = { tree: head, head, files: new Map(), test: '', timeoutSeconds: CHECK_SECONDS };
    const { exitCode, output } = await this.start(job, ['-c', 'command -v "$0"', program]);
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

  async run(job: TestJob): Promise<TestRun> {
    try {
      const { exitCode, timedOut, output } = await this.inTurn(() =>
        this.start(job, shellArguments(this.command, job.test)),
      );
      this.host.signal.throwIfAborted();
      if (timedOut)
        return { result: 'failed', output: `${output}\nStopped after ${count(job.timeoutSeconds, 'second')}.`.trim() };
      if (exitCode === undefined || NOT_STARTED.includes(exitCode)) return { result: 'not run', output };
      return { result: exitCode === 0 ? 'passed' : 'failed', output };
    } catch (error) {
      return { result: 'not run', output: messageOf(error) };
    }
  }

  private async start(job: TestJob, shellArguments: string[]): Promise<Ending> {
    const { scratch, signal } = this.host;
    signal.throwIfAborted();
    const { bwrap, checkout, around } = await (this.machine ??= this.survey(job.head));
    const folder = await mkdtemp(join(await realpath(scratch), 'test-'));
    try {
      await mkdir(join(folder, 'files'));
      const options = await prepareMounts(folder, await writeLayer(join(folder, 'files'), checkout, job), around);
      return await launch({ bwrap, folder, options, shellArguments, timeoutSeconds: job.timeoutSeconds, signal });
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  private async survey(head: Snapshot): Promise<Machine> {
    const { env, scratch, signal, log } = this.host;
    const bwrap = process.platform === 'linux' && (await which('bwrap'));
    if (!bwrap)
      throw new Problem(
        'test-command needs Linux and bubblewrap, and bwrap is not on PATH. Install it (sudo apt-get install bubblewrap), or remove test-command.',
      );
    const workspace = await realpath(this.workspace);
    const around = surroundingsOf(this.options, { workspace, scratch, env }, (message) => {
      log.warn(message);
    });
    return { bwrap, around, checkout: await readCheckout(workspace, env, signal, head) };
  }
}
