// Writes dist: one ncc bundle in dist/lib, and a stub for each way in.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { minify } from 'terser';

const STUBS = { 'index.js': 'action', 'cli.js': 'cli', 'eval.js': 'evaluation' };

// Chunk names change with the source, so old chunks must not linger.
rmSync('dist', { recursive: true, force: true });
const ncc = ['node_modules/@vercel/ncc/dist/ncc/cli.js', 'build', 'src/bundle.ts', '--out', 'dist/lib'];
execFileSync(process.execPath, [...ncc, '--transpile-only', '--no-cache', '--quiet', '--license', 'licenses.txt'], {
  stdio: 'inherit',
});
// Every run parses these afresh, and ncc's own --minify leaves chunks alone. Names stay, for stack traces.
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
for (const [file, entry] of Object.entries(STUBS)) {
  const code = `#!/usr/bin/env node\nimport { ${entry} } from './lib/index.js';\n\nawait ${entry}();\n`;
  writeFileSync(`dist/${file}`, code, { mode: 0o755 });
}
