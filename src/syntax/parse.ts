import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { brotliDecompressSync } from 'node:zlib';
import type * as TreeSitter from '@vscode/tree-sitter-wasm';
import { grammarOf } from './language.js';

export type SyntaxNode = TreeSitter.Node;

// Broken input can make a parser very slow.
const MAX_PARSE_MS = 2000;
// A node finds its parent from the root down, so work on a tree grows with its depth. Written code stays far below.
const MAX_DEPTH = 400;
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

/**
 * What `read` makes of a text's tree, or nothing if the text is too slow to parse or nested too deep.
 * No node may outlive the call: a tree takes about 75 times the memory of its text, so it is freed at once.
 */
export function readTree<Value>(
  parser: TreeSitter.Parser,
  text: string,
  read: (root: SyntaxNode) => Value,
): Value | undefined {
  const deadline = Date.now() + MAX_PARSE_MS;
  // A parser that was stopped would otherwise go on with its last text.
  parser.reset();
  const tree = parser.parse(text, null, { progressCallback: () => Date.now() > deadline });
  try {
    return tree && !isDeeperThan(tree.rootNode, MAX_DEPTH) ? read(tree.rootNode) : undefined;
  } finally {
    tree?.delete();
  }
}

/** A node with few descendants cannot be deep, so most are never opened. */
const isDeeperThan = (node: SyntaxNode, depth: number): boolean =>
  node.descendantCount > depth && (depth === 0 || childrenOf(node).some((child) => isDeeperThan(child, depth - 1)));

/** Whether a text is free of syntax errors, as the file `path`. Undefined where that cannot be told. */
export async function parsesCleanly(path: string, text: string): Promise<boolean | undefined> {
  const parser = await parserFor(path);
  return parser && readTree(parser, text, (root) => !root.hasError);
}

export const childrenOf = (node: SyntaxNode | null | undefined): SyntaxNode[] =>
  node?.namedChildren.filter((child) => child !== null) ?? [];

/** The nodes of some types, in the order of the text. */
export const findAll = (node: SyntaxNode, types: string[]): SyntaxNode[] =>
  node.descendantsOfType(types).filter((found) => found !== null);
