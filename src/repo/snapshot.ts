import { posix } from 'node:path';
import isBinaryPath from 'is-binary-path';
import { Problem } from '../support/errors.js';
import { unique } from '../support/lists.js';
import { decode, digest } from '../support/text.js';
import { decodeAs, type EncodingsOf } from './encodings.js';
import { asLines, type Captured, type Git, lacksContent } from './git.js';
import { treeWithout, Withheld } from './withheld.js';

export interface Entry {
  mode: string;
  oid: string;
  /** Infinity for a content that was not here when it was last looked for. */
  size: number;
}

export const LINK_MODE = '120000';
export const SUBMODULE_MODE = '160000';
export const MAX_FILE_BYTES = 8_000_000;
const MAX_LINK_HOPS = 8;
export const SEARCH_BOUNDS = { maxBytes: 4_000_000, timeoutMs: 5000 };
// Formats of models, data and programs that the library's list lacks.
const OTHER_BINARY =
  /\.(arrow|avro|ckpt|db|gguf|glb|h5|hdf5|joblib|node|np[yz]|onnx|pack|parquet|pb|pickle|pkl|pth?|safetensors|sqlite3?|tflite|wasm|weights|zst)$/i;

/** The name is all that is known of a file that was not fetched. */
export const namedAsBinary = (path: string): boolean => isBinaryPath(path) || OTHER_BINARY.test(path);

/** A path as a person or a model may write it, in git's spelling. */
export function cleanPath(path: string): string {
  return posix.normalize(path.trim().replaceAll('\\', '/')).replace(/^\/|\/$/g, '');
}

export function unreadable(path: string): Problem {
  return new Problem(
    `${path} cannot be read. It must be UTF-8 text of at most 8 MB, and a clone made with --filter may lack it.`,
  );
}

/** The files of one commit, read from git's objects. A path is only ever a key, so none can reach the disk. */
export class Snapshot {
  private listing: Promise<Map<string, Entry>> | undefined;
  private readonly searchable = new Map<string, Promise<string>>();
  private readonly targets = new Map<string, Promise<string | undefined>>();

  constructor(
    readonly git: Git,
    readonly sha: string,
    readonly encodingsOf: EncodingsOf,
    readonly withheld = new Withheld(),
  ) {}

  /** Whether it gives this file's content to nobody. Its name and size stay known. */
  readonly withholds = (path: string): boolean => this.withheld.has(path);

  entries(): Promise<Map<string, Entry>> {
    return (this.listing ??= this.list());
  }

  /** The text of many files, each read in its declared encoding. */
  async read(paths: Iterable<string>): Promise<Map<string, string>> {
    const wanted = unique(paths);
    const [contents, encodings] = await Promise.all([this.readBytes(wanted), this.encodingsOf(wanted)]);
    return new Map([...contents].map(([path, bytes]) => [path, decodeAs(encodings.get(path), bytes)]));
  }

  /** Reads many files in one call. Missing, oversized and withheld files are left out; a link reads as its target's name. */
  readBytes(paths: string[]): Promise<Map<string, Buffer>> {
    return this.contentsOf(paths.filter((path) => !this.withholds(path)));
  }

  private async contentsOf(paths: string[]): Promise<Map<string, Buffer>> {
    const contents = new Map<string, Buffer>();
    const wanted = unique(paths);
    if (wanted.length === 0) return contents;
    const entries = await this.entries();
    await this.fetchTexts(wanted);
    const files = wanted.flatMap((path) => {
      const entry = entries.get(path);
      return entry && entry.mode !== SUBMODULE_MODE && entry.size <= MAX_FILE_BYTES ? [{ path, ...entry }] : [];
    });
    if (files.length === 0) return contents;
    const output = await this.git.output(['cat-file', '--batch', '--buffer'], asLines(files.map(({ oid }) => oid)));
    let offset = 0;
    for (const { path, size } of files) {
      const start = output.indexOf('\n', offset) + 1;
      contents.set(path, output.subarray(start, start + size));
      offset = start + size + 1;
    }
    return contents;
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
    await this.fetchTexts(texts.map(([path]) => path));
    return search();
  }

  /** Fetches, in one batch, those of these files that are not here and may be text. */
  async fetchTexts(paths: string[]): Promise<void> {
    const entries = await this.entries();
    const absent = paths.flatMap((path) => {
      const entry = entries.get(path);
      return entry?.size === Infinity ? [{ path, entry }] : [];
    });
    if (absent.length === 0 || !this.git.fetchBlobs) return;
    await this.git.fetchBlobs(absent.filter(({ path }) => !namedAsBinary(path)).map(({ entry }) => entry.oid));
    // The diff may have brought the others.
    const sizes = await this.git.sizesOf(absent.map(({ entry }) => entry.oid));
    for (const { entry } of absent) entry.size = sizes.get(entry.oid) ?? Infinity;
  }

  /** The file that a path names once links are followed, if that is inside the commit. */
  async resolve(path: string): Promise<string | undefined> {
    const real = await this.follow(path);
    return real !== undefined && (await this.entries()).has(real) ? real : undefined;
  }

  /** A path with its links followed, whether or not anything is there. Undefined for an absolute link or a loop. */
  async follow(path: string): Promise<string | undefined> {
    const entries = await this.entries();
    let current = path;
    for (let hop = 0; hop < MAX_LINK_HOPS; hop++) {
      const parts = current.split('/');
      const prefixes = parts.map((_, index) => parts.slice(0, index + 1).join('/'));
      const link = prefixes.find((prefix) => entries.get(prefix)?.mode === LINK_MODE);
      if (link === undefined) return current;
      // Every file of a linked folder comes by the same link.
      if (!this.targets.has(link)) this.targets.set(link, this.readUtf8(link));
      const target = (await this.targets.get(link)) ?? '/';
      if (posix.isAbsolute(target)) return undefined;
      current = posix.join(posix.dirname(link), target, current.slice(link.length)).replace(/\/$/, '');
    }
    return undefined;
  }

  /** Reads one file of settings, through links, even if it is withheld: no model sees it. Those are always UTF-8. */
  async readFile(path: string): Promise<string | undefined> {
    const real = await this.resolve(path);
    if (real === undefined) return undefined;
    const text = await this.readUtf8(real);
    if (text === undefined) throw unreadable(real);
    return text;
  }

  private async readUtf8(path: string): Promise<string | undefined> {
    const bytes = (await this.contentsOf([path])).get(path);
    return bytes && decode(bytes);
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

  private async list(): Promise<Map<string, Entry>> {
    const entries = new Map<string, Entry>();
    const records = decode(await this.git.output(['ls-tree', '-r', '-l', '-z', this.sha])).split('\0');
    for (const record of records.slice(0, -1)) {
      const tab = record.indexOf('\t');
      const [mode = '', , oid = '', size] = record.slice(0, tab).split(/ +/);
      const path = record.slice(tab + 1);
      // A partial clone lacks some contents. They count as too large to read until they are fetched.
      entries.set(path, { mode, oid, size: size === 'BAD' ? Infinity : Number(size) || 0 });
    }
    return entries;
  }
}
