import { join } from 'node:path';
import { CLAUDE, KEY, ROOT } from './box.js';
import { gitIn } from './origin.js';
import { BASE, CHANGE, percentBug } from './sample.js';

export const git = (box, ...args) => gitIn(box.path('workspace'), args);
export const save = (box, files) =>
  Object.entries(files).forEach(([name, text]) => box.write(`workspace/${name}`, text));
export const proofmark = (
  box,
  args,
  { cwd = 'workspace', env, input, onStart, bin = join(ROOT, 'dist/cli.js') } = {},
) =>
  box.node([bin, '--claude-path', CLAUDE, ...args], {
    cwd: box.path(cwd),
    input,
    onStart,
    env: { ANTHROPIC_API_KEY: KEY, ...env },
  });

export function commit(box, files) {
  save(box, files);
  git(box, 'add', '-A');
  git(box, 'commit', '-qm', 'Apply coupons');
}

export function onBranch(box, change = CHANGE) {
  git(box, 'init', '-q', '-b', 'main');
  commit(box, BASE);
  git(box, 'checkout', '-qb', 'topic');
  commit(box, change);
  box.finds([percentBug()]);
}
