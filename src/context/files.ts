import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Snapshot } from '../git/snapshot.js';
import { type Entry, LINK_MODE } from '../git/tree.js';
import { groupBy } from '../support/lists.js';
import { splitLines } from '../support/text.js';
import { type Language, languageOf } from '../syntax/language.js';
import { parserFor, readTree, type SyntaxNode } from '../syntax/parse.js';
import type { Allowance } from './allowance.js';
import { type Block, blocksByLine, blocksOf } from './blocks.js';
import { type Imports, importsOf } from './imports.js';
import { localsIn, type Reference, referencesIn } from './references.js';

/** All that context needs of a file's syntax, so that its tree need not be kept. */
export interface Source extends Imports {
  path: string;
  language: Language;
  lines: string[];
  hasError: boolean;
  blocksAt: (Block[] | undefined)[];
  blocksNamed: Map<string | undefined, Block[]>;
  references: Reference[];
  locals: ReturnType<typeof localsIn>;
}

const MAX_FILE_BYTES = 1_000_000;
const MAX_READ_BYTES = 40_000_000;
const MAX_PARSED_CHARS = 2_500_000;

export function remembered<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}

/** The files of a commit, each read and parsed when it is first needed, within one allowance for the job. */
export class Files {
  private readonly texts = new Map<string, Promise<string | undefined>>();
  private readonly sources = new Map<string, Promise<Source | undefined>>();
  private next: { paths: string[]; texts: Promise<Map<string, string>> } | undefined;
  private byName: Map<string, string[]> | undefined;
  private byFolder: Map<string, string[]> | undefined;
  private readBytes = 0;
  private parsedChars = 0;

  constructor(
    private readonly head: Snapshot,
    private readonly entries: Map<string, Entry>,
    private readonly wanted: (path: string) => boolean,
    readonly allowance: Allowance,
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
      if (this.allowance.isOver) return undefined;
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
      return this.parse(path, text, (root) => {
        const blocks = blocksOf(root);
        return {
          path,
          language,
          lines: splitLines(text),
          hasError: root.hasError,
          blocksAt: blocksByLine(blocks),
          blocksNamed: groupBy(blocks, ({ name }) => name),
          references: referencesIn(root, text),
          locals: localsIn(root),
          ...importsOf(root, language),
        };
      });
    });
  }

  async parse<Value>(path: string, text: string, read: (root: SyntaxNode) => Value): Promise<Value | undefined> {
    const parser = await parserFor(path);
    return parser && this.allowance.spend(() => readTree(parser, text, read));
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
