// Builds the benchmark's front into build/eval. It is for contributors, so dist does not hold it.
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';

const ncc = ['node_modules/@vercel/ncc/dist/ncc/cli.js', 'build', 'src/eval/main.ts', '--out', 'build/eval'];
execFileSync(process.execPath, [...ncc, '--transpile-only', '--no-cache', '--quiet'], { stdio: 'inherit' });
cpSync('src/syntax/grammars', 'build/eval/grammars', { recursive: true });
