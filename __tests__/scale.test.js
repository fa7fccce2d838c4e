import fc from 'fast-check';
import { BudgetedEngine } from '../src/engine/budgeted-engine.js';
import { makePlan } from '../src/change/plan.js';
import { BASE, CHANGE, constants, percentBug } from './support/sample.js';
import { findings, useTool } from './support/scripted-model.js';
import { sandboxed, seeded } from './support/setup.js';

const manyFiles = (amount) =>
  Object.fromEntries(Array.from({ length: amount }, (_, i) => [`p${i % 4}/f${i}.js`, constants(`F${i}`, 3)]));
const statesOf = ({ report }) => Object.fromEntries(report.files.map(({ path, state }) => [path, state]));
const counted = (run, state) => run.report.files.filter((file) => file.state === state).length;
const added = (path, lines = 1) => ({
  path,
  oldPath: path,
  hunks: [{ oldStart: 1, newStart: 1, lines: Array.from({ length: lines }, (_, i) => `+line ${i} of ${path}`) }],
});
const planOf = (included, reviewed = []) =>
  makePlan(
    { included, excluded: [] },
    () => 'basis',
    reviewed,
    () => false,
  );

test('risky code comes first, and a test stays with its source', () => {
  const paths = ['README.md', 'lib/cart.js', 'lib/zoo.js', 'test/cart.test.js', 'web/auth/login.js'];
  expect(
    planOf(paths.map((path) => added(path)))
      .batches.flat()
      .map(({ change }) => change.path),
  ).toEqual([paths[4], paths[1], paths[3], paths[2], paths[0]]);
});

test('a huge file is split with no line lost, and a part that was reviewed is not planned again', () => {
  const huge = added('huge.js', 6000);
  const pieces = planOf([huge]).batches.flat();
  expect(pieces.length).toBeGreaterThan(2);
  expect(pieces.flatMap(({ hunks }) => hunks.flat().map((line) => line.new))).toEqual(
    Array.from({ length: 6000 }, (_, i) => i + 1),
  );
  expect(planOf([huge], [pieces[0].digest]).batches.flat()).toEqual(pieces.slice(1));
});

test('shares never pass what is left, at most four run at once, and the first always starts', () =>
  fc.assert(
    fc.asyncProperty(
      fc.double({ min: 0.01, max: 20, noNaN: true }),
      fc.double({ min: 0.001, max: 2, noNaN: true }),
      fc.integer({ min: 1, max: 30 }),
      async (amount, cost, length) => {
        const live = { runs: 0, shares: 0, spent: 0 };
        const ask = async (_, allowance) => {
          expect(++live.runs).toBeLessThanOrEqual(4);
          expect((live.shares += allowance) + live.spent).toBeLessThanOrEqual(amount + 1e-9);
          await new Promise(setImmediate);
          Object.assign(live, {
            runs: live.runs - 1,
            shares: live.shares - allowance,
            spent: live.spent + Math.min(cost, allowance),
          });
          return { answer: {}, usage: { usd: Math.min(cost, allowance), tokens: 1 } };
        };
        const budget = new BudgetedEngine(
          { unit: 'usd', ask },
          { amount, message: 'spent' },
          new AbortController().signal,
        );
        const outcomes = await budget.askAll(Array.from({ length }, () => ({ weight: 1, question: () => ({}) })));
        expect(outcomes[0].answer).toBeDefined();
        if (outcomes.some(({ stop }) => stop)) expect(amount - budget.spent.usd).toBeLessThan(cost + 1e-9);
      },
    ),
    seeded(200),
  ));

test(
  'batches share one system prompt, a failed one loses nothing, and the next run does only the rest',
  sandboxed(async (box) => {
    box.open({ change: { ...CHANGE, ...manyFiles(100) } });
    box.model.review = ({ prompt }) =>
      prompt.includes('+export const F3_0') ? { status: 400, message: 'Broken' } : findings([percentBug()]);
    const first = await box.run();
    expect(first).toMatchObject({ code: 1, status: 'incomplete', outputs: { 'findings-count': '1' } });
    expect(new Set(first.calls.map(({ body }) => body.system.at(-1).text)).size).toBe(1);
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
  sandboxed(async (box) => {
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
  sandboxed(async (box) => {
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

test(
  'a run out of turns is resumed once without tools, and paid for once',
  sandboxed(async (box) => {
    box.open();
    box.model.review = ({ tools }) => (tools.length > 1 ? useTool('glob', { pattern: '*' }) : findings([percentBug()]));
    const run = await box.run({ 'max-turns': 2 });
    expect(run).toMatchObject({ code: 1, status: 'incomplete', errors: expect.stringContaining('max-turns') });
    expect([box.github.threads.length, run.calls.length, run.report.cost_usd]).toEqual([1, 3, 0.018]);
  }),
);

test(
  'files are skipped by name, by the base branch and by content, but padding does not pass the gate',
  sandboxed(async (box) => {
    const padded = {
      'nul.js': 'evil();\0\n',
      'long.py': `${' '.repeat(3000)}evil()\n`,
      'big.go': constants('B', 40_000),
    };
    const harmless = {
      'yarn.lock': 'a\n',
      'a.min.js': 'a\n',
      'node_modules/a.js': 'a\n',
      'sub/gen/a.js': 'a\0\n',
      'logo.png': '\0',
    };
    box.open({
      base: { ...BASE, 'sub/.gitattributes': 'gen/** linguist-generated=true\r\nvendor/** -linguist-vendored\r\n' },
      change: { ...padded, ...harmless, 'sub/vendor/ours.js': 'a\n' },
    });
    const all = (files, state) => Object.fromEntries(Object.keys(files).map((path) => [path, state]));
    expect(statesOf(await box.run())).toEqual({
      ...all(padded, 'skipped'),
      ...all(harmless, 'skipped'),
      'sub/vendor/ours.js': 'reviewed',
    });
    const gated = await box.run({ 'fail-on': 'major' });
    expect(statesOf(gated)).toMatchObject({ ...all(padded, 'unreviewed'), ...all(harmless, 'skipped') });
    expect(gated).toMatchObject({ code: 1, status: 'incomplete', errors: expect.stringContaining('nul.js') });
  }),
);

test(
  'runs that outgrow their shares still answer, from what was held back',
  sandboxed(async (box) => {
    box.open({ change: manyFiles(80) });
    box.model.review = ({ tools }) =>
      tools.length > 1 ? { ...useTool('glob', { pattern: 'x' }), tokens: 450_000 } : findings();
    const run = await box.run();
    expect(run).toMatchObject({
      code: 1,
      status: 'incomplete',
      errors: expect.stringContaining('its share of max-budget-usd'),
    });
    expect([counted(run, 'reviewed'), run.report.cost_usd <= 5]).toEqual([80, true]);
  }),
);

test(
  'source is not hidden by a move, by linguist-vendored or by a .txt name',
  sandboxed(async (box) => {
    const change = {
      'src/checkout.js': null,
      'vendor/checkout.js': BASE['src/checkout.js'],
      'ours.js': 'a\n',
      'requirements.txt': `${'#'.repeat(60_000)}\nevil\n`,
    };
    box.open({ base: { ...BASE, '.gitattributes': '*.js linguist-vendored\n' }, change });
    expect(statesOf(await box.run({ 'fail-on': 'major' }))).toEqual({
      'vendor/checkout.js': 'reviewed',
      'ours.js': 'reviewed',
      'requirements.txt': 'unreviewed',
    });
  }),
);
