// Measures Proofmark's own cost with the real Claude CLI and an instant scripted model. See docs/figures.md.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { CLAUDE, KEY } from '../__tests__/support/box.js';
import { injection, percentBug } from '../__tests__/support/sample.js';
import { Sandbox } from '../__tests__/support/sandbox.js';

const ROUNDS = 15;
const REPOSITORY_ROUNDS = 3;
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

async function largePull(box, files) {
  box.open({
    change: Object.fromEntries(
      Array.from({ length: files }, (_, i) => [`package${i % 30}/file${i}.js`, moduleNumber(i)]),
    ),
  });
  const usagePath = box.path('usage.json');
  const probe = box.write(
    'probe.cjs',
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(usagePath)}, JSON.stringify(process.resourceUsage())))`,
  );
  const run = await freshRun(box, 'clean', { 'max-budget-usd': 20 }, { nodeFlags: ['--require', probe] });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usagePath, 'utf8'));
  console.log(
    `${files} files: ${run.calls.length} batches, ${(run.ms / 1000).toFixed(1)} s in all, ${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s of own CPU, ${Math.round(maxRSS / 1024)} MB at peak`,
  );
}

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
    for (const files of [300, 3000]) await inSandbox((box) => largePull(box, files));
  },
  'large-repository': () => inSandbox((small) => inSandbox((large) => largeRepository(small, large))),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CASES);
const unknown = chosen.find((name) => !Object.hasOwn(CASES, name));
if (unknown) throw new Error(`There is no case ${unknown}. Choose from ${Object.keys(CASES).join(', ')}.`);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of chosen) await CASES[name]();
