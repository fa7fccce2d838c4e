import { randomUUID } from 'node:crypto';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pick, SYSTEM } from '../support/environment.js';
import type { Host, Log } from '../support/host.js';
import { Attributes } from './attributes.js';
import { type Change, readDiff, readRenames } from './diff.js';
import { declaredEncodings, type EncodingsOf } from './encodings.js';
import { Git } from './git.js';
import { Snapshot } from './snapshot.js';
import { Tree } from './tree.js';
import { withUtf16Diffs } from './utf16-diff.js';
import type { Withheld } from './withheld.js';

/**
 * A bare repository of our own. With no work tree, no index and no settings, neither a PR's
 * .gitattributes nor the machine's git configuration can change what git reports.
 */
export class Repository {
  /** Brings more commits. Undefined where there is no remote. */
  fetch: ((commits: string[]) => Promise<void>) | undefined;
  readonly fetched = new Set<string>();
  private readonly trees = new Map<string, Tree>();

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

  /** All files of a commit or a tree. */
  tree(sha: string): Tree {
    const tree = this.trees.get(sha) ?? new Tree(this.git, sha);
    this.trees.set(sha, tree);
    return tree;
  }
}

/** A repository without its never-send files. Every diff, read and search for a model goes through this. */
export class RepositoryView {
  /** Those of the trusted commit. They hold for every commit, so that a change cannot alter how it is read. */
  readonly attributes: Attributes;
  private readonly encodingsOf: EncodingsOf;
  private readonly snapshots = new Map<string, Snapshot>();

  constructor(
    private readonly repository: Repository,
    private readonly withheld: Withheld,
    trusted: string,
    log: Log,
  ) {
    this.attributes = new Attributes(repository.tree(trusted), repository.path(`attributes-${randomUUID()}`));
    this.encodingsOf = declaredEncodings(this.attributes, log);
  }

  /** Brings more commits. Undefined where there is no remote. */
  get fetch(): Repository['fetch'] {
    return this.repository.fetch;
  }

  at(sha: string): Snapshot {
    const snapshot =
      this.snapshots.get(sha) ?? new Snapshot(this.repository.tree(sha), this.encodingsOf, this.withheld);
    this.snapshots.set(sha, snapshot);
    return snapshot;
  }

  /** What changed from one commit or tree to another, as readable text. */
  async diff(base: string, head: string): Promise<Change[]> {
    const changes = (await readDiff(this.repository.git, base, head, this.encodingsOf)).map((change): Change =>
      this.withheld.takes(change) ? { ...change, opaque: 'withheld', hunks: [] } : change,
    );
    return withUtf16Diffs(changes, this.at(base), this.at(head));
  }

  /** The new name of each renamed file. A withheld file is from now on withheld under both. */
  async renames(from: string, to: string, likeness?: number): Promise<Map<string, string>> {
    const renames = await readRenames(this.repository.git, from, to, likeness);
    this.withheld.follow(renames);
    return renames;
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
  /** The branch that a pull request is to be merged into. */
  baseBranch?: string;
}

/** One commit as it stands, for work that is about no change. */
export function noChangeAt(repository: Repository, commit: string): Proposal {
  return { repository, base: commit, head: commit, trusted: commit, title: '', description: '' };
}
