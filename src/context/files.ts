import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { type Entry, LINK_MODE, type Snapshot } from '../repo/snapshot.js';
import { groupBy } from '../support/lists.js';
import { splitLines } from '../support/text.js';
import { type Language, languageOf } from '../syntax/language.js';
import { parse, type SyntaxNode, type SyntaxTree } from '../syntax/parse.js';
import { type Block, blocksOf } from './blocks.js';
import { type Imports, importsOf } from './imports.js';

export interface Source extends Imports {
  path: string;
  language: Language;
  text: string;
  lines: string[];
  root: SyntaxNode;
  blocks: Block[];
}

const MAX_FILE_BYTES = 1_000_000;
const MAX_READ_BYTES = 40_000_000;
// Trees take about 75 times the memory of their text.
const MAX_PARSED_CHARS = 2_500_000;

export function remembered<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}

/** The files of a commit, each read and parsed when it is first needed, within one allowance for the job. */
export class Files {
  private readonly texts = new Map<string, Promise<string | undefined>>();
  private readonly sources = new Map<string, Promise<Source | undefined>>();
  private readonly trees: SyntaxTree[] = [];
  private next: { paths: string[]; texts: Promise<Map<string, string>> } | undefined;
  private byName: Map<string, string[]> | undefined;
  private byFolder: Map<string, string[]> | undefined;
  private readBytes = 0;
  private parsedChars = 0;

  constructor(
    private readonly head: Snapshot,
    private readonly entries: Map<string, Entry>,
    private readonly wanted: (path: string) => boolean,
  ) {}

  has(path: string): boolean {
    const entry = this.entries.get(path);
    return entry !== undefined && entry.mode !== LINK_MODE && this.wanted(path);
  }

  /** The paths that end with these folders and this file name. */
  endingWith(tail: string): string[] {
    this.byName ??= groupBy(this.entries.keys(), (path) => posix.basename(path));
    return (this.byName.get(posix.basename(tail)) ?? []).filter(
      (path) => `/${path}`.endsWith(`/${tail}`) && this.has(path),
    );
  }

  inFolder(folder: string): string[] {
    this.byFolder ??= groupBy(this.entries.keys(), (path) => posix.dirname(path));
    return (this.byFolder.get(folder) ?? []).filter((path) => this.has(path));
  }

  /** Files that are asked for at the same time are read in one call. */
  text(path: string): Promise<string | undefined> {
    return remembered(this.texts, path, async () => {
      const size = this.entries.get(path)?.size ?? Infinity;
      if (!this.has(path) || size > MAX_FILE_BYTES || this.readBytes + size > MAX_READ_BYTES) return undefined;
      this.readBytes += size;
      this.next ??= this.startBatch();
      this.next.paths.push(path);
      return (await this.next.texts).get(path);
    });
  }

  source(path: string): Promise<Source | undefined> {
    return remembered(this.sources, path, async () => {
      const language = languageOf(path);
      const text = language && (await this.text(path));
      if (!language || !text || this.parsedChars + text.length > MAX_PARSED_CHARS) return undefined;
      this.parsedChars += text.length;
      const tree = await parse(path, text);
      if (!tree) return undefined;
      this.trees.push(tree);
      const root = tree.rootNode;
      const lines = splitLines(text);
      return { path, language, text, lines, root, blocks: blocksOf(root), ...importsOf(root, language) };
    });
  }

  /** Frees the trees, which the garbage collector cannot see. */
  close(): void {
    for (const tree of this.trees) tree.delete();
  }

  private startBatch(): NonNullable<Files['next']> {
    const paths: string[] = [];
    const texts = setImmediate().then(() => {
      this.next = undefined;
      return this.head.read(paths);
    });
    return { paths, texts };
  }
}
