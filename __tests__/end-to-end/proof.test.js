import { KEY } from '../harness/box.js';
import { testWithSandbox } from '../harness/bubblewrap.js';
import { git } from '../harness/clone.js';
import { BASE, BUG, checkout, FIX, percentBug } from '../harness/sample.js';
import { sandboxed } from '../harness/sandbox.js';
import { offers, findings, inTurn } from '../harness/scripted-model.js';

const test = testWithSandbox();

const PROJECT = {
  ...BASE,
  'package.json': '{ "type": "module" }\n',
  'src/db.js': 'export const db = { query: async () => [{ percent: 10 }] };\n',
};
const TEST = {
  path: 'test/percent.test.js',
  content: `import assert from 'node:assert/strict';
import { totalWithCoupon } from '../src/checkout.js';

assert.equal(await totalWithCoupon([{ price: 50, quantity: 1 }], 'TENTH'), 45);
`,
};

const ENGINES = [
  ['claude', {}],
  ['codex', { engine: 'codex', 'anthropic-api-key': '', 'openai-api-key': KEY }],
];

test.each(ENGINES)(
  '%s proves a finding in the sandbox, and the stored test confirms its fix',
  sandboxed(async (box, _, engine) => {
    const inputs = { ...engine, 'test-command': 'node {file}', 'fail-on': 'major' };
    box.open({ base: PROJECT });
    git(box, 'clone', '-q', box.origin.path, '.');
    box.finds([percentBug()]);
    box.model.prove = () => offers([TEST], [{ file: 'src/checkout.js', old: BUG, new: FIX }]);
    const run = await box.run(inputs);
    expect(run).toMatchObject({ code: 1, status: 'findings', kinds: ['review', 'verify', 'prove'] });
    const [{ id, proof }] = run.report.findings;
    // The base has no coupons, so the test fails there too.
    expect(proof).toEqual({ outcome: 'proven', test: TEST.path, passes_with_fix: true, passes_on_base: false });
    for (const text of ['**Proven.**', TEST.content, '-450']) expect(box.github.threads[0].body).toContain(text);
    expect(git(box, 'status', '--porcelain')).toBe('');

    box.push({ 'src/checkout.js': checkout(FIX) });
    box.finds([], { earlier: [{ id, status: 'fixed' }] });
    expect(await box.run(inputs)).toMatchObject({
      code: 0,
      report: { findings: [{ state: 'fixed', proof_details: { passes_at: box.github.pull.head } }] },
    });
  }),
);

// The checkout's build of the database has a rate of 10, where its source has the fraction that makes the code right.
test.each([
  ['imports an old build', "export { db } from '../dist/rates.js';", 'untested'],
  [
    'reaches an old build late',
    "export const db = { query: async () => (await import('../dist/rates.js')).db.query() };",
    'untested',
  ],
  ['imports old generated code', "export { db } from './generated/rates.js';", 'untested'],
  ['only has one beside it', PROJECT['src/db.js'], 'proven'],
])(
  'a failing test that %s',
  sandboxed(async (box, _, db, outcome) => {
    const rates = PROJECT['src/db.js'];
    box.open({ base: { ...PROJECT, 'src/db.js': db, 'src/rates.js': rates.replace('10', '0.1') } });
    git(box, 'clone', '-q', box.origin.path, '.');
    for (const folder of ['dist', 'src/generated']) box.write(`workspace/${folder}/rates.js`, rates);
    box.finds([percentBug()]);
    box.model.prove = () => offers([TEST], [{ file: 'src/checkout.js', old: BUG, new: FIX }]);
    const run = await box.run({ 'test-command': 'node {file}' });
    expect([run.report.findings[0].proof.outcome, run.kinds]).toEqual([outcome, ['review', 'prove']]);
    expect(box.github.threads[0].body.includes('Give the suite a build')).toBe(outcome === 'untested');
  }),
);

// A CLI's own limits lie at one and at five minutes, which PROOFMARK_LONG_RUN_SECONDS=330 passes.
const SECONDS = Number(process.env.PROOFMARK_LONG_RUN_SECONDS ?? 0);

function probing(box, script) {
  box.open({ base: { ...BASE, '.github/proofmark.yml': 'proof: { timeout-seconds: 600 }\n' } });
  git(box, 'clone', '-q', box.origin.path, '.');
  const call = { tool: 'mcp__tests__run', input: { tests: [{ path: 'probe.sh', content: script }], run: 'probe.sh' } };
  return (times) => (box.model.review = inTurn(Array(times).fill(call), findings()));
}

test.each(ENGINES)(
  '%s runs a test of its own, which takes no turn',
  sandboxed(async (box, _, engine) => {
    probing(box, `sleep ${SECONDS}; grep -c coupon.percent src/checkout.js`)(SECONDS ? 1 : 2);
    const run = await box.run({ ...engine, 'test-command': 'sh {file}', 'max-turns': 1, 'timeout-minutes': 30 });
    expect([run.status, run.calls.at(-1).results[0]]).toEqual([
      'clean',
      expect.stringMatching(/passes on the change\n\d[^]*fails before the change/),
    ]);
  }),
  900_000,
);

test(
  "near the job's time limit a run is ended, and the review is not",
  sandboxed(async (box) => {
    probing(box, 'sleep 500')(2);
    const run = await box.run({ 'test-command': 'sh {file}', 'timeout-minutes': 0.75 });
    expect([run.status, ...run.calls.at(-1).results]).toEqual([
      'clean',
      ...Array(2).fill(expect.stringContaining('near its time limit')),
    ]);
  }),
);
