import { join } from 'node:path';
import { type Git, withOwnIndex } from './git.js';

/** The never-send files of one repository. Every diff, read and search of its commits passes through this. */
export class Withheld {
  /** The copies of listed files, and both names of each file that was renamed from or to a withheld one. */
  private readonly others: Set<string>;

  /** `matches` is undefined if there is no list. */
  constructor(
    private readonly matches: ((path: string) => boolean) | undefined,
    copies: Iterable<string> = [],
  ) {
    this.others = new Set(copies);
  }

  get isInUse(): boolean {
    return this.matches !== undefined;
  }

  /** It grows whenever another name of a withheld file becomes known. */
  get learnt(): number {
    return this.others.size;
  }

  has(path: string): boolean {
    return this.matches !== undefined && (this.others.has(path) || this.matches(path));
  }

  /** Withholds the other name of each withheld file among these renames. */
  follow(renames: ReadonlyMap<string, string>): void {
    for (const [oldPath, path] of renames) this.takes({ path, oldPath });
  }

  /** Whether a change is to a withheld file. If so, it is withheld under both its names from now on. */
  takes({ path, oldPath }: { path: string; oldPath: string }): boolean {
    const isWithheld = this.has(path) || this.has(oldPath);
    if (isWithheld) this.others.add(path).add(oldPath);
    return isWithheld;
  }
}

/** Writes a commit's tree without some files, by way of an index of this name. */
export async function treeWithout(plain: Git, sha: string, paths: string[], indexName: string): Promise<string> {
  const git = await withOwnIndex(plain, sha, join(plain.cwd, indexName));
  // Mode 0 removes an entry.
  await git.output(['update-index', '-z', '--index-info'], paths.map((path) => `0 ${sha}\t${path}\0`).join(''));
  return git.run('write-tree', '--missing-ok');
}
