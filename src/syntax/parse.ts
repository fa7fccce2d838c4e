import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { brotliDecompressSync } from 'node:zlib';
import type * as TreeSitter from '@vscode/tree-sitter-wasm';
import { grammarOf } from './language.js';

export type SyntaxNode = TreeSitter.Node;
export type SyntaxTree = TreeSitter.Tree;

// Broken input can make a parser very slow.
const MAX_PARSE_MS = 2000;
const LARGE_GRAMMAR_BYTES = 1_000_000;

let runtime: Promise<typeof TreeSitter> | undefined;
const parsers = new Map<string, Promise<TreeSitter.Parser>>();

/** A file that scripts/grammars.js wrote. The folder lies beside this module, in src and in dist. */
const shipped = (name: string): URL => new URL(['grammars', name].join('/'), import.meta.url);

async function startRuntime(): Promise<typeof TreeSitter> {
  // It finds its WebAssembly through __filename, so it stays outside the bundle.
  const file = shipped('tree-sitter.cjs');
  const library = createRequire(file)(fileURLToPath(file)) as typeof TreeSitter;
  await library.Parser.init();
  return library;
}

async function loadParser(grammar: string): Promise<TreeSitter.Parser> {
  const [{ Parser, Language }, packed] = await Promise.all([
    (runtime ??= startRuntime()),
    readFile(shipped(`${grammar}.wasm.br`)),
  ]);
  const bytes = new Uint8Array(brotliDecompressSync(packed));
  // V8 would spend seconds optimizing a large grammar, and Node waits for that before it exits.
  // Small ones are left alone, since any change of flags voids the code cache of Node's own modules.
  if (bytes.length > LARGE_GRAMMAR_BYTES) setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
  return new Parser().setLanguage(await Language.load(bytes));
}

/** Loads a file's grammar on first use. Call it early to load while something else is awaited. */
export async function parserFor(path: string): Promise<TreeSitter.Parser | undefined> {
  const grammar = grammarOf(path);
  if (!grammar) return undefined;
  if (!parsers.has(grammar)) parsers.set(grammar, loadParser(grammar));
  return parsers.get(grammar);
}

/** Nothing, if the file has no grammar or takes too long. The caller frees the tree with `delete()`. */
export async function parse(path: string, text: string): Promise<SyntaxTree | undefined> {
  const parser = await parserFor(path);
  const deadline = Date.now() + MAX_PARSE_MS;
  // A parser that was stopped would otherwise go on with its last text.
  parser?.reset();
  return parser?.parse(text, null, { progressCallback: () => Date.now() > deadline }) ?? undefined;
}

/** Whether a text is free of syntax errors, as the file `path`. Undefined where that cannot be told. */
export async function parsesCleanly(path: string, text: string): Promise<boolean | undefined> {
  const tree = await parse(path, text);
  const clean = tree && !tree.rootNode.hasError;
  tree?.delete();
  return clean;
}

export const childrenOf = (node: SyntaxNode | null | undefined): SyntaxNode[] =>
  node?.namedChildren.filter((child) => child !== null) ?? [];

/** The nodes of some types, in the order of the text. With lines, which count from 1, only those that touch them. */
export function findAll(node: SyntaxNode, types: string[], lines?: { first: number; last: number }): SyntaxNode[] {
  const from = lines && { row: lines.first - 1, column: 0 };
  const to = lines && { row: lines.last, column: 0 };
  return node.descendantsOfType(types, from, to).filter((found) => found !== null);
}
