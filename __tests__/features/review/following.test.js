// A finding across pushes: its identity, its place and its fix.
import { inProcess } from '../../harness/in-process.js';
import { BASE, BUG, checkout, constants, FIX, percentBug } from '../../harness/sample.js';
import { findings } from '../../harness/scripted-model.js';
import { command, FIX_IN_CALLER, fixedElsewhere, GATE, reviewed, stateOf } from '../../harness/steps.js';

test(
  'a finding keeps its id through a rename and new words, but a higher severity is new',
  inProcess(async (box) => {
    const id = await reviewed(box);
    box.push({ 'src/checkout.js': null, 'src/pay.js': checkout(BUG, '\n') });
    box.finds([percentBug({ file: 'src/pay.js', summary: 'Other words' })]);
    expect((await box.run()).report.findings).toMatchObject([{ id, file: 'src/pay.js', line: 16, state: 'open' }]);
    expect(box.github.threads).toHaveLength(1);

    box.finds([percentBug({ file: 'src/pay.js', severity: 'critical' })]);
    await box.run({}, command(box, 'review full'));
    expect(box.github.threads).toHaveLength(2);
  }),
);

test(
  'a finding follows a file that the PR added and then renamed',
  inProcess(async (box) => {
    const id = await reviewed(box, {}, { base: {}, change: { 'src/checkout.js': checkout(BUG) } });
    box.push({ 'src/checkout.js': null, 'lib/pay.js': checkout(BUG) });
    expect((await box.run()).report.findings).toMatchObject([{ id, file: 'lib/pay.js', state: 'open' }]);
  }),
);

test(
  'a fix needs a change and the word of the model, and can be undone',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    const saysFixed = () => box.finds([], { earlier: [{ id, status: 'fixed' }] });
    saysFixed();
    expect(stateOf(await box.run(GATE, command(box, 'review full')), id)).toBe('open');

    box.finds([]);
    box.push({ 'src/checkout.js': checkout(FIX) });
    expect(stateOf(await box.run(GATE), id)).toBe('open');

    saysFixed();
    box.push(FIX_IN_CALLER);
    expect(await box.run(GATE)).toMatchObject({ code: 0, status: 'clean', warnings: '' });
    expect(box.github.threads[0].body).toMatch(/✅ \*\*Fixed in [0-9a-f]{7}/);

    box.finds([percentBug()]);
    box.push({ 'src/checkout.js': checkout(BUG) });
    expect(await box.run(GATE)).toMatchObject({
      code: 1,
      report: { findings: [{ id, state: 'open', url: box.github.threads[1].url }] },
    });
  }),
);

test(
  'a change that leaves the PR fixes its finding for free, and the thread is resolved',
  inProcess(async (box) => {
    box.github.permissions.contents = 'write';
    const id = await reviewed(box);
    box.push({ 'src/checkout.js': BASE['src/checkout.js'] });
    const run = await box.run();
    expect(run.calls).toEqual([]);
    expect(stateOf(run, id)).toBe('fixed');
    expect(box.github.threads[0].resolvedBy).toBe(box.github.identity);
  }),
);

test(
  'on a later push, only new lines and serious findings get a comment',
  inProcess(async (box) => {
    box.open({ change: { 'a.js': constants('A', 9) } });
    await box.run();
    box.push({ 'a.js': constants('A', 10) });
    const at = (i, severity) =>
      percentBug({
        file: 'a.js',
        line: i + 1,
        quote: `export const A_${i} = ${i};`,
        severity,
        summary: `About A_${i}`,
      });
    box.finds([at(1, 'major'), at(2, 'critical'), at(9, 'minor')]);
    await box.run();
    await box.run();
    expect(box.github.threads.map(({ line }) => line)).toEqual([3, 10]);
    expect(box.summary.body).toContain('About A\\_1');
  }),
);

test(
  'a finding opens again when the file that fixed it leaves the PR',
  inProcess(async (box) => {
    const id = await reviewed(box, GATE);
    box.finds([], fixedElsewhere(id));
    box.push(FIX_IN_CALLER);
    expect((await box.run(GATE)).code).toBe(0);
    box.finds([]);
    box.push({ 'src/caller.js': null, 'other.js': 'other();\n' });
    expect(await box.run(GATE)).toMatchObject({ code: 1, report: { findings: [{ id, state: 'open' }] } });
  }),
);

describe("the model's word fixed", () => {
  test(
    'does not count for an untouched file, unless it cites the fix',
    inProcess(async (box) => {
      const id = await reviewed(box, GATE);
      box.push(FIX_IN_CALLER);
      box.finds([], { earlier: [{ id, status: 'fixed' }] });
      expect(await box.run(GATE)).toMatchObject({ code: 1, report: { findings: [{ id, state: 'open' }] } });
    }),
  );

  test(
    'does not count if the same review claims the finding again',
    inProcess(async (box) => {
      const id = await reviewed(box);
      box.push({ 'src/checkout.js': checkout(BUG, '// Coupons.\n') });
      box.finds([percentBug()], { earlier: [{ id, status: 'fixed' }] });
      expect((await box.run()).report.findings).toMatchObject([{ id, state: 'open' }]);
    }),
  );

  const MANY = Object.fromEntries(Array.from({ length: 50 }, (_, i) => [`lib/f${i}.js`, `f${i}();\n`]));

  test.each([
    [
      "counts from the run that had the finding's file",
      { 'src/checkout.js': checkout(FIX) },
      'src/checkout.js',
      'fixed',
    ],
    ["does not outweigh another run's word open, if neither had its file", {}, 'src/caller.js', 'open'],
  ])(
    'when runs disagree, it %s',
    inProcess(async (box, _, change, sayingFixed, state) => {
      const id = await reviewed(box);
      box.push({ ...MANY, ...FIX_IN_CALLER, ...change });
      box.model.review = ({ prompt }) =>
        findings(
          [],
          prompt.includes(`### ${sayingFixed} (`) ? fixedElsewhere(id) : { earlier: [{ id, status: 'open' }] },
        );
      const run = await box.run();
      expect([run.kinds, stateOf(run, id)]).toEqual([['review', 'review'], state]);
    }),
  );
});
