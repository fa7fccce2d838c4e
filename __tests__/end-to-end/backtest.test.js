import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { CLAUDE, KEY, ROOT } from '../harness/box.js';
import { gitIn } from '../harness/origin.js';
import { BASE, BUG, BUG_LINE, checkout, constants, FIX, percentBug } from '../harness/sample.js';
import { sandboxed } from '../harness/sandbox.js';
import { findings, silence } from '../harness/scripted-model.js';
import { posixTest } from '../harness/setup.js';

const git = (box, ...args) => gitIn(box.path('workspace'), args).trim();
const backtest = (box, args, { cwd = 'workspace', onStart } = {}) =>
  box.node([join(ROOT, 'dist/cli.js'), 'backtest', '--claude-path', CLAUDE, ...args], {
    cwd: box.path(cwd),
    env: { ANTHROPIC_API_KEY: KEY },
    onStart,
  });
const verdictsOf = (run) => JSON.parse(run.stdout).cases.map(({ caught }) => caught);

function commit(box, subject, files) {
  for (const [name, text] of Object.entries(files)) box.write(`workspace/${name}`, text);
  git(box, 'add', '-A');
  git(box, 'commit', '-qm', subject);
  return git(box, 'rev-parse', 'HEAD');
}

/** Two bugs. The file of the first is renamed, and its lines move, before the fix. */
function history(box) {
  git(box, 'init', '-q', '-b', 'main');
  commit(box, 'Open the shop', BASE);
  const introduced = commit(box, 'Apply coupons', { 'src/checkout.js': checkout(BUG) });
  commit(box, 'Add tax', { 'src/tâx.js': 'export const tax = (net) => net * 19;\n' });
  commit(box, 'Fix layout', { 'src/tâx.js': 'export const tax = (net) =>  net * 19;\n' });
  commit(box, 'Fix the rate', { 'src/tâx.js': 'export const tax = (net) => net * 0.19;\n' });
  git(box, 'mv', 'src/checkout.js', 'src/pay.js');
  const top = constants('LATER', 2);
  commit(box, 'Move', { 'src/pay.js': checkout(BUG, top), 'REVIEW.md': 'Watch percentages closely.\n' });
  return { introduced, fix: commit(box, 'Fix negative totals', { 'src/pay.js': checkout(FIX, top) }) };
}

test(
  'a fix is traced through a rename, and the model sees nothing later than the bug',
  sandboxed(async (box) => {
    const commits = history(box);
    box.finds([percentBug()]);
    const run = await backtest(box, ['--format', 'json']);
    expect(JSON.parse(run.stdout).cases).toMatchObject([
      { ...commits, caught: true, lines: [{ file: 'src/checkout.js', line: BUG_LINE }] },
      { introduced_subject: 'Add tax', caught: false, lines: [{ file: 'src/tâx.js', line: 1 }] },
    ]);
    expect(run.prompt).not.toMatch(/negative totals|LATER_|Watch percentages/);
    const withRules = await backtest(box, ['--limit', '1', '--rules-from', 'HEAD']);
    expect(withRules.prompt).toContain('Watch percentages');
    expect(withRules.stdout).toMatch(/caught .*Fix negative totals.*A percentage[^]*by place alone/);
  }),
);

posixTest(
  'an interrupted run keeps its results, and the next does only the rest',
  sandboxed(async (box) => {
    history(box);
    let child;
    box.model.review = ({ text }) =>
      text.includes('net * 19') ? (child.kill('SIGINT'), silence()) : findings([percentBug()]);
    const first = await backtest(box, ['--format', 'json'], { onStart: (started) => (child = started) });
    expect([first.code, verdictsOf(first)]).toEqual([2, [true, null]]);
    box.finds([]);
    const second = await backtest(box, ['--format', 'json']);
    expect([second.code, verdictsOf(second), second.kinds]).toEqual([0, [true, false], ['review']]);
  }),
);

test(
  'a spent budget, a shallow clone and a history without fixes each say what to do',
  sandboxed(async (box) => {
    history(box);
    box.finds([]);
    const spent = await backtest(box, ['--max-budget-usd', '0.0001', '--format', 'json']);
    expect([spent.code, verdictsOf(spent)[1]]).toEqual([2, null]);
    expect(spent.stderr).toContain('budget');
    git(box, 'clone', '-q', '--no-local', '--depth=2', '.', box.path('shallow'));
    expect((await backtest(box, [], { cwd: 'shallow' })).stderr).toContain('git fetch --unshallow');
    expect((await backtest(box, ['--since', '2099-01-01'])).stderr).toMatch(/No usable bug fix.*earlier --since/);
  }),
);

test(
  'a fix that git cannot read is passed over',
  sandboxed(async (box) => {
    history(box);
    const blob = git(box, 'rev-parse', 'HEAD~1:src/pay.js');
    rmSync(box.path('workspace/.git/objects', blob.slice(0, 2), blob.slice(2)));
    const run = await backtest(box, ['--dry-run', '--format', 'json']);
    expect([run.code, JSON.parse(run.stdout).cases]).toMatchObject([0, [{ fix_subject: 'Fix the rate' }]]);
    expect(run.log).toContain('passed over');
  }),
);
