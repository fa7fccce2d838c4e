import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { workLeftOut } from '../../src/cli/left-out.js';
import { readDiff } from '../../src/git/diff.js';
import { changeOf } from '../../src/git/local-change.js';
import { LocalClone } from '../../src/git/local.js';
import { boxed } from '../harness/box.js';
import { commit, git, onBranch, save } from '../harness/clone.js';
import { gitIn } from '../harness/origin.js';
import { CHANGE } from '../harness/sample.js';
import { hostIn, viewOf } from '../harness/setup.js';

const BRANCH = { kind: 'branch', base: undefined, head: 'HEAD' };
const open = (box, folder = 'workspace') => LocalClone.open(box.path(folder), hostIn(box));

async function changedBy(box, target, folder) {
  const { repository, base, head } = await changeOf(await open(box, folder), target);
  return (await readDiff(repository.git, base, head)).map(({ path }) => path);
}

test(
  'each target holds its own files, and none adds an object to the repository',
  boxed(async (box) => {
    onBranch(box);
    save(box, { 'staged.js': 'a();\n', 'untracked.js': 'b();\n' });
    git(box, 'add', 'staged.js');
    const objects = git(box, 'count-objects');
    expect(await changedBy(box, { kind: 'staged' }, 'workspace/src')).toEqual(['staged.js']);
    expect(await changedBy(box, { kind: 'branch-and-uncommitted', base: 'main' })).toEqual([
      ...Object.keys(CHANGE),
      'staged.js',
      'untracked.js',
    ]);
    expect(git(box, 'count-objects')).toEqual(objects);
  }),
);

test(
  'paths start at the current folder, and can be patterns or deleted files',
  boxed(async (box) => {
    onBranch(box);
    rmSync(box.path('workspace/docs/shipping.txt'));
    const clone = await open(box, 'workspace/src');
    const change = await changeOf(clone, { kind: 'uncommitted' });
    const matching = async (...paths) => [...(await (await clone.scratchIndex()).filesMatching(paths, change))];
    expect(await matching('ch*.js', '../docs/')).toEqual(['docs/shipping.txt', 'src/checkout.js']);
    await expect(matching('checkout.js', 'src')).rejects.toThrow(/^src matches no file/);
  }),
);

test(
  'half a rebase is not the branch, and conflicts cannot be reviewed as staged',
  boxed(async (box) => {
    onBranch(box);
    git(box, 'checkout', '-q', 'main');
    commit(box, { 'src/checkout.js': 'other();\n' });
    expect(() => git(box, 'rebase', 'main', 'topic')).toThrow();
    await expect(changedBy(box, BRANCH)).rejects.toThrow(/rebase/);
    await expect(changedBy(box, { kind: 'branch-and-uncommitted', base: 'main' })).rejects.toThrow(/rebase/);
    await expect(changedBy(box, { kind: 'staged' })).rejects.toThrow(/merge conflicts/);
    expect(await changedBy(box, { ...BRANCH, head: 'topic' })).toEqual(Object.keys(CHANGE));
  }),
);

test(
  'a shallow clone is not compared with its own branch',
  boxed(async (box) => {
    onBranch(box);
    gitIn(box.root, ['clone', '-q', '--depth=1', pathToFileURL(box.path('workspace')).href, 'shallow']);
    await expect(changedBy(box, BRANCH, 'shallow')).rejects.toThrow(/shallow.*origin\/topic.*--base/);
    gitIn(box.path('shallow'), ['commit', '-q', '--allow-empty', '-m', 'More']);
    await expect(changedBy(box, BRANCH, 'shallow')).rejects.toThrow(/the branch itself/);
  }),
);

test(
  'a repository with no commits is told what it can review',
  boxed(async (box) => {
    git(box, 'init', '-q');
    save(box, { 'a.js': 'a();\n' });
    git(box, 'add', '-A');
    await expect(changedBy(box, BRANCH)).rejects.toThrow(/no commits yet.*--staged/);
    expect(await changedBy(box, { kind: 'staged' })).toEqual(['a.js']);
  }),
);

test(
  'during a merge, staged work is the resolution, with any marker that was left in',
  boxed(async (box) => {
    const file = (top, end) => `${top}\n${'same\n'.repeat(10)}${end}\n`;
    git(box, 'init', '-q', '-b', 'main');
    commit(box, { 'a.js': file('old', 'old') });
    git(box, 'branch', 'topic');
    commit(box, { 'a.js': file('theirs', 'clean'), 'brought.js': 'a();\n' });
    git(box, 'checkout', '-q', 'topic');
    commit(box, { 'a.js': file('ours', 'old') });
    expect(() => git(box, 'merge', 'main')).toThrow();
    const added = async () => {
      git(box, 'add', '-A');
      const objects = git(box, 'count-objects');
      const { repository, base, head } = await changeOf(await open(box), { kind: 'staged' });
      expect(git(box, 'count-objects')).toEqual(objects);
      const lines = (await viewOf(repository, base).diff(base, head)).flatMap(({ hunks }) =>
        hunks.flatMap((hunk) => hunk.lines),
      );
      return lines.filter((line) => line.startsWith('+'));
    };
    expect(await added()).toEqual(['+<<<<<<< HEAD', '+>>>>>>> main']);
    save(box, { 'a.js': file('both', 'clean'), 'extra.js': 'extra\n' });
    expect(await added()).toEqual(['+both', '+extra']);
  }),
);

test(
  'a clean merge of several branches holds no staged work',
  boxed(async (box) => {
    onBranch(box);
    for (const name of ['one', 'two']) {
      git(box, 'checkout', '-qb', name, 'main');
      commit(box, { [name]: `${name}\n` });
    }
    git(box, 'checkout', '-q', 'topic');
    git(box, 'merge', '-q', '--no-commit', 'one', 'two');
    expect(await changedBy(box, { kind: 'staged' })).toEqual([]);
  }),
);

test(
  'work that a review leaves out is found, in files and in submodules',
  boxed(async (box) => {
    onBranch(box);
    save(box, { 'my lib/a.js': 'a();\n' });
    for (const args of [
      ['init', '-q'],
      ['add', '-A'],
      ['commit', '-qm', 'Start'],
    ])
      git(box, '-C', 'my lib', ...args);
    commit(box, {});
    const clone = await open(box, 'workspace/src');
    expect(await workLeftOut(clone, BRANCH, [])).toEqual({ files: [], submodules: [] });
    save(box, { 'my lib/a.js': 'b();\n', 'src/checkout.js': 'c();\n', 'new file.js': 'd();\n' });
    const submodules = ['my lib'];
    expect(await workLeftOut(clone, BRANCH, [])).toEqual({ files: ['src/checkout.js', 'new file.js'], submodules });
    expect(await workLeftOut(clone, BRANCH, ['.'])).toEqual({ files: ['src/checkout.js'], submodules: [] });
    expect(await workLeftOut(clone, { kind: 'uncommitted' }, [])).toEqual({ files: [], submodules });
    expect(await workLeftOut(clone, { ...BRANCH, head: 'main' }, [])).toEqual({ files: [], submodules: [] });
  }),
);

test.each([
  ['a local base lags behind its remote', { 'origin/main': 'new' }, 'main'],
  ["a fork's origin lags behind its upstream", { 'origin/main': 'old', 'upstream/main': 'new' }, undefined],
  ['an upstream lags behind the origin', { 'origin/main': 'new', 'upstream/main': 'old' }, undefined],
])(
  "other people's commits are left out where %s",
  boxed(async (box, _, refs, base) => {
    onBranch(box, { 'theirs.js': 'theirs();\n' });
    for (const [name, age] of Object.entries(refs))
      git(box, 'update-ref', `refs/remotes/${name}`, age === 'new' ? 'HEAD' : 'main');
    commit(box, { 'mine.js': 'mine();\n' });
    expect(await changedBy(box, { ...BRANCH, base })).toEqual(['mine.js']);
  }),
);
