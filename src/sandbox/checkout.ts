import { execFile } from 'node:child_process';
import { Git } from '../git/git.js';
import { NO_HELPERS } from '../git/scratch-index.js';
import type { Snapshot } from '../git/snapshot.js';
import { SUBMODULE_MODE } from '../git/tree.js';
import { type Environment, pick, SYSTEM } from '../support/environment.js';
import { Problem } from '../support/errors.js';
import { clip, squeeze } from '../support/text.js';
import { PROGRAM_PATH } from './launch.js';

/** What the workspace holds. It is read once for a job. */
export interface Checkout {
  /** Each tracked file, with its mode and content id if the file on disk is known to be that. */
  tracked: Map<string, string | undefined>;
  /** What no test may see, unless the commit has it. */
  secret: string[];
  /** The never-send files on disk, which git need not track. */
  withheld: string[];
}

const SECRET_NAMES = ['.git', '.env*', '.npmrc', '.netrc', 'gha-creds-*.json'];
const SECRETS = ['(', ...SECRET_NAMES.flatMap((name) => ['-name', name, '-o']), '-type', 'd', '!', '-readable', ')'];
// A record of `git ls-files -v --stage`. Only the tag H at stage 0 means that git watches the file.
const RECORD = /^(\S) (\d+) (\w+) (\d)\t([^]+)$/;

export async function readCheckout(
  workspace: string,
  env: Environment,
  signal: AbortSignal,
  head: Snapshot,
): Promise<Checkout> {
  const git = new Git(workspace, { ...pick(env, SYSTEM), GIT_OPTIONAL_LOCKS: '0' }, signal).withConfig({
    ...NO_HELPERS,
    'safe.directory': workspace,
  });
  if ((await git.attempt('rev-parse', '--show-toplevel')) !== workspace)
    throw new Problem(
      "test-command needs a checkout at the root of the workspace. Add actions/checkout before this step, and install the project's dependencies.",
    );
  const [listing, edited, secret, files] = await Promise.all([
    git.run('ls-files', '-v', '--stage', '-z'),
    git.run('diff-files', '--name-only', '--ignore-submodules', '-z'),
    find(workspace, [...SECRETS, '-prune'], signal),
    head.withheld.isInUse ? find(workspace, [...SECRETS, '-prune', '-false', '-o', '!', '-type', 'd'], signal) : [],
  ]);
  const tracked: Checkout['tracked'] = new Map();
  for (const record of listing.split('\0')) {
    const [, tag, mode = '', oid = '', stage, path] = RECORD.exec(record) ?? [];
    if (path && mode !== SUBMODULE_MODE) tracked.set(path, tag === 'H' && stage === '0' ? `${mode} ${oid}` : undefined);
  }
  for (const path of edited.split('\0')) if (tracked.has(path)) tracked.set(path, undefined);
  return { tracked, secret, withheld: files.filter(head.withholds) };
}

/** `find` walks a gigabyte of dependencies several times as fast as Node. What it cannot enter, no test can. */
function find(cwd: string, test: string[], signal: AbortSignal): Promise<string[]> {
  const args = ['.', '(', ...test, ')', '-printf', '%P\\0'];
  return new Promise((resolve, reject) => {
    execFile('find', args, { cwd, env: { PATH: PROGRAM_PATH }, signal, maxBuffer: Infinity }, (error, stdout) => {
      if (!error) resolve(stdout.split('\0').filter(Boolean));
      else if (signal.aborted) reject(signal.reason as Error);
      else reject(new Problem(`The workspace could not be searched for secrets. ${clip(squeeze(error.message), 600)}`));
    });
  });
}
