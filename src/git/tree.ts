import { posix } from 'node:path';
import isBinaryPath from 'is-binary-path';
import { Problem } from '../support/errors.js';
import { unique } from '../support/lists.js';
import { decode } from '../support/text.js';
import { asLines, type Git } from './git.js';

export interface Entry {
  mode: string;
  oid: string;
  /** Infinity for a content that was not here when it was last looked for. */
  size: number;
}

export const EXECUTABLE_MODE = '100755';
export const LINK_MODE = '120000';

export const SUBMODULE_MODE = '160000';

export const MAX_FILE_BYTES = 8_000_000;

const MAX_LINK_HOPS = 8;

// Formats of models, data and programs that the library's list lacks.
const OTHER_BINARY =
  /\.(arrow|avro|ckpt|db|gguf|glb|h5|hdf5|joblib|node|np[yz]|onnx|pack|parquet|pb|pickle|pkl|pth?|safetensors|sqlite3?|tflite|wasm|weights|zst)$/i;

/** The name is all that is known of a file that was not fetched. */
export const namedAsBinary = (path: string): boolean => isBinaryPath(path) || OTHER_BINARY.test(path);

export function unreadable(path: string): Problem {
  return new Problem(
    `${path} cannot be read. It must be UTF-8 text of at most 8 MB, and a clone made with --filter may lack it.`,
  );
}

/**
 * All files of one commit, read from git's objects. A path is only ever a key, so none can reach the disk.
 * It knows nothing of never-send, so it serves for settings alone. What a model may see is read from a `Snapshot`.
 */
export class Tree {
  private listing: Promise<Map<string, Entry>> | undefined;
  private readonly targets = new Map<string, Promise<string | undefined>>();

  constructor(
    readonly git: Git,
    readonly sha: string,
  ) {}

  entries(): Promise<Map<string, Entry>> {
    return (this.listing ??= this.list());
  }

  /** Reads many files in one call. Missing and oversized files are left out; a link reads as its target's name. */
  async readBytes(paths: string[]): Promise<Map<string, Buffer>> {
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

  /** Reads one file of settings, through links. Those are always UTF-8. */
  async readFile(path: string): Promise<string | undefined> {
    const real = await this.resolve(path);
    if (real === undefined) return undefined;
    const text = await this.readUtf8(real);
    if (text === undefined) throw unreadable(real);
    return text;
  }

  private async readUtf8(path: string): Promise<string | undefined> {
    const bytes = (await this.readBytes([path])).get(path);
    return bytes && decode(bytes);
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
