// Measures Proofmark's own cost with the real Claude CLI and an instant scripted model. See docs/figures.md.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { CLAUDE, KEY, ROOT } from '../__tests__/harness/box.js';
import { sandboxWorks } from '../__tests__/harness/bubblewrap.js';
import { onBranch, proofmark, commit, git } from '../__tests__/harness/clone.js';
import { BUG, FIX, injection, percentBug, CHANGE } from '../__tests__/harness/sample.js';
import { Sandbox } from '../__tests__/harness/sandbox.js';
import { PERCENT_PROOF, PROJECT } from './demo-project.js';
import { findings } from '../__tests__/harness/scripted-model.js';

const ROUNDS = 15;
const REPOSITORY_ROUNDS = 3;
const PROOF_ROUNDS = 5;
/** The commit whose CPU time the large PR is held against. */
const BASELINE = 'bef4b83';
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function inSandbox(measure) {
  const box = await Sandbox.start();
  try {
    await measure(box);
  } finally {
    box.close();
  }
}

async function freshRun(box, status, inputs, options) {
  box.github.comments.length = box.github.threads.length = 0;
  const run = await box.run(inputs, options);
  if (run.status !== status) throw new Error(`Expected ${status}, but the run said:\n${run.log}`);
  return run;
}

/** Each run is timed next to a bare CLI call, so that the machine's mood cancels out. */
async function smallPull(box, label, inputs) {
  const args = ['--bare', '-p', '--tools', '', '--json-schema', '{"type":"object"}'];
  const bareCall = `require('child_process').execFileSync(${JSON.stringify(CLAUDE)}, ${JSON.stringify(args)}, { input: 'x' })`;
  const env = { ANTHROPIC_API_KEY: KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const { ms } = await freshRun(box, 'clean', inputs);
    rounds.push({ ms, ratio: ms / (await box.node(['-e', bareCall], { cwd: box.path('temp'), env })).ms });
  }
  console.log(
    `${label}: ${median(rounds.map(({ ratio }) => ratio)).toFixed(1)} times a bare CLI call, ${Math.round(median(rounds.map(({ ms }) => ms)))} ms`,
  );
}

const moduleNumber = (i) =>
  `import { step${i >> 1}_0 } from './file${i >> 1}.js';\n` +
  Array.from(
    { length: 12 },
    (_, n) =>
      `\nexport function step${i}_${n}(value) {\n  const next = step${i >> 1}_0(value) + ${n};\n  return next;\n}\n`,
  ).join('');

/** A run, with the CPU time and peak memory of the action's own process. */
async function measuredRun(box, label, options) {
  const usagePath = box.path('usage.json');
  const probe = box.write(
    'probe.cjs',
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(usagePath)}, JSON.stringify(process.resourceUsage())))`,
  );
  const run = await freshRun(box, 'clean', { 'max-budget-usd': 20 }, { nodeFlags: ['--require', probe], ...options });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usagePath, 'utf8'));
  const cpu = (userCPUTime + systemCPUTime) / 1e6;
  console.log(
    `${label}: ${run.calls.length} batches, ${(run.ms / 1000).toFixed(1)} s in all, ${cpu.toFixed(1)} s of own CPU, ${Math.round(maxRSS / 1024)} MB at peak`,
  );
  return cpu;
}

function unpackBaseline(box) {
  const root = box.path('baseline');
  mkdirSync(root);
  const archive = box.path('baseline.tar');
  execFileSync('git', ['archive', '-o', archive, BASELINE, 'action.yml', 'package.json', 'dist'], { cwd: ROOT });
  execFileSync('tar', ['-xf', archive, '-C', root]);
  return root;
}

const modules = (files, textOf = moduleNumber) =>
  Object.fromEntries(Array.from({ length: files }, (_, i) => [`package${i % 30}/file${i}.js`, textOf(i)]));

async function besideBaseline(box, label, pull) {
  box.open(pull);
  const root = unpackBaseline(box);
  const ratio = (await measuredRun(box, label)) / (await measuredRun(box, `The same at ${BASELINE}`, { root }));
  console.log(`${label}: ${ratio.toFixed(2)} of the CPU time at ${BASELINE}`);
}

async function newFiles(box, label, change) {
  box.open({ change });
  await measuredRun(box, label);
}

const repeated = (count, lineOf) => Array.from({ length: count }, (_, i) => `${lineOf(i)}\n`).join('');
const LARGE_FILES = {
  constants: (count) => repeated(count, (i) => `export const value${i} = ${i};`),
  'else-if branches': (count) => `if (a) b();\n${repeated(count, (i) => `else if (a === ${i}) step${i}();`)}`,
  'chained calls': (count) => `query\n${repeated(count, (i) => `  .step${i}()`)}`,
  'nested functions': (count) => repeated(count, (i) => `function f${i}() {`) + repeated(count, () => '}'),
};

/** The same PR of three files, in a repository of this many. Its origin is packed, as a server's is. */
function openAmong(box, files) {
  const pathOf = (i) => `package${Math.floor(i / 100)}/file${i}.js`;
  box.open({
    base: Object.fromEntries(Array.from({ length: files }, (_, i) => [pathOf(i), moduleNumber(i)])),
    change: Object.fromEntries([20, 21, 22].map((i) => [pathOf(i), moduleNumber(i).replace('+ 3', '- 3')])),
  });
  box.origin.git('repack', '-adq');
}

async function reviewAndRerun(box) {
  const review = await freshRun(box, 'clean');
  const rerun = await box.run();
  if (rerun.status !== 'clean' || rerun.calls.length > 0) throw new Error(`The re-run was not free:\n${rerun.log}`);
  return { review: review.ms, 're-run': rerun.ms };
}

async function largeRepository(small, large) {
  openAmong(small, 30);
  openAmong(large, 30_000);
  const rounds = [];
  while (rounds.length < REPOSITORY_ROUNDS) rounds.push([await reviewAndRerun(small), await reviewAndRerun(large)]);
  for (const kind of ['review', 're-run']) {
    const ratio = median(rounds.map(([few, many]) => many[kind] / few[kind]));
    const [few, many] = [0, 1].map((side) => Math.round(median(rounds.map((round) => round[side][kind]))));
    console.log(`A ${kind} among 30,000 files: ${ratio.toFixed(1)} times that among 30, ${many} ms and ${few} ms`);
  }
}

/** 1 GB that git ignores: 100,000 files of 10 kB, in 2,000 packages of five folders. */
function installDependencies(box) {
  box.write('workspace/.git/info/exclude', 'node_modules\n');
  const content = Buffer.alloc(10_000, 'x');
  for (let i = 0; i < 10_000; i++) {
    const folder = box.path('workspace/node_modules', `package${Math.floor(i / 5)}`, `folder${i % 5}`);
    mkdirSync(folder, { recursive: true });
    for (let n = 0; n < 10; n++) writeFileSync(`${folder}/file${n}.js`, content);
  }
}

/** A first review in the terminal, with the time that passed before its first model request. */
async function timedReview(box, flags) {
  rmSync(box.path('workspace/.git/proofmark'), { recursive: true, force: true });
  const { review } = box.model;
  const started = Date.now();
  let untilAsked;
  box.model.review = (call) => {
    untilAsked ??= Date.now() - started;
    return review(call);
  };
  const run = await proofmark(box, ['review', '--format', 'json', ...flags]);
  box.model.review = review;
  if (run.code !== 0) throw new Error(`The review failed:\n${run.log}`);
  return { untilAsked, finding: JSON.parse(run.stdout).findings[0] };
}

/** The test's first act is to print the time. */
async function testStart(box) {
  onBranch(box);
  installDependencies(box);
  const tests = [{ path: 'clock.sh', content: "date +%s%3N\ngrep -q '/ 100' src/checkout.js\n" }];
  let answeredAt;
  box.model.prove = () => {
    answeredAt = Date.now();
    return { answer: { tests, run: tests[0].path, edits: [{ file: 'src/checkout.js', old: BUG, new: FIX }] } };
  };
  const rounds = [];
  while (rounds.length < PROOF_ROUNDS) {
    const plain = await timedReview(box, []);
    const { untilAsked, finding } = await timedReview(box, ['--test-command', 'sh {file}']);
    if (finding.proof.outcome !== 'proven') throw new Error(`Nothing was proven: ${finding.proof_details.note}`);
    rounds.push([Number(finding.proof_details.output) - answeredAt, untilAsked - plain.untilAsked]);
  }
  const [start, check] = [0, 1].map((part) => median(rounds.map((round) => round[part])));
  console.log(`With 1 GB of dependencies, from the model's answer to the start of its test: ${start} ms`);
  console.log(`Searching that workspace and trying the sandbox, once for a job: ${check} ms`);
}

/** It keeps one core busy for about as long as a small test under a real runner does. */
const busyTest = (path, price, total) => ({
  path,
  content: `import assert from 'node:assert';
import { totalWithCoupon } from '../src/checkout.js';
for (let i = 0; i < 2e9; i++);
assert.equal(await totalWithCoupon([{ price: ${price}, quantity: 1 }], 'TEN'), ${total});
`,
});

function openProject(box, suite) {
  git(box, 'init', '-q', '-b', 'main');
  commit(box, { ...PROJECT, '.github/proofmark.yml': JSON.stringify({ tests: [suite] }) });
  git(box, 'checkout', '-qb', 'topic');
  commit(box, CHANGE);
}

/** A whole proof with its control, beside one run of its test with no sandbox. */
async function wholeProof(box) {
  openProject(box, { command: 'node --test {file}' });
  box.finds([percentBug()]);
  const [test, control] = [busyTest('test/ten.test.js', 50, 45), busyTest('test/control.test.js', 0, 0)];
  let answeredAt;
  box.model.prove = () => {
    answeredAt = Date.now();
    return { answer: { ...PERCENT_PROOF, tests: [test], run: test.path, control } };
  };
  const rounds = [];
  while (rounds.length < PROOF_ROUNDS) {
    const { finding } = await timedReview(box, []);
    const proof = Date.now() - answeredAt;
    if (finding.proof.outcome !== 'proven') throw new Error(`Nothing was proven: ${finding.proof_details.note}`);
    const path = box.write(`workspace/${test.path}`, test.content);
    rounds.push([proof, (await box.node(['--test', path], { cwd: box.path('workspace') })).ms]);
    rmSync(path);
  }
  const ratio = median(rounds.map(([proof, bare]) => proof / bare));
  console.log(
    `From the model's answer to the outcome: ${ratio.toFixed(1)} times one bare run of ${Math.round(median(rounds.map(([, bare]) => bare)))} ms`,
  );
}

/** The reviewer runs two tests that print the time, on a tree whose build writes 100 MB in 2,000 files. */
async function secondTest(box) {
  openProject(box, {
    build: 'mkdir out; head -c 100000000 /dev/zero | split -b 50000 -a 4 - out/; sleep 2',
    command: 'sh {file}',
    paths: ['*.sh'],
  });
  const input = { tests: [{ path: 'clock.sh', content: 'date +%s%3N\n' }], run: 'clock.sh' };
  const [askedAt, rounds] = [[], []];
  box.model.review = ({ results }) => {
    askedAt[results.length] = Date.now();
    if (results.length < 2) return { tool: 'mcp__tests__run', input };
    rounds.push(results.map((result, index) => Number(/\d{13}/.exec(result)) - askedAt[index]));
    return findings();
  };
  while (rounds.length < PROOF_ROUNDS) await timedReview(box, []);
  const [first, second] = [0, 1].map((index) => median(rounds.map((round) => round[index])));
  console.log(
    `With a build of 100 MB, the first test on a tree starts after ${first} ms, and the second after ${second} ms`,
  );
}

const CASES = {
  'small-pr': () =>
    inSandbox(async (box) => {
      box.open();
      await smallPull(box, 'Small PR, review only', {});
      await smallPull(box, 'Small PR, the default step with triage', { triage: true });
      box.finds([percentBug(), injection()]);
      const { calls, requests, writes } = await freshRun(box, 'findings');
      console.log(`First model request: ${(calls[0].bytes / 1000).toFixed(1)} kB`);
      console.log(`GitHub API requests with two findings: ${requests.length}, ${writes.length} of them writes`);
    }),
  'large-pr': async () => {
    await inSandbox((box) => newFiles(box, '300 new files', modules(300)));
    await inSandbox((box) => besideBaseline(box, '3,000 new files', { change: modules(3000) }));
  },
  'large-edit': () =>
    inSandbox((box) =>
      besideBaseline(box, '3,000 edited files', {
        base: modules(3000),
        change: modules(3000, (i) => moduleNumber(i).replace('+ 3', '- 3')),
      }),
    ),
  'large-file': async () => {
    for (const [shape, textOf] of Object.entries(LARGE_FILES)) {
      for (const count of [1000, 10_000]) {
        await inSandbox((box) => newFiles(box, `A file of ${count} ${shape}`, { 'large.js': textOf(count) }));
      }
    }
  },
  'large-repository': () => inSandbox((small) => inSandbox((large) => largeRepository(small, large))),
  proof: async () => {
    if (!sandboxWorks) return console.log('The case proof was left out. It needs Linux and a working bubblewrap.');
    for (const measure of [testStart, wholeProof, secondTest]) await inSandbox(measure);
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CASES);
const unknown = chosen.find((name) => !Object.hasOwn(CASES, name));
if (unknown) throw new Error(`There is no case ${unknown}. Choose from ${Object.keys(CASES).join(', ')}.`);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of chosen) await CASES[name]();
