// `proofmark findings`, `fix`, `reopen` and `review --pr`.
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { TOKEN } from '../harness/box.js';
import { commit, git, onBranch, proofmark, save } from '../harness/clone.js';
import { BUG, CHANGE, checkout, FIX, injection, percentBug } from '../harness/sample.js';
import { sandboxed } from '../harness/sandbox.js';
import { fixes } from '../harness/scripted-model.js';
import { command, reviewed } from '../harness/steps.js';

const EDIT = { file: 'src/checkout.js', old: BUG, new: FIX };
const QUERY_EDIT = { file: 'src/coupons.js', old: injection().quote, new: injection().suggestion };
const GATE = ['--fail-on', 'major'];

const onDisk = (box, path) => readFileSync(box.path('workspace', path), 'utf8');
const withToken = (box) => ({ env: { GH_TOKEN: TOKEN, GITHUB_API_URL: `${box.github.url}/api/v3` } });

async function json(box, args, options) {
  const run = await proofmark(box, [...args, '--format', 'json'], options);
  const { findings, status } = JSON.parse(run.stdout);
  return { ...run, status, findings, states: findings.map(({ state }) => state) };
}

/** The sample's finding is on the pull request, and the clone has that as its origin. Gives its id. */
async function cloneOfReviewed(box) {
  const id = await reviewed(box);
  onBranch(box);
  git(box, 'remote', 'add', 'origin', `${box.github.url}/acme/shop.git`);
  return id;
}

test(
  'findings shows what review, dismiss and reopen have left, with no model',
  sandboxed(async (box) => {
    onBranch(box);
    expect(await json(box, ['findings'])).toMatchObject({ code: 0, status: 'skipped', calls: [] });
    const [{ id }] = (await json(box, ['review'])).findings;
    expect(await proofmark(box, ['findings'])).toMatchObject({
      code: 0,
      calls: [],
      stdout: expect.stringContaining(id),
    });
    expect(await proofmark(box, ['reopen', id, 'pm-000000000000'])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/pm-0+ is not a finding.*Nothing was reopened/),
    });

    await proofmark(box, ['dismiss', id, 'as agreed']);
    expect(await json(box, ['findings', ...GATE])).toMatchObject({ code: 0, states: ['dismissed'] });
    expect(await proofmark(box, ['fix', id])).toMatchObject({
      code: 2,
      calls: [],
      stderr: expect.stringContaining('is dismissed'),
    });
    expect(await proofmark(box, ['fix'])).toMatchObject({
      code: 0,
      calls: [],
      log: expect.stringContaining('nothing to fix'),
    });

    expect(await proofmark(box, ['reopen', id])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Reopened ${id}`),
    });
    expect(await json(box, ['findings', ...GATE])).toMatchObject({ code: 1, calls: [], states: ['open'] });
  }),
);

test(
  'fix keeps the index, uncommitted work and CRLF, and prints only its own diff',
  sandboxed(async (box) => {
    const crlf = (line, top) => checkout(line, top).replaceAll('\n', '\r\n');
    onBranch(box, { ...CHANGE, [EDIT.file]: crlf(BUG) });
    await proofmark(box, ['review']);
    save(box, { [EDIT.file]: crlf(BUG, '// Staged\n') });
    git(box, 'add', '-A');
    save(box, { [EDIT.file]: crlf(BUG, '// Staged\n// Unstaged\n'), 'notes.txt': 'Mine\n' });
    const gitState = () => [git(box, 'rev-parse', 'HEAD'), git(box, 'ls-files', '--stage')];
    const before = gitState();

    box.model.fix = () => fixes([{ ...EDIT, old: `${BUG}\n}`, new: `${FIX}\n}` }]);
    const run = await proofmark(box, ['fix']);
    expect([run.code, run.kinds, gitState()]).toEqual([0, ['fix'], before]);
    expect([onDisk(box, EDIT.file), onDisk(box, 'notes.txt')]).toEqual([
      crlf(FIX, '// Staged\n// Unstaged\n'),
      'Mine\n',
    ]);
    expect(run.stdout.match(/^[+-].*/gm)).toEqual([`--- a/${EDIT.file}`, `+++ b/${EDIT.file}`, `-${BUG}`, `+${FIX}`]);
  }),
);

test(
  'fix edits nothing in a dry run or if the model fails, and exits with 1 if it leaves a finding out',
  sandboxed(async (box) => {
    onBranch(box);
    box.finds([percentBug(), injection()]);
    await proofmark(box, ['review']);
    expect(await proofmark(box, ['fix', '--dry-run'])).toMatchObject({ code: 0, calls: [] });
    box.model.fix = () => ({ status: 400, message: 'Broken' });
    expect(await proofmark(box, ['fix'])).toMatchObject({ code: 2, stderr: expect.stringContaining('Broken') });
    expect(git(box, 'status', '--porcelain')).toBe('');

    box.model.fix = ({ prompt }) => fixes(prompt.includes(injection().summary) ? [QUERY_EDIT] : []);
    const run = await proofmark(box, ['fix']);
    expect([run.code, git(box, 'status', '--porcelain')]).toEqual([1, ` M ${QUERY_EDIT.file}\n`]);
    expect(run.stdout).toMatch(/^Left out pm-\w+: A percentage.*made no edit/m);
  }),
);

test(
  'fix writes through no link and over no ignored file',
  sandboxed(async (box) => {
    onBranch(box);
    commit(box, { '.gitignore': 'local.txt\nbuilt\n' });
    await proofmark(box, ['review']);
    save(box, { 'local.txt': 'Mine\n' });
    box.write('outside/kept.txt', 'Kept\n');
    // Git ignores this link, so only the disk can tell that it is one.
    symlinkSync(box.path('outside'), box.path('workspace/built'), 'junction');
    for (const [file, reason] of [
      ['built/new.txt', 'passes through a link'],
      ['local.txt', 'git ignores'],
    ]) {
      box.model.fix = () => fixes([EDIT, { file, old: '', new: 'New\n' }]);
      expect(await proofmark(box, ['fix'])).toMatchObject({ code: 1, stdout: expect.stringContaining(reason) });
    }
    expect([onDisk(box, EDIT.file), onDisk(box, 'local.txt')]).toEqual([checkout(BUG), 'Mine\n']);
    expect(readdirSync(box.path('outside'))).toEqual(['kept.txt']);
  }),
);

test(
  "--pr shows and fixes a pull request's findings, and writes nothing to GitHub",
  sandboxed(async (box) => {
    const id = await cloneOfReviewed(box);
    // With --repo, no clone is needed.
    const shown = await json(box, ['findings', '--pr', '1', '--repo', 'acme/shop'], { ...withToken(box), cwd: 'home' });
    expect(shown).toMatchObject({ code: 0, calls: [], writes: [], findings: [{ id, state: 'open' }] });

    box.model.fix = () => fixes([EDIT, { file: 'docs/new/coupons.txt', old: '', new: 'Whole percent.\n' }]);
    expect(await proofmark(box, ['fix', id, '--pr', '1'], withToken(box))).toMatchObject({
      code: 0,
      kinds: ['fix'],
      writes: [],
    });
    expect([onDisk(box, EDIT.file), existsSync(box.path('workspace/docs/new/coupons.txt'))]).toEqual([
      checkout(FIX),
      true,
    ]);

    box.push({ 'more.js': 'more();\n' });
    expect(await json(box, ['findings', '--pr', '1'], withToken(box))).toMatchObject({
      code: 2,
      states: ['open'],
      stderr: expect.stringContaining('has no review'),
    });
  }),
);

test(
  "review --pr honours the pull request's dismissal, for that run alone",
  sandboxed(async (box) => {
    const id = await cloneOfReviewed(box);
    const review = (...args) => json(box, ['review', ...GATE, ...args], withToken(box));
    await box.run({}, command(box, `dismiss ${id} as agreed`));
    expect(await review('--pr', '1')).toMatchObject({ code: 0, writes: [], findings: [{ id, state: 'dismissed' }] });
    expect(await review()).toMatchObject({ code: 1, requests: [], states: ['open'] });
    expect(await review('--pr', '1')).toMatchObject({ code: 0, states: ['dismissed'] });

    await box.run({}, command(box, `reopen ${id}`));
    expect(await review('--pr', '1')).toMatchObject({ code: 1, states: ['open'] });
  }),
);
