import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import type { Environment } from '../support/environment.js';
import { unique } from '../support/lists.js';

export const VENV_SIGN = 'pyvenv.cfg';

/** A folder that holds one of these is one toolchain, whose programs need all of it. */
const TOOLCHAIN_SIGNS = [
  VENV_SIGN,
  'conda-meta',
  'lib/jvm.cfg',
  'src/runtime',
  'bin/m2.conf',
  'libexec/pyenv',
  'libexec/rbenv',
];
const MAX_LINK_HOPS = 8;

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** What the programs in one folder of PATH need of the machine. */
export function toolchainAt(folder: string): string[] {
  if (!isFolder(folder)) return [];
  const links = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isSymbolicLink());
  const targets = links.flatMap(({ name }) => targetsOf(join(folder, name)));
  // A script that is linked from a project's folder does not bring that folder along.
  const homes = targets.flatMap((path) =>
    basename(dirname(path)) === 'bin' || PACKAGES.test(path) ? [dirname(path)] : [],
  );
  return [...unique([folder, ...homes]).flatMap(withSiblings), ...targets];
}

const PACKAGES = /^.*?\/node_modules(?=\/)/;

function withSiblings(folder: string): string[] {
  const [packages] = PACKAGES.exec(folder) ?? [];
  if (packages) return [packages];
  if (!/^(bin|sbin|shims)$/.test(basename(folder))) return [folder];
  const root = dirname(folder);
  const isOwnRoot = TOOLCHAIN_SIGNS.some((sign) => existsSync(join(root, sign)));
  return [
    folder,
    ...['lib', 'lib64', 'libexec'].map((name) => join(root, name)),
    ...(isOwnRoot ? [root, ...pythonOf(root)] : []),
  ];
}

/** Each step from a link to its program. */
function targetsOf(link: string): string[] {
  const steps: string[] = [];
  if (!existsSync(link) || !statSync(link).isFile() || !(statSync(link).mode & 0o111)) return steps;
  for (
    let path = link;
    steps.length < MAX_LINK_HOPS && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    steps.push(path)
  )
    path = resolve(dirname(path), readlinkSync(path));
  return steps;
}

/** The installation of Python that a virtual environment was made from. */
export function pythonOf(environment: string): string[] {
  const sign = join(environment, VENV_SIGN);
  const home = existsSync(sign) ? /^home *= *(\/.*)$/m.exec(readFileSync(sign, 'utf8'))?.[1] : undefined;
  const programs = [
    ...(home ? [home, dirname(realpathOrSame(join(environment, 'bin/python')))] : []),
    ...targetsOf(join(environment, 'bin/python')).map(dirname),
  ];
  return programs.flatMap((folder) => {
    const lib = join(dirname(folder), 'lib');
    return isFolder(lib) && readdirSync(lib).some((name) => /^(python|pypy)\d/.test(name)) ? [folder, lib] : [];
  });
}

export const realpathOrSame = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

/** The variables that say where a toolchain keeps its files. */
export const CACHE_VARIABLES = ['GOPATH', 'GOMODCACHE', 'GOCACHE', 'CARGO_HOME', 'RUSTUP_HOME', 'COREPACK_HOME'];

/** The caches of packages and compilers. Their parents hold credentials, and are never lent. */
export function cachesOf(env: Environment, home: string): string[] {
  const at = (variable: string, ...usual: string[]): string => env[variable]?.split(':')[0] ?? join(...usual);
  const [cache, cargo] = [at('XDG_CACHE_HOME', home, '.cache'), at('CARGO_HOME', home, '.cargo')];
  return [
    at('GOMODCACHE', at('GOPATH', home, 'go'), 'pkg/mod'),
    at('GOCACHE', cache, 'go-build'),
    ...['registry', 'git'].map((name) => join(cargo, name)),
    at('RUSTUP_HOME', home, '.rustup'),
    at('COREPACK_HOME', cache, 'node/corepack'),
    join(cache, 'pypoetry/virtualenvs'),
    ...[
      '.yarn/berry/cache',
      '.local/share/pnpm/.tools',
      '.m2/repository',
      '.m2/wrapper',
      '.gradle/caches',
      '.gradle/wrapper',
    ].map((path) => join(home, path)),
  ].filter((path) => isAbsolute(path) && isFolder(path));
}
