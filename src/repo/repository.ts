import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pick, SYSTEM } from '../support/environment.js';
import type { Host } from '../support/host.js';
import { Git } from './git.js';
import { Snapshot } from './snapshot.js';

/**
 * A bare repository of our own. With no work tree, no index and no settings, neither a PR's
 * .gitattributes nor the machine's git configuration can change what git reports.
 */
export class Repository {
  /** Brings more commits. Undefined where there is no remote. */
  fetch: ((commits: string[]) => Promise<void>) | undefined;
  readonly fetched = new Set<string>();
  private readonly snapshots = new Map<string, Snapshot>();

  private constructor(readonly git: Git) {}

  static async create({ env, scratch, publishSignal }: Host, objectFormat = 'sha1'): Promise<Repository> {
    const directory = await mkdtemp(join(scratch, 'git-'));
    const isolation = { HOME: directory, GIT_DIR: directory, GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1' };
    // Answers that came in before the time ran out are still checked against these files.
    const git = new Git(directory, { ...pick(env, SYSTEM), ...isolation, LC_ALL: 'C' }, publishSignal);
    await git.run('init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`);
    return new Repository(git);
  }

  path(...parts: string[]): string {
    return join(this.git.cwd, ...parts);
  }

  /** Reads another repository's objects in place, and never writes there. */
  async borrowObjects(objects: string): Promise<void> {
    await mkdir(this.path('objects', 'info'), { recursive: true });
    await writeFile(this.path('objects', 'info', 'alternates'), `${objects}\n`);
  }

  async returnObjects(): Promise<void> {
    await rm(this.path('objects', 'info', 'alternates'));
  }

  /** The files of a commit or a tree. */
  at(sha: string): Snapshot {
    const snapshot = this.snapshots.get(sha) ?? new Snapshot(this.git, sha);
    this.snapshots.set(sha, snapshot);
    return snapshot;
  }
}

/** A change that is up for review, with its author's words. */
export interface Proposal {
  repository: Repository;
  /** The merge base. */
  base: string;
  head: string;
  /** The commit that rules and settings come from, which the change cannot touch. */
  trusted: string;
  title: string;
  description: string;
}
