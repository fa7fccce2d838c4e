// A change that raises a dependency may be sound with the new version, and fail with the old one that is still installed.
import { posix } from 'node:path';
import type { LoadedChange } from '../change/load.js';
import type { Suite } from '../settings/test-options.js';
import { parseJson, splitLines } from '../support/text.js';
import type { Language } from '../syntax/language.js';
import type { TestRunner } from './test-runner.js';

interface Need {
  name: string;
  /** The lowest version that will do. */
  version: string;
  /** That of the file which names it. */
  folder: string;
}

interface Ecosystem {
  isManifest: (path: string, suite: Suite) => boolean;
  lowestVersionsIn: (text: string) => [name: string, version: string][];
  /** Prints the installed version of each need in `$1`, with a dash for none. */
  script: (suite: Suite) => string | undefined;
}

const ANSWER = /(?<=^installed: ).*/gm;

const NPM: Ecosystem = {
  isManifest: (path) => posix.basename(path) === 'package.json',
  lowestVersionsIn(text) {
    const { dependencies, devDependencies } = (parseJson(text) ?? {}) as Record<string, object | undefined>;
    return Object.entries({ ...devDependencies, ...dependencies }).flatMap(([name, range]) => {
      const version = /^(?:[~^]|>=)?(\d+(?:\.\d+)*)$/.exec(String(range))?.[1];
      return version ? [[name, version]] : [];
    });
  },
  script: () => `node -e '
    for (const { name, folder } of JSON.parse(process.argv[1])) {
      const homes = require("module").createRequire(path.resolve(folder, "package.json")).resolve.paths(name) ?? [];
      const manifest = homes.map((home) => path.join(home, name, "package.json")).find(fs.existsSync);
      console.log("installed:", manifest ? require(manifest).version : "-");
    }' "$1"`,
};

const PIP: Ecosystem = {
  isManifest: (path, { cwd }) =>
    /^(requirements\.txt|pyproject\.toml|setup\.(py|cfg))$/.test(posix.relative(`/${cwd}`, `/${path}`)),
  lowestVersionsIn: (text) =>
    splitLines(text)
      // After a semicolon comes a condition, which may not hold here.
      .filter((line) => !/^\s*#|;/.test(line))
      .flatMap((line) => [
        ...line.matchAll(/(?:^|["'])\s*([A-Za-z][\w.-]*)(?:\[[\w, -]*\])? *[=>~]= *(\d+(?:\.\d+)*)/g),
      ])
      .map(([, name = '', version = '']) => [name, version]),
  script({ command }) {
    const python = /^[^{]*\bpython[\d.]*(?= -m )/.exec(command)?.[0];
    return (
      python &&
      `cd "./$2" && ${python} -c '
import importlib.metadata, json, sys
for need in json.loads(sys.argv[1]):
    print("installed:", next((each.version for each in importlib.metadata.distributions(name=need["name"])), "-"))' "$1"`
    );
  },
};

/** Go and Cargo build with the versions that the commit names, or not at all. */
const ECOSYSTEMS: Partial<Record<Language, Ecosystem>> = { js: NPM, python: PIP };

/** Why a suite's tests would run with the wrong version of a dependency that the change raises, if they would. */
export async function whyInstallIsOld(
  suite: Suite,
  language: Language | undefined,
  change: LoadedChange,
  runner: TestRunner,
): Promise<string | undefined> {
  const ecosystem = language && ECOSYSTEMS[language];
  const script = ecosystem?.script(suite);
  if (!ecosystem || !script) return undefined;
  const needs = await newNeeds(ecosystem, suite, change);
  if (needs.length === 0) return undefined;
  const installed = (await runner.probe(script, [JSON.stringify(needs), suite.cwd])).output.match(ANSWER) ?? [];
  const [old] = needs.flatMap(({ name, version }, index) => {
    const found = /^\d+(\.\d+)*/.exec(installed[index] ?? '')?.[0];
    return found && isOlder(found, version) ? [`${name} ${version}, and ${found} is installed`] : [];
  });
  return old && `the change needs ${old}. Install this commit's dependencies first.`;
}

async function newNeeds(
  { isManifest, lowestVersionsIn }: Ecosystem,
  suite: Suite,
  { changes, base, head }: LoadedChange,
): Promise<Need[]> {
  const manifests = changes.map(({ path }) => path).filter((path) => isManifest(path, suite));
  const [before, after] = await Promise.all([base.read(manifests), head.read(manifests)]);
  return [...after].flatMap(([path, text]) => {
    const earlier = new Map(lowestVersionsIn(before.get(path) ?? ''));
    return lowestVersionsIn(text)
      .filter(([name, version]) => earlier.get(name) !== version)
      .map(([name, version]) => ({ name, version, folder: posix.dirname(path) }));
  });
}

/** The padding makes 2.1 the same as 2.1.0. */
function isOlder(installed: string, needed: string): boolean {
  const padded = (version: string): string => `${version}.0.0.0`.split('.', 4).join('.');
  return padded(installed).localeCompare(padded(needed), 'en', { numeric: true }) < 0;
}
