import { existsSync, readdirSync, rmSync } from 'node:fs';
import { commit, git, onBranch, proofmark, save } from '../harness/clone.js';
import { checkout, FIX, injection, percentBug } from '../harness/sample.js';
import { sandboxed } from '../harness/sandbox.js';

const LEDGERS = 'workspace/.git/proofmark/ledgers';

async function review(box, args = [], options) {
  const run = await proofmark(box, ['review', '--format', 'json', ...args], options);
  const report = JSON.parse(run.stdout);
  const by = (items, key, value) => Object.fromEntries(items.map((item) => [item[key], item[value]]));
  const { findings, files } = report;
  return {
    ...run,
    report,
    states: by(findings, 'file', 'state'),
    ids: by(findings, 'file', 'id'),
    files: by(files, 'path', 'state'),
  };
}

test(
  'a second review is free, and a dismissal outlasts --fresh and a move to another worktree',
  sandboxed(async (box) => {
    onBranch(box);
    const id = (await review(box)).ids['src/checkout.js'];
    expect(await proofmark(box, ['review'])).toMatchObject({ calls: [], stdout: expect.stringContaining(id) });
    expect(await proofmark(box, ['dismiss', id, 'pm-000000000000'])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/pm-0+ is not a finding.*Nothing was dismissed/),
    });
    expect((await proofmark(box, ['dismiss', `${id.toUpperCase()},`, 'as', 'agreed'])).code).toBe(0);

    git(box, 'checkout', '-q', 'main');
    git(box, 'worktree', 'add', '-q', box.path('other'), 'topic');
    expect(await review(box, ['--fresh', '--fail-on', 'major'], { cwd: 'other' })).toMatchObject({
      code: 0,
      kinds: ['review'],
      report: {
        pr_cost_usd: null,
        findings: [{ id, state: 'dismissed', reason: expect.stringContaining('as agreed') }],
      },
    });
  }),
);

test(
  "a fix to staged work is noticed, and closes none of the branch's findings",
  sandboxed(async (box) => {
    onBranch(box);
    await review(box);
    const stage = (text) => {
      save(box, { 'new.js': text });
      git(box, 'add', '-A');
    };
    stage('wrong();\n');
    box.finds([percentBug({ file: 'new.js', line: 1, quote: 'wrong();', suggestion: null })]);
    const id = (await review(box, ['--staged'])).ids['new.js'];
    stage('right();\n');
    box.finds([], { earlier: [{ id, status: 'fixed' }] });
    const fixed = await review(box, ['--staged']);
    expect(fixed.states).toEqual({ 'new.js': 'fixed' });
    expect(fixed.stderr).not.toMatch(/not available|warning/);
    expect(await review(box)).toMatchObject({ calls: [], states: { 'src/checkout.js': 'open' } });
  }),
);

test(
  'paths neither close, cover nor lose what lies elsewhere',
  sandboxed(async (box) => {
    onBranch(box);
    box.finds([percentBug(), injection()]);
    const { ids } = await review(box);
    commit(box, { 'src/checkout.js': checkout(FIX), 'docs/a.js': 'a();\n', 'lib/b.js': 'b();\n' });
    box.finds([], { earlier: [{ id: ids['src/checkout.js'], status: 'fixed' }] });
    const limited = await review(box, ['--fresh', '--fail-on', 'major', '--', '.'], { cwd: 'workspace/docs' });
    expect([limited.code, limited.states, limited.files]).toEqual([0, {}, { 'docs/a.js': 'reviewed' }]);
    expect(limited.stderr).toContain('2 open findings outside these paths');

    box.finds([]);
    expect(await review(box)).toMatchObject({
      states: { 'src/checkout.js': 'open', 'src/coupons.js': 'open' },
      files: {
        'docs/a.js': 'unchanged',
        'lib/b.js': 'reviewed',
        'src/checkout.js': 'reviewed',
        'src/coupons.js': 'unchanged',
      },
    });
  }),
);

test(
  'a finding that the chosen paths cause elsewhere stays in their report',
  sandboxed(async (box) => {
    onBranch(box);
    for (const kinds of [['review'], []])
      expect(await review(box, ['--', 'src/coupons.js'])).toMatchObject({
        kinds,
        states: { 'src/checkout.js': 'open' },
      });
  }),
);

test(
  'a dry run, one commit and a detached HEAD keep nothing',
  sandboxed(async (box) => {
    onBranch(box);
    await review(box, ['--dry-run']);
    await review(box, ['--commit', 'HEAD']);
    git(box, 'checkout', '-q', '--detach');
    expect((await review(box)).states).toEqual({ 'src/checkout.js': 'open' });
    expect(existsSync(box.path(LEDGERS))).toBe(false);
  }),
);

test(
  'a store that is damaged or cannot be written to costs one warning',
  sandboxed(async (box) => {
    onBranch(box);
    await review(box);
    const warnedOnce = async (warning) => {
      const { code, states, stderr } = await review(box);
      expect([code, states]).toEqual([0, { 'src/checkout.js': 'open' }]);
      expect(stderr.match(/^warning.*/gm)).toEqual([expect.stringContaining(warning)]);
    };
    box.write(`${LEDGERS}/${readdirSync(box.path(LEDGERS))[0]}`, '{"findings":');
    await warnedOnce('cannot be read');
    rmSync(box.path(LEDGERS), { recursive: true });
    box.write(LEDGERS, 'not a folder');
    await warnedOnce('Nothing was saved');
  }),
);

test(
  '--rules-from uses rules that are not merged, and an empty review names its base',
  sandboxed(async (box) => {
    onBranch(box, { 'REVIEW.md': 'Amounts are in cents.\n' });
    expect((await review(box, ['--rules-from', 'HEAD'])).report).toMatchObject({
      rules: ['REVIEW.md'],
      edited_rules: [],
    });
    git(box, 'checkout', '-q', 'main');
    expect(await review(box)).toMatchObject({ code: 0, stderr: expect.stringContaining('no difference from main') });
  }),
);

test(
  'a finding that was dismissed while it was staged stays dismissed on the branch',
  sandboxed(async (box) => {
    onBranch(box);
    git(box, 'reset', '-q', '--soft', 'main');
    const id = (await review(box, ['--staged'])).ids['src/checkout.js'];
    await proofmark(box, ['dismiss', id, 'intended']);
    commit(box, {});
    expect((await review(box)).states['src/checkout.js']).toBe('dismissed');
    expect((await review(box, ['--base', 'main', '--uncommitted'])).states['src/checkout.js']).toBe('dismissed');
    save(box, { 'other.js': 'other();\n' });
    box.finds([]);
    expect((await review(box, ['--uncommitted'])).report.findings).toEqual([]);
  }),
);
