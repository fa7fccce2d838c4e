import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import type { TestOptions } from '../settings/test-options.js';
import { type Environment, pick } from '../support/environment.js';
import { Problem } from '../support/errors.js';
import { unique } from '../support/lists.js';

/** All of the machine that a test gets. */
export interface Surroundings {
  workspace: string;
  /** An empty folder stands at the real one's path, so that tools find the caches of `test-paths` where they look. */
  home: string;
  readOnly: string[];
  /** The folders of `test-paths`. A test may write to them, and its writes are dropped. */
  borrowed: string[];
  variables: Record<string, string>;
  user: { uid: number; gid: number };
}

const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
const SYSTEM_SETTINGS = `alternatives ld.so.cache ld.so.conf ld.so.conf.d passwd group hosts nsswitch.conf localtime
  os-release protocols services mime.types fonts ssl/certs ssl/openssl.cnf`.split(/\s+/);
const HARMLESS = /^(PATH|LANG|LC_ALL|TZ|LD_LIBRARY_PATH|JAVA_HOME|GOROOT|VIRTUAL_ENV)$/;
/** These make a tool fail at once, where it would wait for the network. */
const OFFLINE = { npm_config_offline: 'true', GOPROXY: 'off', GOTOOLCHAIN: 'local', CARGO_NET_OFFLINE: 'true' };

const holds = (folder: string, path: string): boolean => `${path}/`.startsWith(folder === '/' ? '/' : `${folder}/`);
const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** `warn` is told of what is asked for and is not there. */
export function surroundingsOf(
  { paths, variables }: TestOptions,
  { workspace, scratch, env }: { workspace: string; scratch: string; env: Environment },
  warn: (message: string) => void,
): Surroundings {
  const home = env.HOME && isAbsolute(env.HOME) && env.HOME !== '/' ? resolve(env.HOME) : '/home/test';
  const guarded = [home, workspace, scratch, '/run', '/etc'].filter(existsSync).map((path) => realpathSync(path));
  const isTooWide = (path: string): boolean =>
    guarded.some((each) => holds(realpathSync(path), each)) || /^\/(proc|sys|dev)(\/|$)/.test(realpathSync(path));

  const borrowed = paths.flatMap((written) => {
    const path = resolve(
      workspace,
      written.replace(/^(~|\$HOME)(?=\/|$)/, () => home),
    );
    if (!isFolder(path)) warn(`test-paths has ${written}, which is not a folder on this machine, so it is left out.`);
    else if (isTooWide(path))
      throw new Problem(
        `test-paths has ${written}, which would show the job's secrets to a test. Name a folder inside it.`,
      );
    // A test has the workspace already, without its secrets.
    return isFolder(path) && !holds(workspace, realpathSync(path)) ? [path] : [];
  });
  // A program outside the system's folders often needs the libraries beside its own.
  const programs = [...(env.PATH ?? '').split(':'), env.RUNNER_TOOL_CACHE ?? '']
    .filter((path) => isAbsolute(path))
    .map((path) => resolve(path))
    .flatMap((path) => (basename(path) === 'bin' ? [path, resolve(dirname(path), 'lib')] : [path]))
    .filter((path) => isFolder(path) && !isTooWide(path) && !holds(workspace, realpathSync(path)));
  const folders = unique([...SYSTEM_FOLDERS, ...programs]);
  const outermost = (all: string[]): string[] =>
    all.filter((path) => !all.some((other) => other !== path && holds(other, path)));

  for (const name of variables) if (env[name] === undefined) warn(`test-env has ${name}, which is not set.`);
  const lent = variables.flatMap((name): [string, string][] => (env[name] === undefined ? [] : [[name, env[name]]]));
  return {
    workspace,
    home,
    readOnly: [...outermost(folders), ...SYSTEM_SETTINGS.map((name) => `/etc/${name}`)],
    borrowed: outermost(unique(borrowed)),
    variables: {
      ...{ LANG: 'C.UTF-8', CI: 'true', NO_COLOR: '1', ...OFFLINE },
      ...pick(env, HARMLESS),
      ...Object.fromEntries(lent),
      ...{ HOME: home, TMPDIR: '/tmp' },
    },
    user: { uid: process.getuid?.() ?? 0, gid: process.getgid?.() ?? 0 },
  };
}
