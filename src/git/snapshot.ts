import { unique } from '../support/lists.js';
import { digest } from '../support/text.js';
import { decodeAs, type EncodingsOf } from './encodings.js';
import { type Captured, type Git, lacksContent } from './git.js';
import { type Entry, namedAsBinary, type Tree } from './tree.js';
import { treeWithout, type Withheld } from './withheld.js';

/** A shorter file is not taken for a copy of a never-send file: a text such as an empty module tells nothing. */
export const MIN_COPY_BYTES = 64;

export const SEARCH_BOUNDS = { maxBytes: 4_000_000, timeoutMs: 5000 };

/** The files of one commit that a model may see. */
export class Snapshot {
  readonly git: Git;
  readonly sha: string;
  private readonly searchable = new Map<string, Promise<string>>();

  constructor(
    private readonly tree: Tree,
    readonly encodingsOf: EncodingsOf,
    readonly withheld: Withheld,
  ) {
    this.git = tree.git;
    this.sha = tree.sha;
  }

  /** Whether it gives this file's content to nobody. Its name and size stay known. */
  readonly withholds = (path: string): boolean => this.withheld.has(path);

  entries(): Promise<Map<string, Entry>> {
    return this.tree.entries();
  }

  resolve(path: string): Promise<string | undefined> {
    return this.tree.resolve(path);
  }

  follow(path: string): Promise<string | undefined> {
    return this.tree.follow(path);
  }

  /** The text of many files, each read in its declared encoding. */
  async read(paths: Iterable<string>): Promise<Map<string, string>> {
    const wanted = unique(paths);
    const [contents, encodings] = await Promise.all([this.readBytes(wanted), this.encodingsOf(wanted)]);
    return new Map([...contents].map(([path, bytes]) => [path, decodeAs(encodings.get(path), bytes)]));
  }

  /** Reads many files in one call. Missing, oversized and withheld files are left out; a link reads as its target's name. */
  readBytes(paths: string[]): Promise<Map<string, Buffer>> {
    return this.tree.readBytes(paths.filter((path) => !this.withholds(path)));
  }

  /**
   * Runs git grep on the commit, so each hit starts with an id and a colon.
   * If it came upon text files that are not here, they are fetched and it runs again.
   */
  async grep(options: string[], pathspecs: string[]): Promise<Captured> {
    const tree = await this.searchableTree();
    const search = (): Promise<Captured> =>
      this.git.capture(['grep', '-I', '-z', ...options, tree, '--', ...pathspecs], SEARCH_BOUNDS);
    const result = await search();
    if (!lacksContent(result) || !this.git.fetchBlobs) return result;
    const unread = new Set(result.stderr.match(/\b[0-9a-f]{40,}\b/g));
    const texts = [...(await this.entries())].filter(([path, { oid }]) => unread.has(oid) && !namedAsBinary(path));
    if (texts.length === 0) return result;
    await this.tree.fetchTexts(texts.map(([path]) => path));
    return search();
  }

  /** The commit without its withheld files. To drop their hits would not do: a search's errors and time tell of them too. */
  private async searchableTree(): Promise<string> {
    const hidden = this.withheld.isInUse ? [...(await this.entries()).keys()].filter(this.withholds) : [];
    if (hidden.length === 0) return this.sha;
    const key = digest(hidden);
    const tree = this.searchable.get(key) ?? treeWithout(this.git, this.sha, hidden, `without-${this.sha}-${key}`);
    this.searchable.set(key, tree);
    return tree;
  }
}

const POINTER = /^version https:\/\/\S+\/spec\/v1\r?\n(?:ext-\S+ \S+\r?\n)*oid sha256:\w+\r?\nsize \d+\s*$/;

/** Git LFS commits these few lines in place of a file, whose content it keeps on another server. */
export const isLfsPointer = (text: string): boolean => POINTER.test(text);
