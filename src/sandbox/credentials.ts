import { execFile } from 'node:child_process';
import { Problem } from '../support/errors.js';
import { clip, squeeze } from '../support/text.js';
import { PROGRAM_PATH } from './sandbox.js';

/** The names of files and folders that usually hold credentials, as `find -name` takes them. */
export const CREDENTIALS =
  `.git .git-credentials .env* *.env .dev.vars* .npmrc .netrc .pypirc .pgpass .vault-token .terraformrc
  .aws .azure .docker .gnupg .kube .ssh id_rsa id_dsa id_ecdsa id_ed25519 master.key *.tfstate *.tfstate.* *.tfvars
  gha-creds-*.json credentials.json .credentials* credentials.toml service-account*.json settings.local.json`.split(
    /\s+/,
  );

/** Private keys, in a workspace. A toolchain keeps its public certificates under such names. */
export const KEY_FILES = ['*.pem', '*.key', '*.p12', '*.pfx'];

const INSTALLED = /(^|\/)(node_modules\/(\.pnpm\/|\.store\/|[^./][^/]*\/)|(site|dist)-packages\/|vendor\/bundle\/)/;

/** Whether a path lies inside an installed package, which stays whole. */
export const isInstalled = (path: string): boolean => INSTALLED.test(path) && !path.endsWith('/.git');

export const namedAnyOf = (names: string[]): string[] => [
  '(',
  '-false',
  ...names.flatMap((name) => ['-o', '-name', name]),
  ')',
];

/** Runs `find`, which walks a gigabyte of dependencies several times as fast as Node. Its records must end with NUL. */
export function find(cwd: string, args: string[], signal: AbortSignal): Promise<string[]> {
  return new Promise((resolve, reject) => {
    execFile('find', args, { cwd, env: { PATH: PROGRAM_PATH }, signal, maxBuffer: Infinity }, (error, stdout) => {
      if (!error) resolve(stdout.split('\0').filter(Boolean));
      else if (signal.aborted) reject(signal.reason as Error);
      else reject(new Problem(`The sandbox could not search for secrets. ${clip(squeeze(error.message), 600)}`));
    });
  });
}

/** What `find` cannot enter, no test can. */
export const LOCKED_FOLDER = ['-type', 'd', '(', '!', '-readable', '-o', '!', '-executable', ')'];
