import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { which } from '@actions/io';
import pLimit, { type LimitFunction } from 'p-limit';
import { Snapshot } from '../git/snapshot.js';
import type { TestOptions } from '../settings/test-options.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { untilAborted } from '../support/stop.js';
import { digest } from '../support/text.js';
import { type BuildSpace, openBuildSpace } from './build-space.js';
import { type Checkout, readCheckout, untrackedIn } from './checkout.js';
import { launch } from './launch.js';
import { writeFiles, writeTreeLayers } from './layer.js';
import { prepareMounts } from './mounts.js';
import { openRelay } from './relay.js';
import type { Sandbox, SandboxRun, Script, ScriptResult } from './sandbox.js';
import { type Surroundings, surroundingsOf } from './surroundings.js';

interface Machine {
  bwrap: string;
  checkout: Checkout;
  around: Surroundings;
}

/** A tree that scripts can start from. */
interface ReadyTree {
  /** Made by `writeTreeLayers`. */
  folder: string;
  built?: BuildSpace | undefined;
  failure?: ScriptResult;
}

// Each run may fill its own share of memory with files.
const MAX_SIDE_BY_SIDE = 4;
// The head and the base are needed again and again. A tree with edits seldom is, and its build takes memory.
const MAX_IDLE_EDITED_TREES = 2;

/** Runs scripts with bubblewrap, on a view of the workspace that no script can change. */
export class Bubblewrap implements Sandbox {
  private machine: Promise<Machine> | undefined;
  private readonly inTurn: LimitFunction;
  private readonly trees = new Map<string, { ready: Promise<ReadyTree>; users: number; isEdited: boolean }>();

  constructor(
    private readonly options: TestOptions,
    private readonly workspace: string,
    private readonly host: Pick<Host, 'env' | 'scratch' | 'signal' | 'log'>,
  ) {
    // A service that is lent has one state for all runs.
    this.inTurn = pLimit(options.ports.length > 0 ? 1 : Math.min(availableParallelism(), MAX_SIDE_BY_SIDE));
  }

  async run(run: SandboxRun): Promise<ScriptResult> {
    const signal = AbortSignal.any([this.host.signal, ...(run.signal ? [run.signal] : [])]);
    signal.throwIfAborted();
    const machine = await (this.machine ??= this.survey(run.head));
    const { tree, edits, build } = run;
    const key = digest(
      tree.sha,
      run.head.sha,
      tree.withheld.learnt,
      [...edits].map(([path, bytes]) => [path, bytes.toString('base64')]),
      build,
    );
    const entry = this.trees.get(key) ?? { ready: this.prepare(run, machine), users: 0, isEdited: edits.size > 0 };
    this.trees.set(key, entry);
    entry.users++;
    const running = entry.ready
      .then((ready) => ready.failure ?? this.inTurn(() => this.start(run, ready, machine, signal)))
      .finally(() => {
        entry.users--;
        return this.dropIdleTrees();
      });
    return untilAborted(running, signal);
  }

  untrackedIn(folders: string[]): Promise<string[]> {
    return untrackedIn(folders, this.workspace, this.host.env, this.host.signal);
  }

  private async prepare(run: SandboxRun, machine: Machine): Promise<ReadyTree> {
    const folder = await this.newFolder('tree-');
    await writeTreeLayers(folder, machine.checkout, run);
    const { build } = run;
    if (!build) return { folder };
    const { signal } = this.host;
    const built = await openBuildSpace(join(folder, 'built'), signal);
    const job = { ...build, files: new Map(), ports: [], isBuild: true };
    const result = await this.inTurn(() => this.start(job, { folder, built }, machine, signal));
    if (result.exitCode === 0) return { folder, built };
    built.close();
    return { folder, failure: { ...result, buildFailed: true } };
  }

  private async start(
    job: Script & Pick<SandboxRun, 'files' | 'ports'> & { isBuild?: boolean },
    tree: ReadyTree,
    { bwrap, around }: Machine,
    signal: AbortSignal,
  ): Promise<ScriptResult> {
    signal.throwIfAborted();
    const folder = await this.newFolder('test-');
    const relay = await openRelay(join(folder, 'ports'), job.ports);
    try {
      await writeFiles(join(folder, 'files'), job.files);
      const role = !tree.built ? 'unbuilt' : job.isBuild ? 'building' : 'built';
      const options = await prepareMounts(folder, tree.folder, around, relay.mounts);
      const command = [...relay.command, '/bin/sh', '-c', job.script, 'sh', ...job.parameters];
      return await launch({
        bwrap,
        folder,
        role,
        options,
        command,
        space: tree.built,
        timeoutSeconds: job.timeoutSeconds,
        signal,
      });
    } finally {
      relay.close();
      await rm(folder, { recursive: true, force: true });
    }
  }

  private async dropIdleTrees(): Promise<void> {
    const idle = [...this.trees]
      .filter(([, { users, isEdited }]) => users === 0 && isEdited)
      .slice(0, -MAX_IDLE_EDITED_TREES);
    for (const [key] of idle) this.trees.delete(key);
    for (const [, { ready }] of idle) {
      const tree = await ready.catch(() => undefined);
      tree?.built?.close();
      // The build's mount point may still be in use, and goes with the job.
      if (tree) await rm(join(tree.folder, 'files'), { recursive: true, force: true });
    }
  }

  private async newFolder(prefix: string): Promise<string> {
    return mkdtemp(join(await realpath(this.host.scratch), prefix));
  }

  private async survey(head: Snapshot): Promise<Machine> {
    const { env, signal } = this.host;
    if (process.platform !== 'linux') throw new Problem('Tests run only on Linux, which has the sandbox.');
    const bwrap = await which('bwrap');
    if (!bwrap)
      throw new Problem('Tests need bubblewrap, and bwrap is not on PATH. Install it: sudo apt-get install bubblewrap');
    const workspace = await realpath(this.workspace);
    const checkout = await readCheckout(workspace, env, signal, head);
    return {
      bwrap,
      checkout,
      around: await surroundingsOf(this.options, { ...this.host, workspace, environments: checkout.environments }),
    };
  }
}
