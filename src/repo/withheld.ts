/** The never-send files of one repository. Every diff, read and search of its commits passes through this. */
export class Withheld {
  private matches: ((path: string) => boolean) | undefined;
  /** Both names of each file that was renamed from or to a withheld one. */
  private readonly renamed = new Set<string>();

  get isInUse(): boolean {
    return this.matches !== undefined;
  }

  use(matches: ((path: string) => boolean) | undefined): void {
    this.matches = matches;
  }

  has(path: string): boolean {
    return this.matches !== undefined && (this.renamed.has(path) || this.matches(path));
  }

  /** Whether a change is to a withheld file. If so, it is withheld under both its names from now on. */
  takes({ path, oldPath }: { path: string; oldPath: string }): boolean {
    const isWithheld = this.has(path) || this.has(oldPath);
    if (isWithheld) this.renamed.add(path).add(oldPath);
    return isWithheld;
  }

  /** A hit of `git grep -z` is the commit, a colon, the path up to a NUL, and the rest of a line. */
  takenFromHits(hits: Buffer, sha: string): Buffer {
    if (!this.isInUse) return hits;
    // Latin-1 keeps every byte.
    const kept = hits.toString('latin1').replace(/([^\0]*)\0[^\n]*\n?/gy, (hit, name: string) => {
      const path = Buffer.from(name.slice(sha.length + 1), 'latin1').toString();
      return this.has(path) ? '' : hit;
    });
    return Buffer.from(kept, 'latin1');
  }
}
