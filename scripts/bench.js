// Measures Proofmark's own cost with the real Claude CLI and an instant scripted model. See docs/figures.md.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { injection, percentBug } from '../__tests__/support/sample.js';
import { CLAUDE, KEY, Sandbox } from '../__tests__/support/sandbox.js';

const ROUNDS = 15;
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

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
await inSandbox(async (box) => {
  box.open();
  await smallPull(box, 'Small PR, review only', {});
  await smallPull(box, 'Small PR, the default step with triage', { triage: true });
  box.finds([percentBug(), injection()]);
  const { calls, requests, writes } = await freshRun(box, 'findings');
  console.log(`First model request: ${(calls[0].bytes / 1000).toFixed(1)} kB`);
  console.log(`GitHub API requests with two findings: ${requests.length}, ${writes.length} of them writes`);
});
for (const files of [300, 3000]) await inSandbox((box) => largePull(box, files));
