import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { foldersOf } from '../git/paths.js';
import type { TestOptions } from '../settings/test-options.js';
import { type Environment, pick } from '../support/environment.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { unique } from '../support/lists.js';
import { splitLines } from '../support/text.js';
import { CREDENTIALS, find, isInstalled, LOCKED_FOLDER, namedAnyOf } from './credentials.js';
import { CACHE_VARIABLES, cachesOf, isFolder, pythonOf, toolchainAt } from './toolchains.js';

/** All of the machine that a test gets. */
export interface Surroundings {
  workspace: string;
  /** An empty folder stands at the real one's path, so that tools find their caches where they look. */
  home: string;
  readOnly: string[];
  /** What lies inside those, and must look empty. */
  masked: string[];
  /** Caches, and the folders of `test-paths`. A test may write to them, and its writes are dropped. */
  borrowed: string[];
  variables: Record<string, string>;
  user: { uid: number; gid: number };
}

interface Place extends Pick<Host, 'env' | 'scratch' | 'signal' | 'log'> {
  workspace: string;
  /** The virtual environments in the workspace. */
  environments: string[];
}

const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
const SYSTEM_SETTINGS =
  `alternatives ld.so.cache ld.so.conf ld.so.conf.d passwd group hosts nsswitch.conf localtime timezone
  os-release protocols services mime.types fonts ssl/certs ssl/openssl.cnf maven php`.split(/\s+/);
const VERSIONED_SETTINGS = /^(java-|python3)/;
const HARMLESS =
  /^(PATH|USER|LOGNAME|LANG|LC_ALL|TZ|LD_LIBRARY_PATH|JAVA_HOME|GOROOT|CC|CXX|CGO_ENABLED|VIRTUAL_ENV|CONDA_PREFIX|PNPM_HOME|PYENV_(ROOT|VERSION)|RUSTUP_TOOLCHAIN)$/;
/** These make a tool fail at once, where it would wait for the network. */
const OFFLINE = {
  npm_config_offline: 'true',
  COREPACK_ENABLE_NETWORK: '0',
  UV_OFFLINE: '1',
  GOPROXY: 'off',
  GOTOOLCHAIN: 'local',
  CARGO_NET_OFFLINE: 'true',
};
const SEARCHED_DEPTH = '3';

const holds = (folder: string, path: string): boolean => `${path}/`.startsWith(folder === '/' ? '/' : `${folder}/`);
const outermost = (all: string[]): string[] =>
  unique(all).filter((path) => !all.some((other) => other !== path && holds(other, path)));

export async function surroundingsOf(options: TestOptions, place: Place): Promise<Surroundings> {
  const { workspace, env } = place;
  const home = env.HOME && isAbsolute(env.HOME) && env.HOME !== '/' ? resolve(env.HOME) : '/home/test';
  const privateFolders = privateFoldersOf(home, place);
  const isTooWide = (path: string): boolean =>
    [...privateFolders, workspace, '/run', '/etc'].some((each) => holds(realpathSync(path), each)) ||
    /^\/(proc|sys|dev)(\/|$)/.test(realpathSync(path));
  // A test has the workspace already, without its secrets.
  const isOutside = (path: string): boolean => !holds(workspace, realpathSync(path)) && !holds(workspace, path);
  const mayShow = (path: string): boolean => existsSync(path) && !isTooWide(path) && isOutside(path);
  const isShownAnyway = (path: string): boolean =>
    holds('/etc', path) ||
    (SYSTEM_FOLDERS.some((each) => holds(each, path)) && !privateFolders.some((each) => holds(each, path)));

  const asked = askedFolders(options, home, place, isTooWide).filter(isOutside);
  mustHaveNoMounts([workspace, ...asked]);
  const borrowed = outermost([...asked, ...cachesOf(env, home).filter((path) => mayShow(path) && !mountInside(path))]);
  const programs = [
    ...programFolders(options, env).filter(mayShow).flatMap(toolchainAt),
    ...place.environments.flatMap(pythonOf),
  ];
  const toolchains = outermost(programs.filter((path) => mayShow(path) && !isShownAnyway(path)));
  const toolCache = [env.RUNNER_TOOL_CACHE ?? ''].filter((path) => isAbsolute(path) && mayShow(path));
  const settings = [...SYSTEM_SETTINGS, ...readdirSync('/etc').filter((name) => VERSIONED_SETTINGS.test(name))];
  return {
    ...{ workspace, home, borrowed },
    readOnly: [
      ...SYSTEM_FOLDERS,
      ...outermost([...toolchains, ...toolCache]),
      ...settings.map((name) => `/etc/${name}`),
    ],
    masked: [
      ...privateFolders.filter((path) => holds('/usr', path) && path !== home),
      ...(await secretsIn(toolchains, place)),
    ],
    variables: variablesOf(options, home, place),
    user: { uid: process.getuid?.() ?? 0, gid: process.getgid?.() ?? 0 },
  };
}

/** The folders with the job's secrets. A runner's own is the one that holds its registration. */
function privateFoldersOf(home: string, { env, scratch, workspace }: Place): string[] {
  const own = [home, scratch, env.RUNNER_TEMP ?? scratch];
  const runners = [...own, workspace]
    .flatMap(foldersOf)
    .filter((path) => path && ['.runner', '.credentials'].some((name) => existsSync(join(path, name))));
  return unique([...own, ...runners].filter(isFolder).map((path) => realpathSync(path)));
}

function askedFolders(
  { paths }: TestOptions,
  home: string,
  { workspace, log }: Place,
  isTooWide: (path: string) => boolean,
): string[] {
  return paths.flatMap((written) => {
    const path = resolve(
      workspace,
      written.replace(/^(~|\$HOME)(?=\/|$)/, () => home),
    );
    if (!isFolder(path))
      log.warn(`test-paths has ${written}, which is not a folder on this machine, so it is left out.`);
    else if (isTooWide(path))
      throw new Problem(
        `test-paths has ${written}, which would show the job's secrets to a test. Name a folder inside it.`,
      );
    return isFolder(path) ? [path] : [];
  });
}

function programFolders({ ports }: TestOptions, env: Environment): string[] {
  const roots = [env.JAVA_HOME, env.GOROOT, env.VIRTUAL_ENV].flatMap((root) => (root ? [join(root, 'bin')] : []));
  const forRelay = ports.length > 0 ? [dirname(process.execPath)] : [];
  // The links in the system's own folders stay inside those.
  return [...(env.PATH ?? '').split(':'), ...roots, ...forRelay]
    .filter((path) => isAbsolute(path) && !/^(\/usr)?\/s?bin\/?$/.test(path))
    .map((path) => resolve(path));
}

async function secretsIn(toolchains: string[], { signal }: Place): Promise<string[]> {
  const folders = toolchains.filter(isFolder);
  if (folders.length === 0) return [];
  const tests = [
    '(',
    ...namedAnyOf(CREDENTIALS),
    '-o',
    '-type',
    's',
    ')',
    '-prune',
    '-print0',
    '-o',
    ...LOCKED_FOLDER,
    '-prune',
  ];
  const found = await find('/', ['-H', ...folders, '-mindepth', '1', '-maxdepth', SEARCHED_DEPTH, ...tests], signal);
  const isShown = (path: string): boolean => folders.some((folder) => holds(folder, path));
  // A mount cannot cover a link, only what it leads to.
  return found
    .filter((path) => !isInstalled(path) && existsSync(path))
    .map((path) => (lstatSync(path).isSymbolicLink() ? realpathSync(path) : path))
    .filter(isShown);
}

function variablesOf({ variables }: TestOptions, home: string, { env, log }: Place): Record<string, string> {
  for (const name of variables) if (env[name] === undefined) log.warn(`test-env has ${name}, which is not set.`);
  const names = [...CACHE_VARIABLES.filter((name) => isFolder(env[name] ?? '')), ...variables];
  const lent = names.flatMap((name): [string, string][] => (env[name] === undefined ? [] : [[name, env[name]]]));
  return {
    ...{ LANG: 'C.UTF-8', CI: 'true', NO_COLOR: '1', PYTHONUNBUFFERED: '1', ...OFFLINE },
    ...pick(env, HARMLESS),
    ...Object.fromEntries(lent),
    ...{ HOME: home, TMPDIR: '/tmp' },
  };
}

function mountInside(folder: string): string | undefined {
  const real = realpathSync(folder);
  return splitLines(readFileSync('/proc/self/mountinfo', 'utf8'))
    .map((line) =>
      (line.split(' ')[4] ?? '').replace(/\\(\d{3})/g, (_, code: string) => String.fromCharCode(parseInt(code, 8))),
    )
    .find((path) => path !== real && holds(real, path));
}

/** The kernel refuses an overlay of such a folder, with an error that says nothing. */
function mustHaveNoMounts(folders: string[]): void {
  for (const folder of folders) {
    const mount = mountInside(folder);
    if (mount)
      throw new Problem(
        `${mount} is a mount inside ${folder}, which the sandbox cannot lay its files over. Mount it elsewhere, or copy its files in.`,
      );
  }
}
