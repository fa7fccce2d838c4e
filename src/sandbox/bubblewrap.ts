import { mkdir, mkdtemp, realpath, rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { which } from '@actions/io';
import pLimit from 'p-limit';
import type { Snapshot } from '../git/snapshot.js';
import type { TestOptions } from '../settings/test-options.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { type Checkout, readCheckout } from './checkout.js';
import { launch } from './launch.js';
import { writeLayer } from './layer.js';
import { prepareMounts } from './mounts.js';
import type { Sandbox, SandboxRun, ScriptResult } from './sandbox.js';
import { type Surroundings, surroundingsOf } from './surroundings.js';

interface Machine {
  bwrap: string;
  checkout: Checkout;
  around: Surroundings;
}

// Each run may fill its own share of memory with files.
const MAX_SIDE_BY_SIDE = 4;

/** Runs scripts with bubblewrap, on a view of the workspace that no script can change. */
export class Bubblewrap implements Sandbox {
  private machine: Promise<Machine> | undefined;
  private readonly inTurn = pLimit(Math.min(availableParallelism(), MAX_SIDE_BY_SIDE));

  constructor(
    private readonly options: TestOptions,
    private readonly workspace: string,
    private readonly host: Pick<Host, 'env' | 'scratch' | 'signal' | 'log'>,
  ) {}

  run(run: SandboxRun): Promise<ScriptResult> {
    return this.inTurn(() => this.start(run));
  }

  private async start(job: SandboxRun): Promise<ScriptResult> {
    const { scratch, signal } = this.host;
    signal.throwIfAborted();
    const { bwrap, checkout, around } = await (this.machine ??= this.survey(job.head));
    const folder = await mkdtemp(join(await realpath(scratch), 'test-'));
    try {
      await mkdir(join(folder, 'files'));
      const options = await prepareMounts(folder, await writeLayer(join(folder, 'files'), checkout, job), around);
      const shellArguments = ['-c', job.script, 'test-command', ...job.parameters];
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
