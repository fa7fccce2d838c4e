// Batches, and what limits their cost.
import { inProcess } from '../../harness/in-process.js';
import { CHANGE, constants, percentBug } from '../../harness/sample.js';
import { findings } from '../../harness/scripted-model.js';

const manyFiles = (amount) =>
  Object.fromEntries(Array.from({ length: amount }, (_, i) => [`p${i % 4}/f${i}.js`, constants(`F${i}`, 3)]));
const counted = (run, state) => run.report.files.filter((file) => file.state === state).length;

test(
  'batches share one system prompt, a failed one loses nothing, and the next run does only the rest',
  inProcess(async (box) => {
    box.open({ change: { ...CHANGE, ...manyFiles(100) } });
    box.model.review = ({ prompt }) =>
      prompt.includes('+export const F3_0') ? { status: 400, message: 'Broken' } : findings([percentBug()]);
    const first = await box.run();
    expect(first).toMatchObject({ code: 1, status: 'incomplete', outputs: { 'findings-count': '1' } });
    expect(new Set(first.calls.map(({ system }) => system)).size).toBe(1);
    expect(first.calls[0].system).toContain('p3/f99.js');
    expect(box.summary.body).toMatch(/Not reviewed[^]*p3\/f11\.js.*Broken/);

    box.finds([]);
    const second = await box.run();
    expect([second.status, counted(second, 'reviewed'), box.github.threads.length]).toEqual([
      'findings',
      counted(first, 'unreviewed'),
      1,
    ]);
  }),
);

test(
  'no batch starts that the rest of the budget cannot pay for',
  inProcess(async (box) => {
    box.open({ change: manyFiles(160) });
    box.model.review = () => ({ ...findings(), tokens: 100_000 });
    expect(await box.run({ 'max-budget-usd': 1 })).toMatchObject({
      status: 'incomplete',
      kinds: ['review', 'review'],
      errors: expect.stringContaining('max-budget-usd'),
    });
  }),
);

test(
  'an answer that crossed the budget is kept, and the lifetime cap then holds until a writer asks',
  inProcess(async (box) => {
    box.open();
    box.model.review = () => ({ ...findings([percentBug()]), tokens: 7_000_000 });
    expect(await box.run()).toMatchObject({
      code: 1,
      status: 'incomplete',
      report: { files: [{ state: 'reviewed', reason: expect.stringContaining('budget') }, {}] },
    });
    expect(await box.run()).toMatchObject({ code: 0, status: 'findings', calls: [] });

    box.finds([]);
    box.push({ 'more.js': 'more();\n' });
    expect(await box.run()).toMatchObject({
      status: 'incomplete',
      calls: [],
      errors: expect.stringContaining('max-pr-budget-usd'),
    });
    expect(await box.run({}, box.comment('maintainer', '/proofmark review'))).toMatchObject({
      status: 'findings',
      kinds: ['review'],
    });
  }),
);
