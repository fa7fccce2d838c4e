// What a later run remembers, and so does not pay for again.
import { createHash } from 'node:crypto';
import { inProcess } from '../../harness/in-process.js';
import { BUG, CHANGE, checkout, constants, injection, percentBug } from '../../harness/sample.js';
import { verdicts } from '../../harness/scripted-model.js';
import { largeTest } from '../../harness/setup.js';
import { GATE, reviewed } from '../../harness/steps.js';

const OLD_FINDINGS = 80;

/** Words that do not compress, so that the stored findings outgrow a comment. */
const noise = (seed, words) =>
  Array.from({ length: words }, (_, i) => createHash('sha256').update(`${seed} ${i}`).digest('hex').slice(0, 15)).join(
    ' ',
  );

const claim = (file, prefix, i) =>
  percentBug({
    file,
    line: i + 1,
    quote: `export const ${prefix}_${i} = ${i};`,
    summary: `Constant ${prefix} ${i} is wrong`,
    detail: noise(`${prefix} ${i}`, 80),
    suggestion: null,
  });

largeTest(
  'when the summary is full, the newest finding that has no comment keeps its detail',
  inProcess(async (box) => {
    box.open({
      base: { '.github/proofmark.yml': 'max-comments: 0\n' },
      change: { 'a.js': constants('A', OLD_FINDINGS) },
    });
    box.finds(Array.from({ length: OLD_FINDINGS }, (_, i) => claim('a.js', 'A', i)));
    expect(await box.run()).toMatchObject({ outputs: { 'findings-count': String(OLD_FINDINGS) } });

    const newest = claim('z.js', 'Z', 0);
    box.push({ 'z.js': constants('Z', 1) });
    box.finds([newest]);
    await box.run();

    // A re-run has only what was stored.
    const { report, kinds } = await box.run();
    expect(kinds).toEqual([]);
    expect(report.findings.find(({ file }) => file === 'z.js')).toMatchObject({
      placement: 'summary',
      detail: newest.detail,
    });
    expect(box.summary.body).toContain(newest.detail);
  }),
);

test(
  'a re-run and a rebase that shifts lines need no model and no key, and keep the verdict',
  inProcess(async (box) => {
    await reviewed(box, GATE, { fork: true });
    box.advanceBase(
      { 'src/checkout.js': checkout('  return total;', '// a\n// b\n') },
      { ...CHANGE, 'src/checkout.js': checkout(BUG, '// a\n// b\n') },
    );
    box.github.permissions.pulls = 'read';
    const run = await box.run({ ...GATE, 'anthropic-api-key': '' });
    expect(run).toMatchObject({
      code: 1,
      status: 'findings',
      calls: [],
      report: { findings: [{ line: 17, state: 'open' }] },
    });
  }),
);

test(
  'whitespace, the model and the instructions each cause a new review',
  inProcess(async (box) => {
    await reviewed(box);
    const states = async (inputs) => (await box.run(inputs)).report.files.map(({ state }) => state);
    box.push({ 'src/checkout.js': checkout(`${BUG} `) });
    expect(await states()).toEqual(['reviewed', 'unchanged']);
    expect(await states({ model: 'sonnet' })).toEqual(['reviewed', 'reviewed']);
    expect(await states({ model: 'sonnet', instructions: 'Mind the cents.' })).toEqual(['reviewed', 'reviewed']);
  }),
);

test.each(['review-app[bot]', 'a-person'])(
  'with the identity %s, each name has its own state, and a damaged one repeats nothing',
  inProcess(async (box, identity) => {
    box.github.identity = identity;
    await reviewed(box);
    expect((await box.run({ name: 'second --> step' })).status).toBe('clean');
    box.summary.body = box.summary.body.replace(/.{4} -->$/, 'AAAA -->');
    box.finds([percentBug()]);
    expect(await box.run()).toMatchObject({ kinds: ['review'], warnings: expect.stringContaining('cannot be read') });
    expect(box.github.comments).toHaveLength(2);
    expect(box.github.threads).toHaveLength(1);
  }),
);

test(
  "a stranger's copy of the summary is not trusted, however many comments there are",
  inProcess(async (box) => {
    await reviewed(box);
    box.summary.author = 'github-actions';
    for (let i = 0; i < 120; i++) box.github.add(box.github.comments, { author: 'outsider', body: 'Any news?' });
    expect((await box.run()).kinds).toEqual(['review']);
    expect((await box.run()).kinds).toEqual([]);
  }),
);

test(
  'a failed second opinion fails the job, and only it is repeated',
  inProcess(async (box) => {
    box.open();
    box.finds([percentBug(), injection({ severity: 'minor' })]);
    box.model.verify = () => ({ text: 'No verdict.' });
    expect(await box.run(GATE)).toMatchObject({
      code: 1,
      status: 'incomplete',
      errors: expect.stringContaining('second opinion'),
    });

    box.model.verify = ({ ids }) => verdicts(ids, false);
    const run = await box.run(GATE);
    expect(run).toMatchObject({
      code: 0,
      kinds: ['verify'],
      report: {
        findings: [{ state: 'open' }, { state: 'rejected', reason: expect.stringContaining('Scripted verdict.') }],
      },
    });
    expect(run.calls[0].tools).toContain('mcp__repo__grep');
    expect(box.github.threads[0].body).toContain('Refuted by a second opinion');
  }),
);
