// A change that raises a dependency may be sound with the new version, and fail with the old one that is still installed.
import { posix } from 'node:path';
import { parse } from 'smol-toml';
import type { LoadedChange } from '../change/load.js';
import { foldersOf } from '../git/paths.js';
import type { Suite } from '../settings/test-options.js';
import { parseJson, splitLines } from '../support/text.js';
import type { Language } from '../syntax/language.js';
import { testScript } from './shell-command.js';
import type { TestRunner } from './test-runner.js';

interface Need {
  name: string;
  /** The lowest version that will do. */
  version: string;
  /** The file that names it. */
  manifest: string;
}

interface OldInstall extends Need {
  installed: string;
}

interface Ecosystem {
  manifests: string[];
  lowestVersionsIn: (text: string, path: string) => [name: string, version: string][];
  /** Prints the installed version of each need in `$5`, with a dash for none. It runs as a test would. */
  command: (suite: Suite) => string | undefined;
}

const ANSWER = /(?<=^installed: ).*/gm;

const NPM: Ecosystem = {
  manifests: ['package.json'],
  lowestVersionsIn(text) {
    const { dependencies, devDependencies } = (parseJson(text) ?? {}) as Record<string, object | undefined>;
    return Object.entries({ ...devDependencies, ...dependencies }).flatMap(([name, range]) => {
      const version = /^(?:[~^]|>=)?(\d+(?:\.\d+)*)$/.exec(String(range))?.[1];
      return version ? [[name, version]] : [];
    });
  },
  command: () => `node -e '
    for (const { name, manifest } of JSON.parse(process.argv[1])) {
      const homes = require("module").createRequire(path.resolve(manifest)).resolve.paths(name) ?? [];
      const found = homes.map((home) => path.join(home, name, "package.json")).find(fs.existsSync);
      console.log("installed:", found ? require(found).version : "-");
    }' "$5"`,
};

function requirementsIn(text: string, path: string): string[] {
  if (!path.endsWith('.toml')) return splitLines(text);
  try {
    return [...((parse(text) as { project?: { dependencies?: unknown[] } }).project?.dependencies ?? [])].map(String);
  } catch {
    return [];
  }
}

const PIP: Ecosystem = {
  manifests: ['requirements.txt', 'pyproject.toml'],
  lowestVersionsIn: (text, path) =>
    requirementsIn(text, path).flatMap((line) => {
      const [, name, version] = /^([A-Za-z][\w.-]*)(?:\[[\w, -]*\])? *[=>~]= *(\d+(?:\.\d+)*)/.exec(line.trim()) ?? [];
      // After a semicolon comes a condition, which may not hold here.
      return name && version && !line.includes(';') ? [[name, version]] : [];
    }),
  command({ command }) {
    const python = /^[^{]*\bpython[\d.]*(?= -m )/.exec(command)?.[0];
    return (
      python &&
      `${python} -c '
import importlib.metadata, json, sys
for need in json.loads(sys.argv[1]):
    print("installed:", next((each.version for each in importlib.metadata.distributions(name=need["name"])), "-"))' "$5"`
    );
  },
};

/** Go and Cargo build with the versions that the commit names, or not at all. */
const ECOSYSTEMS: Partial<Record<Language, Ecosystem>> = { js: NPM, python: PIP };

/** The dependencies that the change raises, and that a suite's tests would find in an older version. */
export async function oldInstallsFor(
  suite: Suite,
  language: Language | undefined,
  change: LoadedChange,
  runner: TestRunner,
): Promise<OldInstall[]> {
  const ecosystem = language && ECOSYSTEMS[language];
  const command = ecosystem?.command(suite);
  const needs = ecosystem && command ? await newNeeds(ecosystem, change) : [];
  if (!command || needs.length === 0) return [];
  const asked = needs.map(({ name, manifest }) => ({
    name,
    manifest: posix.relative(`/${suite.cwd}`, `/${manifest}`),
  }));
  const { script, parameters } = testScript({ ...suite, command }, suite.cwd);
  const answers = (await runner.probe(script, [...parameters, JSON.stringify(asked)])).output.match(ANSWER) ?? [];
  return needs.flatMap((need, index) => {
    const installed = /^\d+(\.\d+)*/.exec(answers[index] ?? '')?.[0];
    return installed && isOlder(installed, need.version) ? [{ ...need, installed }] : [];
  });
}

/** Why a file's tests would show nothing. A manifest counts for the files in and below its folder. */
export function whyTooOld(installs: OldInstall[], file: string): string | undefined {
  const old = installs.find(({ manifest }) => ['.', ...foldersOf(file)].includes(posix.dirname(manifest)));
  return (
    old &&
    `the change needs ${old.name} ${old.version}, and ${old.installed} is installed. Install this commit's dependencies first.`
  );
}

async function newNeeds(
  { manifests, lowestVersionsIn }: Ecosystem,
  { changes, base, head }: LoadedChange,
): Promise<Need[]> {
  const changed = changes.map(({ path }) => path).filter((path) => manifests.includes(posix.basename(path)));
  const [before, after] = await Promise.all([base.read(changed), head.read(changed)]);
  return [...after].flatMap(([manifest, text]) => {
    const earlier = new Map(lowestVersionsIn(before.get(manifest) ?? '', manifest));
    return lowestVersionsIn(text, manifest)
      .filter(([name, version]) => earlier.get(name) !== version)
      .map(([name, version]) => ({ name, version, manifest }));
  });
}

/** The padding makes 2.1 the same as 2.1.0. */
function isOlder(installed: string, needed: string): boolean {
  const padded = (version: string): string => `${version}.0.0.0`.split('.', 4).join('.');
  return padded(installed).localeCompare(padded(needed), 'en', { numeric: true }) < 0;
}
