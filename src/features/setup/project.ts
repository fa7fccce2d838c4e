import { posix } from 'node:path';
import { isTest } from '../../change/order.js';
import { foldersOf } from '../../git/paths.js';
import type { WrittenSuite } from '../../settings/test-options.js';
import { compareText, groupBy, unique } from '../../support/lists.js';
import { languageOf } from '../../syntax/language.js';

/** One step of a workflow. */
export interface WorkflowStep {
  uses?: string;
  with?: Record<string, string | boolean>;
  run?: string;
  'working-directory'?: string;
}

/** What one language's tests need. */
export interface Detected {
  suites: WrittenSuite[];
  steps: WorkflowStep[];
}

/** Projects in these folders are shown or tested, and are not the team's own. */
const NOT_OWN =
  /(^|\/)(node_modules|vendor|third_party|(__)?fixtures?(__)?|testdata|examples?|(?<!packages\/)templates?|playgrounds?|benchmarks?|fuzz)\//;

/** The files of a working tree that git does not ignore. A folder is '' for the root, and has no slash at its end. */
export class Project {
  readonly paths: string[];
  private readonly known: Set<string>;

  constructor(
    paths: string[],
    private readonly readText: (path: string) => string,
  ) {
    this.known = new Set(paths);
    this.paths = paths.filter((path) => !NOT_OWN.test(path));
  }

  has(folder: string, name: string): boolean {
    return this.known.has(posix.join(folder, name));
  }

  /** Empty for a file that is not there. */
  read(folder: string, name = ''): string {
    return this.has(folder, name) ? this.readText(posix.join(folder, name)) : '';
  }

  /** The folders that hold a file of this name, the deepest first. */
  foldersWith(name: RegExp): string[] {
    const folders = this.paths.filter((path) => name.test(posix.basename(path))).map(folderOf);
    return unique(folders).sort((a, b) => depthOf(b) - depthOf(a) || compareText(a, b));
  }

  namesIn(folder: string): string[] {
    return this.paths.filter((path) => folderOf(path) === folder).map((path) => posix.basename(path));
  }

  /** This folder or the nearest above it that has one of these files. */
  above(folder: string, ...names: string[]): string | undefined {
    return ['', ...foldersOf(`${folder}/.`)].findLast((each) => names.some((name) => this.has(each, name)));
  }

  /**
   * Each folder with the tests that lie in no deeper one. A folder with none is left out, since nothing could check its
   * suite, unless the project has no test at all.
   */
  withTests(folders: string[], isOwnTest: (path: string) => boolean): [folder: string, tests: string[]][] {
    const tests = groupBy(this.paths.filter(isOwnTest), (path) =>
      folders.find((folder) => !folder || path.startsWith(`${folder}/`)),
    );
    const all = folders.map((folder): [string, string[]] => [folder, tests.get(folder) ?? []]);
    return this.paths.some((path) => isTest(path) && languageOf(path)) ? all.filter(([, own]) => own.length > 0) : all;
  }
}

const folderOf = (path: string): string => foldersOf(path).at(-1) ?? '';
export const depthOf = (folder: string): number => (folder ? folder.split('/').length : 0);

/** A suite for the tests below a folder. `pattern` narrows them, as in .gitignore. */
export function suiteIn(
  folder: string,
  pattern: string,
  commands: Pick<WrittenSuite, 'build' | 'command'>,
): WrittenSuite {
  const path = `${folder ? `/${folder.replace(/[[\]{}]/g, '\\$&')}` : ''}/${pattern}`.replace(/^\/\*\*\//, '');
  return { ...(path !== '/' && { paths: [path] }), ...(folder && { cwd: folder }), ...commands };
}

export const runIn = (folder: string, run: string): WorkflowStep => ({
  run,
  ...(folder && { 'working-directory': folder }),
});
