import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { readDiff } from '../../../src/repo/diff.js';
import { changeOf } from '../../../src/repo/local-change.js';
import { LocalClone } from '../../../src/repo/local.js';
import { boxed } from '../../support/box.js';
import { commit, git, onBranch, save } from '../../support/clone.js';
import { gitIn } from '../../support/origin.js';
import { CHANGE } from '../../support/sample.js';
import { hostIn } from '../../support/setup.js';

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
