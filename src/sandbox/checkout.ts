import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { Git } from '../git/git.js';
import { NO_HELPERS } from '../git/scratch-index.js';
import { Snapshot } from '../git/snapshot.js';
import { SUBMODULE_MODE } from '../git/tree.js';
import { type Environment, pick, SYSTEM } from '../support/environment.js';
import { Problem } from '../support/errors.js';
import { unique } from '../support/lists.js';
import { CREDENTIALS, find, isInstalled, KEY_FILES, LOCKED_FOLDER, namedAnyOf } from './credentials.js';
import { VENV_SIGN } from './toolchains.js';
import { withheldOnDisk } from './withheld-files.js';

/** What the workspace holds. It is read once for a job. */
export interface Checkout {
  /** Each tracked file, with its mode and content id if the file on disk is known to be that. */
  tracked: Map<string, string | undefined>;
  /** What no test may see, unless the commit has it. */
  secret: string[];
  /** The never-send files on disk, which git need not track. */
  withheld: string[];
  /** The folders of the virtual environments that were made in it. */
  environments: string[];
}

// A record of `git ls-files -v --stage`. Only the tag H at stage 0 means that git watches the file.
const RECORD = /^(\S) (\d+) (\w+) (\d)\t([^]+)$/;

const gitIn = (workspace: string, env: Environment, signal: AbortSignal): Git =>
  new Git(workspace, { ...pick(env, SYSTEM), GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '1' }, signal).withConfig({
    ...NO_HELPERS,
    'safe.directory': realpathSync(workspace),
  });

export async function untrackedIn(
  folders: string[],
  workspace: string,
  env: Environment,
  signal: AbortSignal,
): Promise<string[]> {
  const present = folders.filter((folder) => existsSync(join(workspace, folder)));
  if (present.length === 0) return [];
  const listing = await gitIn(workspace, env, signal).run('ls-files', '--others', '-z', '--', ...present);
  return listing.split('\0').filter(Boolean);
}

export async function readCheckout(
  workspace: string,
  env: Environment,
  signal: AbortSignal,
  head: Snapshot,
): Promise<Checkout> {
  const git = gitIn(workspace, env, signal);
  if ((await git.attempt('rev-parse', '--show-toplevel')) !== workspace)
    throw new Problem(
      "Tests need a checkout at the root of the workspace. Add actions/checkout before this step, and install the project's dependencies.",
    );
  const [listing, edited, found, withheld] = await Promise.all([
    git.run('ls-files', '-v', '--stage', '-z'),
    git.run('diff-files', '--name-only', '--ignore-submodules', '-z'),
    find(
      workspace,
      [
        '.',
        '(',
        ...namedAnyOf([...CREDENTIALS, ...KEY_FILES, VENV_SIGN]),
        '-o',
        ...LOCKED_FOLDER,
        ')',
        '-prune',
        '-printf',
        '%P\\0',
      ],
      signal,
    ),
    head.withheld.isInUse ? withheldOnDisk(workspace, head, signal) : [],
  ]);
  const tracked: Checkout['tracked'] = new Map();
  for (const record of listing.split('\0')) {
    const [, tag, mode = '', oid = '', stage, path] = RECORD.exec(record) ?? [];
    if (path && mode !== SUBMODULE_MODE) tracked.set(path, tag === 'H' && stage === '0' ? `${mode} ${oid}` : undefined);
  }
  for (const path of edited.split('\0')) if (tracked.has(path)) tracked.set(path, undefined);
  // A virtual environment may be named .env.
  const signs = found.map((path) => (basename(path) === VENV_SIGN ? path : `${path}/${VENV_SIGN}`));
  const environments = signs.filter((sign) => !tracked.has(sign) && existsSync(join(workspace, sign))).map(dirname);
  const secret = found.filter(
    (path) => basename(path) !== VENV_SIGN && !environments.includes(path) && !isInstalled(path),
  );
  const targets = secret.flatMap((path) => linkedFile(workspace, path));
  return {
    tracked,
    secret: unique([...secret, ...targets]),
    withheld,
    environments: environments.map((path) => join(workspace, path)),
  };
}

/** The file in the workspace that a secret's name leads to, which is another one if that name is a link. */
function linkedFile(workspace: string, path: string): string[] {
  const real = existsSync(join(workspace, path)) ? realpathSync(join(workspace, path)) : '';
  return real.startsWith(`${workspace}/`) && statSync(real).isFile() ? [relative(workspace, real)] : [];
}
