// What one review shows the model, and what it posts.
import { sarifOf } from '../../../src/output/sarif.js';
import { inProcess } from '../../harness/in-process.js';
import { BASE, CHANGE, constants, injection, percentBug } from '../../harness/sample.js';
import { verdicts } from '../../harness/scripted-model.js';
import { GATE } from '../../harness/steps.js';

const CALL = 'submit({ percent: 10 });';
const WITH_FORM = { ...BASE, 'src/form.js': `// The form.\n${CALL}\n` };
const step = (fields) => ({ file: 'src/form.js', line: 9, quote: CALL, note: 'The form sends 10, @all.', ...fields });
const MADE_UP = step({ quote: 'submit({ percent: 0.1 });', note: 'Made up.' });

test(
  'a step is shown at its real line everywhere, follows a push, and is dropped if it is not in the code',
  inProcess(async (box) => {
    box.open({ base: WITH_FORM });
    box.finds([percentBug({ evidence: [step(), MADE_UP, step({ file: '../outside.js' })] })]);
    const run = await box.run(GATE);
    const { head } = box.github.pull;
    expect(run.report.findings[0].evidence).toEqual([{ ...step(), line: 2, end_line: null, commit: head }]);
    expect(box.github.threads[0].body).toMatch(new RegExp(`<details>[^]*/blob/${head}/src/form.js#L2[^]*\`@all`));
    expect(box.posted).not.toContain('Made up');
    expect(run.calls.find(({ kind }) => kind === 'verify').text).toContain(`src/form.js:2: ${CALL}`);

    box.push({ 'src/form.js': `// The form.\n\n${CALL}\n` });
    box.finds([]);
    const sarif = JSON.parse(sarifOf((await box.run(GATE)).report, 'review'));
    expect(sarif.runs[0].results[0].relatedLocations).toMatchObject([
      { physicalLocation: { artifactLocation: { uri: 'src/form.js' }, region: { startLine: 3 } } },
    ]);
  }),
);

test.each([
  ['blocking', { kinds: ['review', 'verify'], report: { findings: [{ state: 'rejected' }] } }],
  ['none', { kinds: ['review'], report: { findings: [{ state: 'open', evidence: [] }] } }],
])(
  'with verify: %s, a finding that blocks nothing and has only made-up evidence',
  inProcess(async (box, verify, expected) => {
    box.open({ base: { ...WITH_FORM, '.github/proofmark.yml': `verify: ${verify}\n` } });
    box.finds([percentBug({ evidence: [MADE_UP] })]);
    box.model.verify = ({ ids }) => verdicts(ids, false);
    expect(await box.run()).toMatchObject(expected);
  }),
);

test(
  'a comment that GitHub refuses goes in the summary, and the others are posted',
  inProcess(async (box) => {
    box.open();
    box.finds([percentBug(), injection()]);
    box.github.faults.fail(
      ({ method, args }) => method === 'startThreads' && args[2].some(({ path }) => path === 'src/coupons.js'),
    );
    expect((await box.run()).code).toBe(0);
    expect(box.github.threads.map(({ path }) => path)).toEqual(['src/checkout.js']);
    expect(box.summary.body).toContain('gets the order for free');
  }),
);

test(
  'over-long text is cut to fit',
  inProcess(async (box) => {
    box.open();
    box.finds([
      percentBug({ detail: '<'.repeat(70_000), summary: 'word '.repeat(20_000), suggestion: 'x'.repeat(70_000) }),
    ]);
    expect((await box.run()).code).toBe(0);
    expect(box.github.threads.map(({ body }) => body.includes('```suggestion'))).toEqual([false]);
  }),
);

test(
  'a clean PR gets the summary only',
  inProcess(async (box) => {
    box.open();
    expect(await box.run()).toMatchObject({ code: 0, status: 'clean' });
    expect(box.github.reviews).toHaveLength(0);
    expect(box.github.comments).toHaveLength(1);
  }),
);

test(
  'only what the PR changed is reviewed after the base has moved on',
  inProcess(async (box) => {
    box.open();
    box.advanceBase({ 'later.js': 'addedToMain();\n' });
    expect((await box.run()).report.files.map(({ path }) => path)).toEqual(Object.keys(CHANGE));
  }),
);

test(
  'comments land on renamed, deleted, CRLF and oddly named files',
  inProcess(async (box) => {
    const odd = 'dir with space/"ü" b/[x].js';
    box.open({
      base: { 'old.js': constants('A', 20), 'gone.js': 'guard();\n', 'dos.js': 'one();\r\n' },
      change: {
        'old.js': null,
        'new.js': `${constants('A', 20)}moved();\n`,
        'gone.js': null,
        'dos.js': 'one();\r\ntwo();\r\n',
        [odd]: 'odd();',
      },
    });
    const at = (file, quote, side = 'new') => percentBug({ file, quote, side, line: 1, suggestion: null });
    box.finds([
      at('old.js', 'moved();'),
      at('gone.js', 'guard();', 'old'),
      at('b/dos.js', 'two();'),
      at(odd, 'odd();'),
    ]);
    await box.run();
    expect(box.github.threads.map(({ path, line, side }) => `${path}:${line} ${side}`)).toEqual([
      `${odd}:1 RIGHT`,
      'dos.js:2 RIGHT',
      'gone.js:1 LEFT',
      'new.js:21 RIGHT',
    ]);
  }),
);

test(
  'what cannot be inline is in the summary, and what is not real is counted',
  inProcess(async (box) => {
    box.open({ change: { ...CHANGE, 'many.js': constants('N', 25) } });
    const many = Array.from({ length: 25 }, (_, i) =>
      percentBug({
        file: 'many.js',
        line: i + 1,
        quote: `export const N_${i} = ${i};`,
        summary: `Problem ${i}.`,
        severity: i === 24 ? 'critical' : 'minor',
      }),
    );
    const outside = percentBug({
      line: 4,
      quote: 'let sum = 0;',
      summary: 'Far from the diff',
      detail: 'The whole story.',
    });
    box.finds([...many, outside, percentBug({ quote: 'invented();' })]);
    const run = await box.run();

    expect(box.github.threads).toHaveLength(20);
    expect(box.github.threads[0].line).toBe(25);
    expect(run.outputs['findings-count']).toBe('26');
    for (const { summary } of many) expect(box.summary.body).toContain(summary);
    for (const text of [`/blob/${box.github.pull.head}/src/checkout.js#L4`, 'The whole story.', '1 finding rejected'])
      expect(box.summary.body).toContain(text);
    expect(run.report.findings.at(-1)).toMatchObject({
      state: 'rejected',
      reason: 'The quoted code was not found in the file.',
    });
  }),
);

test(
  'the walkthrough keeps its order over a push, and loses what is no longer true',
  inProcess(async (box) => {
    box.open({ change: { ...CHANGE, 'a.js': 'a();\n', 'b.js': 'b();\n', 'c.js': 'c();\n' } });
    const step = (note, ...files) => ({ note, files });
    box.finds([], {
      walkthrough: [
        step('A is called.', 'a.js'),
        step('B is called.', 'b.js'),
        step('Coupons count.', 'src/checkout.js', 'ghost.js'),
      ],
    });
    await box.run();
    box.push({ 'a.js': 'a(1);\n', 'b.js': null });
    box.finds([], { walkthrough: [step('A takes a number.', './a.js')] });
    const { report, prompt } = await box.run();
    expect(prompt).toContain('A is called. | a.js');
    expect(report.walkthrough).toEqual([step('A takes a number.', 'a.js'), step('Coupons count.', 'src/checkout.js')]);
    expect(box.summary.body).toMatch(/3\. Also changed: .*c\.js.*coupons\.js/);
  }),
);

test(
  "a public review reads the issues that the PR closes, but not a private repository's",
  inProcess(async (box) => {
    const secret = {
      number: 2,
      title: 'Plans',
      body: 'We buy a rival.',
      repository: { nameWithOwner: 'acme/plans', isPrivate: true },
    };
    box.open({
      closes: [{ number: 1, title: 'Coupons', body: `No total is negative. ${'More. '.repeat(5000)}` }, secret],
    });
    const { prompt } = await box.run();
    expect(prompt).toContain('No total is negative.');
    expect(prompt).not.toContain('rival');
    expect(prompt.match(/More\./g).length).toBeLessThan(1400);
  }),
);
