// What a later run remembers, and so does not pay for again.
import { BUG, CHANGE, checkout, injection, percentBug } from './support/sample.js';
import { verdicts } from './support/scripted-model.js';
import { sandboxed } from './support/setup.js';
import { GATE, reviewed } from './support/steps.js';

test(
  'a re-run and a rebase that shifts lines need no model and no key, and keep the verdict',
  sandboxed(async (box) => {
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
  sandboxed(async (box) => {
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
  sandboxed(async (box, identity) => {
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
  sandboxed(async (box) => {
    await reviewed(box);
    box.summary.author = 'github-actions';
    for (let i = 0; i < 120; i++) box.github.add(box.github.comments, { author: 'outsider', body: 'Any news?' });
    expect((await box.run()).kinds).toEqual(['review']);
    expect((await box.run()).kinds).toEqual([]);
  }),
);

test(
  'a failed second opinion fails the job, and only it is repeated',
  sandboxed(async (box) => {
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
