import { KEY } from '../harness/box.js';
import { testWithSandbox } from '../harness/bubblewrap.js';
import { git } from '../harness/clone.js';
import { BASE, BUG, checkout, FIX, percentBug } from '../harness/sample.js';
import { sandboxed } from '../harness/sandbox.js';
import { offers } from '../harness/scripted-model.js';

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

test.each([
  ['claude', {}],
  ['codex', { engine: 'codex', 'anthropic-api-key': '', 'openai-api-key': KEY }],
])(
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
