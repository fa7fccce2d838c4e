import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pick, SYSTEM } from '../support/environment.js';
import type { Host } from '../support/host.js';
import type { Log } from '../support/log.js';
import { Attributes } from './attributes.js';
import { type Change, readDiff } from './diff.js';
import { ALL_UTF8, declaredEncodings } from './encodings.js';
import { Git } from './git.js';
import { Snapshot } from './snapshot.js';
import { withUtf16Diffs } from './utf16-diff.js';
import { Withheld } from './withheld.js';

/**
 * A bare repository of our own. With no work tree, no index and no settings, neither a PR's
 * .gitattributes nor the machine's git configuration can change what git reports.
 */
export class Repository {
  /** Brings more commits. Undefined where there is no remote. */
  fetch: ((commits: string[]) => Promise<void>) | undefined;
  readonly fetched = new Set<string>();
  readonly withheld = new Withheld();
  private readonly snapshots = new Map<string, Snapshot>();
  private readonly attributes = new Map<string, Attributes>();
  private encodingsOf = ALL_UTF8;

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
    const snapshot =
      this.snapshots.get(sha) ?? new Snapshot(this.git, sha, (paths) => this.encodingsOf(paths), this.withheld);
    this.snapshots.set(sha, snapshot);
    return snapshot;
  }

  attributesAt(sha: string): Attributes {
    const attributes = this.attributes.get(sha) ?? new Attributes(this.at(sha), this.path(`attributes-${sha}`));
    this.attributes.set(sha, attributes);
    return attributes;
  }

  /** From now on, the files and diffs of every commit are read in the encodings that this commit declares. */
  useEncodingsOf(trusted: string, log: Log): void {
    this.encodingsOf = declaredEncodings(this.attributesAt(trusted), log);
  }

  /** What changed from one commit or tree to another, as readable text. */
  async diff(base: string, head: string): Promise<Change[]> {
    const changes = (await readDiff(this.git, base, head, this.encodingsOf)).map((change): Change =>
      this.withheld.takes(change) ? { ...change, opaque: 'withheld', hunks: [] } : change,
    );
    return withUtf16Diffs(changes, this.at(base), this.at(head));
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
