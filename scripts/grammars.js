// Writes src/syntax/grammars: the parser, its licence, and each grammar compressed to a twentieth of its size.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

const PACKAGE = 'node_modules/@vscode/tree-sitter-wasm';
const OUT = 'src/syntax/grammars';
const GRAMMARS = 'javascript typescript tsx python go java c-sharp rust cpp php ruby'.split(' ');
const COPIES = {
  LICENSE: 'LICENSE',
  'tree-sitter.cjs': 'wasm/tree-sitter.js',
  'tree-sitter.wasm': 'wasm/tree-sitter.wasm',
};
// The highest qualities take far longer and save little.
const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };

mkdirSync(OUT, { recursive: true });
for (const [name, source] of Object.entries(COPIES)) {
  writeFileSync(`${OUT}/${name}`, readFileSync(`${PACKAGE}/${source}`));
}
for (const name of GRAMMARS) {
  const grammar = readFileSync(`${PACKAGE}/wasm/tree-sitter-${name}.wasm`);
  const file = `${OUT}/${name}.wasm.br`;
  if (existsSync(file) && brotliDecompressSync(readFileSync(file)).equals(grammar)) continue;
  writeFileSync(file, brotliCompressSync(grammar, { params }));
}
