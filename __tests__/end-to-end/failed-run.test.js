import { gzipSync } from 'node:zlib';
import { onBranch, proofmark, save } from '../harness/clone.js';
import { addRun } from '../harness/github-runs.js';
import { BUG, BUG_LINE, constants } from '../harness/sample.js';
import { sandboxed } from '../harness/sandbox.js';
import { diagnoses } from '../harness/scripted-model.js';

const ERROR = 'AssertionError: expected -450 to be 45';
const LOG = `FAIL checkout.test.js\n\x1b[31m${ERROR}\x1b[0m\n`;

const blames = (job) => () =>
  diagnoses([
    {
      jobs: [job],
      cause: 'change',
      summary: 'Divide percent by 100.',
      log_quote: ERROR,
      evidence: [{ file: 'src/checkout.js', line: BUG_LINE, quote: BUG, note: 'percent is a whole number' }],
    },
  ]);

test(
  'a failed run is explained in one comment, though one of its logs has expired',
  sandboxed(async (box) => {
    box.open();
    box.model.diagnosis = blames('test');
    const jobs = [{ name: 'test', log: LOG.replace(/^/gm, '2026-01-01T10:00:00.1234567Z ') }, { name: 'lint' }];
    const payload = { action: 'completed', workflow_run: addRun(box.github, { jobs }) };
    const run = await box.run({ triage: true }, { event: 'workflow_run', payload });

    expect(run).toMatchObject({ code: 0, kinds: ['diagnosis'], errors: '', warnings: '' });
    expect(run.calls[0].prompt).toContain(`FAIL checkout.test.js\n${ERROR}`);
    expect(run.calls[0].prompt).toContain(BUG);
    expect(run.report.failures).toMatchObject([
      { jobs: ['test'], cause: 'change', log_quote: ERROR },
      { jobs: ['lint'], cause: 'unknown', summary: expect.stringContaining('expired') },
    ]);
    expect(run.writes.map(({ line }) => line)).toEqual(['POST /api/v3/repos/acme/shop/issues/1/comments']);
    for (const text of ['**Likely this change** · `test`', ERROR, `src/checkout.js:${BUG_LINE}`])
      expect(box.posted).toContain(text);
  }),
);

test(
  'explain reads a log from standard input',
  sandboxed(async (box) => {
    onBranch(box);
    box.model.diagnosis = blames('standard input');
    const run = await proofmark(box, ['explain'], { input: LOG });
    expect(run).toMatchObject({ code: 0, kinds: ['diagnosis'], requests: [] });
    expect(run.stdout).toContain(
      `Likely this change: Divide percent by 100.\n  > ${ERROR}\n  src/checkout.js:${BUG_LINE} percent is a whole number`,
    );
  }),
);

test(
  'explain obeys the never-send list of the uncommitted work, as a review does',
  sandboxed(async (box) => {
    onBranch(box);
    save(box, { '.github/proofmark.yml': 'never-send: vault/', 'vault/rates.js': 'canary();\n' });
    box.model.diagnosis = blames('standard input');
    const { calls } = await proofmark(box, ['explain'], { input: LOG });
    expect(calls[0].prompt).toContain(BUG);
    expect(JSON.stringify(calls)).not.toContain('canary');
  }),
);

test.each([
  ['an empty log', '', /standard input is empty.*2>&1/],
  ['a short gzipped log', gzipSync(LOG), /standard input is not UTF-8 text\. Unpack it/],
  ['a long gzipped log', gzipSync(constants('LINE', 5000) + LOG), /standard input is not UTF-8 text\. Unpack it/],
])(
  'explain refuses %s before it asks the model',
  sandboxed(async (box, _, input, message) => {
    onBranch(box);
    const run = await proofmark(box, ['explain'], { input });
    expect(run).toMatchObject({ code: 2, calls: [], stderr: expect.stringMatching(message) });
  }),
);
