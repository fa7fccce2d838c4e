import { posix } from 'node:path';
import { isTest } from '../../change/order.js';
import { foldersOf } from '../../git/paths.js';
import { memoized, unique } from '../../support/lists.js';
import { parseJson, shellWord } from '../../support/text.js';
import { languageOf } from '../../syntax/language.js';
import { runnerCommand } from './js-runners.js';
import { depthOf, type Detected, Project, runIn, suiteIn } from './project.js';

/** The fields of package.json that tell how it is tested. */
interface Manifest {
  name?: string;
  packageManager?: string;
  devEngines?: unknown;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  main?: unknown;
  module?: unknown;
  exports?: unknown;
}

type Manager = 'npm' | 'pnpm' | 'yarn' | 'yarn berry';

const LOCK_FILES = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', 'yarn.lock', 'package-lock.json', 'npm-shrinkwrap.json'];
const TESTS_LOOKED_AT = 30;
const PNPM_BY_LOCK_FORMAT: Record<string, number> = { 5: 7, 6: 8 };

// No install runs a package's scripts, since the job holds the model's key.
const INSTALLS: Record<Manager, string> = {
  npm: 'npm ci --ignore-scripts',
  pnpm: 'pnpm install --frozen-lockfile --ignore-scripts',
  yarn: 'yarn install --frozen-lockfile --ignore-scripts',
  'yarn berry': 'yarn install --immutable --mode=skip-build',
};
const BUILDS: Record<Manager, (folder: string) => string> = {
  npm: (folder) => `npm run build --prefix ${folder}`,
  pnpm: (folder) => `pnpm --dir ${folder} run build`,
  yarn: (folder) => `yarn --cwd ${folder} run build`,
  'yarn berry': (folder) => `yarn --cwd ${folder} run build`,
};

export function detectJavaScript(project: Project): Detected {
  const packages = new Packages(project);
  const folders = packages.folders.filter((folder) => packages.commandOf(folder));
  const tested = project.withTests(folders, (path) => languageOf(path) === 'js' && isTest(path));
  const suites = tested.map(([folder, tests]) => {
    const build = packages.buildFor(folder, tests);
    return suiteIn(folder, '', { ...(build && { build }), command: packages.commandOf(folder) ?? '' });
  });
  const roots = unique(tested.map(([folder]) => packages.rootOf(folder)));
  const versionFile = ['', ...roots]
    .flatMap((root) => ['.nvmrc', '.node-version'].map((name) => posix.join(root, name)))
    .find((path) => project.has('', path));
  const node = {
    uses: 'actions/setup-node@v6',
    with: {
      ...(versionFile ? { 'node-version-file': versionFile } : { 'node-version': '24' }),
      'package-manager-cache': false,
    },
  };
  return {
    suites,
    steps: roots.length > 0 ? [node, ...roots.map((root) => runIn(root, packages.installOf(root)))] : [],
  };
}

class Packages {
  readonly folders: string[];
  private readonly manifestOf = memoized(
    (folder: string) => (parseJson(this.project.read(folder, 'package.json')) ?? {}) as Manifest,
  );

  constructor(private readonly project: Project) {
    this.folders = project.foldersWith(/^package\.json$/);
  }

  /** Where its dependencies are installed from. */
  rootOf(folder: string): string {
    const workspace = ['', ...foldersOf(folder)].find((each) => 'workspaces' in this.manifestOf(each));
    return this.project.above(folder, ...LOCK_FILES) ?? workspace ?? folder;
  }

  installOf(root: string): string {
    const manager = this.managerOf(root);
    const isLocked = LOCK_FILES.some((name) => name !== 'pnpm-workspace.yaml' && this.project.has(root, name));
    const install = isLocked
      ? INSTALLS[manager]
      : INSTALLS[manager].replace(' ci', ' install').replace(/ --(frozen-lockfile|immutable)/, '');
    if (this.manifestOf(root).packageManager && manager !== 'npm')
      return `npm install --global --force corepack\ncorepack enable\n${install}`;
    const format = /^lockfileVersion: '?(\d+)/.exec(this.project.read(root, 'pnpm-lock.yaml'))?.[1] ?? '';
    return manager === 'pnpm' ? `npm install --global pnpm@${PNPM_BY_LOCK_FORMAT[format] ?? 10}\n${install}` : install;
  }

  commandOf(folder: string): string | undefined {
    const manifest = this.manifestOf(folder);
    const own = { ...manifest.dependencies, ...manifest.devDependencies };
    const signs = [
      ...Object.keys(own),
      ...this.project.namesIn(folder).flatMap((name) => /^(\w+)\.config\./.exec(name)?.[1] ?? []),
    ];
    const root = this.rootOf(folder);
    const manager = this.managerOf(root);
    // npx finds a program that any of the others has installed, and needs none of them in the sandbox.
    const start = (program: string): string =>
      manager === 'yarn berry'
        ? `yarn run ${program in own ? '' : '-T '}${program}`
        : `${manager === 'pnpm' && this.manifestOf(root).devEngines ? 'pnpm exec' : 'npx'} ${program}`;
    return runnerCommand(manifest.scripts ?? {}, signs, start);
  }

  /** Builds each package whose output these tests load, after those that it needs itself. */
  buildFor(folder: string, tests: string[]): string | undefined {
    const root = this.rootOf(folder);
    const inside = this.folders.filter(
      (each) => tests.some((test) => test.startsWith(`${each}/`)) && depthOf(each) > depthOf(folder),
    );
    const needed = unique([folder, ...inside].flatMap((each) => this.dependenciesOf(each, root, [each])));
    const built = [
      ...needed.filter((each) => this.outputOf(each)),
      ...(this.loadsOwnOutput(folder, tests) ? [folder] : []),
    ];
    const build = BUILDS[this.managerOf(root)];
    return (
      unique(built)
        .map((each) => build(shellWord(posix.relative(`/${folder}`, `/${each}`) || '.')))
        .join(' && ') || undefined
    );
  }

  private managerOf(root: string): Manager {
    const named = this.manifestOf(root).packageManager ?? '';
    const uses = (name: string, ...files: string[]): boolean =>
      named ? named.startsWith(`${name}@`) : files.some((file) => this.project.has(root, file));
    if (uses('pnpm', 'pnpm-lock.yaml', 'pnpm-workspace.yaml')) return 'pnpm';
    if (!uses('yarn', 'yarn.lock')) return 'npm';
    return /^yarn@(?!1\.)/.test(named) || this.project.has(root, '.yarnrc.yml') ? 'yarn berry' : 'yarn';
  }

  private dependenciesOf(folder: string, root: string, above: string[]): string[] {
    const { dependencies, devDependencies, peerDependencies } = this.manifestOf(folder);
    const names = Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies });
    const direct = this.folders.filter(
      (each) => names.includes(this.manifestOf(each).name ?? '') && !above.includes(each) && this.rootOf(each) === root,
    );
    // Each package is visited once, so that a dense workspace takes no longer than a plain one.
    above.push(...direct);
    return sortedByNeed([...direct.flatMap((each) => this.dependenciesOf(each, root, above)), ...direct], (each) =>
      this.manifestOf(each),
    );
  }

  /** The file that other packages import, if its build makes that. */
  private outputOf(folder: string): string | undefined {
    const { main, module, exports, scripts } = this.manifestOf(folder);
    const values = JSON.stringify([exports, main, module]).match(/(?<=[:[,]")[^"]+(?="[,\]}])/g) ?? [];
    // An entry may be a pattern or a folder, or leave out its extension.
    const entries = values
      .filter((entry) => /^(\.[cm]?js)?$/.test(posix.extname(entry)))
      .map((entry) => posix.normalize(entry).replace(/\*.*/, ''));
    const isTracked = (entry: string): boolean =>
      this.project.paths.some((path) => path.startsWith(posix.join(folder, entry).replace(/^\.\/?$/, '')));
    return scripts?.build ? entries.find((entry) => !isTracked(entry)) : undefined;
  }

  private loadsOwnOutput(folder: string, tests: string[]): boolean {
    const output = this.outputOf(folder);
    const imports = tests
      .slice(0, TESTS_LOOKED_AT)
      .flatMap((test) => this.project.read(test).match(/(?<=(?:from|require|import)[ (]+['"])[^'"]+/g) ?? []);
    const isOutput = (name: string): boolean =>
      /^[./]+$/.test(name) ||
      name === this.manifestOf(folder).name ||
      name.replace(/^(\.\.?\/)+/, '').split('/')[0] === output?.split('/')[0];
    return output !== undefined && imports.some(isOutput);
  }
}

/** Each package comes after those that it depends on. A cycle keeps its order. */
function sortedByNeed(folders: string[], manifestOf: (folder: string) => Manifest): string[] {
  const [left, sorted]: [string[], string[]] = [unique(folders), []];
  const waits = (folder: string): boolean => {
    const { dependencies, devDependencies } = manifestOf(folder);
    return left.some(
      (other) => other !== folder && (manifestOf(other).name ?? '') in { ...dependencies, ...devDependencies },
    );
  };
  while (left.length > 0)
    sorted.push(
      ...left.splice(
        Math.max(
          0,
          left.findIndex((folder) => !waits(folder)),
        ),
        1,
      ),
    );
  return sorted;
}
