import { BASE, CHANGE, constants } from './support/sample.js';
import { sandboxed } from './support/setup.js';
import { command, GATE, reviewed } from './support/steps.js';

const CHECK = { ...GATE, 'status-check': 'Proofmark' };
const settings = (text) => ({ ...BASE, '.github/proofmark.yml': text });
const seen = (box, { code, status, kinds }) => ({
  code,
  status,
  kinds,
  check: box.github.statusOf('Proofmark')?.state,
});

test.each([
  ['authors: "@Some-Bot[bot]"', { author: 'some-bot[bot]' }, true],
  ['bases: ["Release/*"]', { baseBranch: 'release/1.0' }, true],
  ['bases: [stable]', { baseBranch: 'not/stable' }, false],
])(
  'skip: { %s }',
  sandboxed(async (box, rule, pull, skipped) => {
    box.github.permissions.statuses = 'write';
    box.open({ base: settings(`skip: { ${rule} }\n`), ...pull });
    const outcome = skipped ? { status: 'skipped', kinds: [] } : { status: 'clean', kinds: ['review'] };
    expect(seen(box, await box.run(CHECK))).toEqual({ code: 0, check: 'success', ...outcome });
    expect(box.summaries).toHaveLength(skipped ? 0 : 1);
  }),
);

test(
  'a skip label clears no blocker, and a writer can ask for a review all the same',
  sandboxed(async (box) => {
    box.github.permissions.statuses = 'write';
    await reviewed(box, CHECK, { base: settings('skip: { labels: [No Review] }\n') });
    box.github.labels.push('no review');
    box.push({ 'src/more.js': 'more();\n' });
    expect(seen(box, await box.run(CHECK))).toEqual({ code: 1, status: 'skipped', kinds: [], check: 'failure' });
    expect((await box.run(CHECK, command(box, 'review'))).kinds).toEqual(['review']);
  }),
);

test(
  'a pause holds although its own run was lost, fails a job that is the gate, and only a writer can end it',
  sandboxed(async (box) => {
    box.open();
    command(box, 'pause');
    box.comment('outsider', '/proofmark resume');
    expect(await box.run(GATE)).toMatchObject({
      code: 1,
      status: 'skipped',
      kinds: [],
      report: { paused_by: 'maintainer' },
    });
    expect(box.summary.body).toContain('Proofmark: paused');
    expect(await box.run(GATE, command(box, 'resume'))).toMatchObject({ code: 0, status: 'clean', kinds: ['review'] });
  }),
);

test(
  'the walkthrough keeps its order over a push, and loses what is no longer true',
  sandboxed(async (box) => {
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
  'triage runs again for a new folder or size, and not for a small push',
  sandboxed(async (box) => {
    box.open();
    const triagesAfter = async (files) => (box.push(files), (await box.run({ triage: true })).kinds.includes('triage'));
    await box.run({ triage: true });
    expect({
      small: await triagesAfter({ 'src/more.js': 'more();\n' }),
      folder: await triagesAfter({ 'db/a.js': 'a();\n' }),
      size: await triagesAfter({ 'db/a.js': constants('A', 200) }),
    }).toEqual({ small: false, folder: true, size: true });
  }),
);

test(
  "a public review reads the issues that the PR closes, but not a private repository's",
  sandboxed(async (box) => {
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
