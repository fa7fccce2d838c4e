import { posix } from 'node:path';
import type { LoadedChange } from '../change/load.js';
import { isTest, stemOf } from '../change/order.js';
import { foldersOf, isPlainFile } from '../git/paths.js';
import { namedAsBinary } from '../git/tree.js';
import type { Suite } from '../settings/test-options.js';
import { unique } from '../support/lists.js';
import { type Language, languageOf } from '../syntax/language.js';
import { TestRunner } from './test-runner.js';

/** Code that tests are looked for. */
export interface Subject {
  file: string;
  /** Code whose names a fitting test would use. */
  quote?: string;
}

export interface TeamTest {
  path: string;
  text: string;
  /** It names the file among its imports, or is named after it. */
  isAbout: boolean;
}

const NAMED_AS_TEST = /[._-](test|spec)s?\.[^.]+$|^test[_.-]|[a-z]Tests?\.\w+$/;
const SUPPORT =
  /(^|\/)(fixtures?|__fixtures__|testdata|samples|snapshots|__snapshots__|__mocks__|node_modules|helpers?|support|harness|common)\/|(^|\/)(_|conftest\.|setup|helpers?\.|utils?\.|common\.|mod\.rs)|\.d\.ts$|\.config\./;
const DATA = /\.(snap|json|ya?ml|toml|ini|cfg|xml|md|txt|csv|html|css|map|lock|pyc|sql|out|golden)$/;
const IMPORT_LINE = /^.*\b(import|require|from|use|include|source|load)\b.*$/gm;
const MAX_READ = 120;
const MAX_TEST_BYTES = 300_000;
const SHORT_TEST_BYTES = 6000;

/** The language that a known runner takes. Any other command may take any. */
const RUNNER_LANGUAGES: [RegExp, Language][] = [
  [/\b(pytest|unittest)\b/, 'python'],
  [/\bgo test\b/, 'go'],
  [/\bcargo\b/, 'rust'],
  [/\b(vitest|jest|mocha|ava)\b|\bnode\b.* --test\b/, 'js'],
];

export const isNamedAsTest = (path: string): boolean => NAMED_AS_TEST.test(posix.basename(path));
const kindOf = (path: string): string => languageOf(path) ?? posix.extname(path);
/** The name by which other files import this one. */
const moduleName = (file: string): string =>
  /^(index|__init__|mod|lib|main)$/.test(stemOf(file))
    ? posix.basename(posix.dirname(file)).toLowerCase()
    : stemOf(file);

/** The tests that the team has on the head, and that one of its suites runs. */
export class TeamTests {
  private listed: string[] | undefined;

  constructor(
    private readonly runner: TestRunner,
    private readonly change: LoadedChange,
  ) {}

  get all(): string[] {
    return (this.listed ??= this.list());
  }

  /** Those that the change adds or edits. */
  get changed(): string[] {
    const paths = new Set(this.change.changes.map(({ path }) => path));
    return this.all.filter((path) => paths.has(path));
  }

  /** The best first. A test counts for more if the change touches it, if it imports the code and uses its names, and if it lies close. */
  async nearest({ file, quote = '' }: Subject, suite?: Suite): Promise<TeamTest[]> {
    const { head, headFiles, digestOf } = this.change;
    const [folders, name] = [foldersOf(file), moduleName(file)];
    const byPath = (test: string): number =>
      Number(kindOf(test) === kindOf(file)) * 1000 +
      Number(isNamedAsTest(test)) * 100 +
      Number(stemOf(test) === name) * 40 +
      Number(digestOf(test) !== '') * 70 +
      folders.filter((folder) => test.startsWith(`${folder}/`)).length * 15 +
      Number((headFiles.get(test)?.size ?? Infinity) <= SHORT_TEST_BYTES);
    const candidates = bestFirst(
      this.all.filter((test) => !suite || this.runner.suiteOf(test) === suite),
      byPath,
    );
    const names = unique(quote.match(/[A-Za-z_]\w{3,}(?=\()/g) ?? []);
    const tests = [...(await head.read(candidates.slice(0, MAX_READ)))].map(([path, text]) => {
      const imported =
        text
          .match(IMPORT_LINE)
          ?.join('\n')
          .toLowerCase()
          .split(/[^\w-]+/) ?? [];
      return {
        path,
        text,
        isAbout: kindOf(path) === kindOf(file) && (imported.includes(name) || stemOf(path) === name),
      };
    });
    const uses = (text: string): number => Math.min(3, names.filter((each) => text.includes(each)).length);
    return bestFirst(tests, ({ path, text, isAbout }) => byPath(path) + Number(isAbout) * 60 + uses(text) * 20);
  }

  /** The suite in which a test of this code would go. Undefined where nothing tells. */
  async suiteFor(subject: Subject): Promise<Suite | undefined> {
    const own = this.runner.suiteOf(subject.file);
    if (own && (own.paths.length > 0 || this.runner.suites.length === 1)) return own;
    const [near] = await this.nearest(subject);
    return near && (!own || kindOf(near.path) === kindOf(subject.file)) ? this.runner.suiteOf(near.path) : own;
  }

  private list(): string[] {
    const { head, headFiles } = this.change;
    const mayRun = (path: string): boolean => {
      const suite = this.runner.suiteOf(path);
      const language = RUNNER_LANGUAGES.find(([runner]) => runner.test(suite?.command ?? ''))?.[1];
      return suite !== undefined && (!language || language === languageOf(path));
    };
    const tests = [...headFiles]
      .filter(
        ([path, entry]) =>
          isTest(path) &&
          isPlainFile(entry) &&
          entry.size > 0 &&
          (entry.size <= MAX_TEST_BYTES || entry.size === Infinity),
      )
      .map(([path]) => path)
      .filter((path) => !DATA.test(path) && !namedAsBinary(path) && !head.withholds(path) && mayRun(path))
      .filter((path) =>
        isNamedAsTest(path)
          ? !/(^|\/)(fixtures|testdata|node_modules)\//.test(path)
          : languageOf(path) && !SUPPORT.test(path),
      );
    // Where a suite's tests are named as such, the other files in its folders support them.
    const named = new Set(tests.filter(isNamedAsTest).map((path) => this.runner.suiteOf(path)));
    return tests.filter(
      (path) => isNamedAsTest(path) || languageOf(path) === 'rust' || !named.has(this.runner.suiteOf(path)),
    );
  }
}

function bestFirst<Item>(items: Item[], scoreOf: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, score: scoreOf(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}
