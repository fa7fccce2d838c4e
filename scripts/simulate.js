// Plays many sequences of the simulator: `npm run simulate -- AMOUNT SEED`.
// With --planted, it plants each known fault in a copy of the source, and fails unless the simulator catches it.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import ts from 'typescript';
import { PLANTED_FAULTS } from '../__tests__/simulator/planted-faults.js';

const { values, positionals } = parseArgs({ options: { planted: { type: 'boolean' } }, allowPositionals: true });
const [amount = 1000, seed = Date.now() % 1_000_000] = positionals.map(Number);

/** Runs the simulator on a transpiled copy of the project, which lies where it finds the installed packages. */
async function simulateCopy(options, [file, right, wrong] = []) {
  mkdirSync('node_modules/.cache', { recursive: true });
  const copy = resolve(mkdtempSync('node_modules/.cache/simulate-'));
  try {
    for (const name of ['src', '__tests__', 'action.yml', 'package.json'])
      cpSync(name, join(copy, name), { recursive: true });
    for (const name of readdirSync('src', { recursive: true }).filter((each) => each.endsWith('.ts'))) {
      const source = readFileSync(join('src', name), 'utf8');
      if (name === file && !source.includes(right)) throw new RangeError(`${file} no longer holds: ${right}`);
      const compilerOptions = { target: 'ES2023', module: 'ESNext', verbatimModuleSyntax: true };
      const { outputText } = ts.transpileModule(name === file ? source.replace(right, () => wrong) : source, {
        compilerOptions,
      });
      writeFileSync(join(copy, 'src', name.replace(/ts$/, 'js')), outputText);
    }
    const { simulate } = await import(pathToFileURL(join(copy, '__tests__/simulator/simulate.js')));
    return await simulate({ seed, amount, ...options });
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

if (values.planted) {
  for (const [name, fault] of Object.entries(PLANTED_FAULTS)) {
    const caught = await simulateCopy({ shrinks: false }, fault).then(
      () => undefined,
      (error) => (error.cause ? error.message.split('\n', 1)[0] : Promise.reject(error)),
    );
    console.log(caught ? `caught: ${name}\n        ${caught}` : `MISSED: ${name}`);
    if (!caught) process.exitCode = 1;
  }
} else console.log(`${await simulateCopy({})} sequences of seed ${seed} kept every promise.`);
