// Writes dist: one ncc bundle in dist/lib, and a stub for each way in.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { minify } from 'terser';

const STUBS = { 'index.js': 'action', 'cli.js': 'cli' };
/** All that decides what dist holds. The last is npm's list of what is installed. */
const SOURCES = [
  'src',
  'docs/examples',
  'scripts/bundle.js',
  'package.json',
  'tsconfig.json',
  'node_modules/.package-lock.json',
];
/** Holds the digests of the last build's sources and result. `npm ci` removes it, so CI always builds. */
const LAST_BUILD = 'node_modules/.cache/proofmark/last-build';

function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function digestOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

async function build() {
  // Chunk names change with the source, so old chunks must not linger.
  rmSync('dist', { recursive: true, force: true });
  const ncc = ['node_modules/@vercel/ncc/dist/ncc/cli.js', 'build', 'src/bundle.ts', '--out', 'dist/lib'];
  execFileSync(process.execPath, [...ncc, '--transpile-only', '--no-cache', '--quiet', '--license', 'licenses.txt'], {
    stdio: 'inherit',
  });
  // Unminified, a small review was measured to exceed the benchmark's limit.
  // ncc's own --minify leaves chunks alone. Names stay, for stack traces.
  const small = {
    module: true,
    compress: false,
    keep_classnames: true,
    keep_fnames: true,
    format: { ascii_only: true, comments: false, max_line_len: 500 },
  };
  for (const name of readdirSync('dist/lib').filter((file) => file.endsWith('.js'))) {
    writeFileSync(`dist/lib/${name}`, (await minify(readFileSync(`dist/lib/${name}`, 'utf8'), small)).code);
  }
  cpSync('src/syntax/grammars', 'dist/lib/grammars', { recursive: true });
  for (const [file, entry] of Object.entries(STUBS)) {
    const code = `#!/usr/bin/env node\nimport { ${entry} } from './lib/index.js';\n\nawait ${entry}();\n`;
    writeFileSync(`dist/${file}`, code, { mode: 0o755 });
  }
}

// Taken before the build, so that an edit made during it counts as a change.
const sources = digestOf(SOURCES);
const digests = () => `${sources} ${digestOf(['dist'])}`;
if (!existsSync(LAST_BUILD) || readFileSync(LAST_BUILD, 'utf8') !== digests()) {
  await build();
  mkdirSync(dirname(LAST_BUILD), { recursive: true });
  writeFileSync(LAST_BUILD, digests());
}
