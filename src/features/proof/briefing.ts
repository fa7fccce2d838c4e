import { posix } from 'node:path';
import { isTest, stemOf } from '../../change/order.js';
import { asData } from '../../engine/prompt-text.js';
import { foldersOf } from '../../git/paths.js';
import { namedAsBinary } from '../../git/tree.js';
import type { Suite } from '../../settings/test-options.js';
import { withoutValues } from '../../suites/shell-command.js';
import { Suites } from '../../suites/suites.js';
import type { Subject } from '../../suites/team-tests.js';
import { groupBy, takeWithin, unique } from '../../support/lists.js';
import { clip, count, cutMiddle, printable } from '../../support/text.js';
import { type Language, languageOf } from '../../syntax/language.js';
import type { Workspace } from '../../workspace/workspace.js';

const MAX_SAMPLE_CHARS = 6000;
const MAX_CONFIG_CHARS = 4000;
const MAX_SAMPLED_SUITES = 3;
const MAX_EARLIER_RUNS_CHARS = 24_000;

/** The files that tell a runner which tests to pick up, and how to load them. The first of each row that exists counts. */
const CONFIGS: Partial<Record<Language, RegExp[]>> = {
  js: [/^(vitest|jest)\.config\.\w+$|^\.mocharc/, /^vite\.config\.\w+$/, /^package\.json$/],
  python: [/^(pytest|tox)\.ini$/, /^conftest\.py$/, /^(pyproject\.toml|setup\.cfg)$/],
  go: [/^go\.mod$/],
  rust: [/^Cargo\.toml$/],
  java: [/^(pom\.xml|build\.gradle(\.kts)?)$/],
};

/** Where the part on tests starts, in a file that is mostly about packaging. */
const RUNNER_SECTION = /^\[tool[.:]pytest|^\s*"scripts":/m;

/** A suite that works here, with the code that it is wanted for. */
export interface SuiteInUse {
  suite: Suite | undefined;
  subject: Subject;
}

/** What any model that writes a test is told of the suites. */
export function suitesText(suites: Suite[]): string {
  const entries = suites.map(({ paths, cwd, build, setup, command }) =>
    [
      `- Command: ${withoutValues(command)}`,
      `  It takes ${paths.length > 0 ? `the tests that match ${paths.join(', ')}` : 'any test'}, and runs in ${cwd || "the repository's root"}.`,
      build && `  The code is built first: ${build}`,
      setup && `  Before each test: ${setup}`,
    ]
      .filter(Boolean)
      .join('\n'),
  );
  return `${entries.join('\n')}\n\nThe first suite that takes a test's path runs it. {file} is that path, {dir} its folder, and {name} its name without the last extension. Your own paths always start at the repository's root.`;
}

/** For each suite, the test that fits its code best and the runner's config. */
export async function samplesText(wanted: SuiteInUse[], { team }: Suites, workspace: Workspace): Promise<string> {
  const { head, changes } = workspace.change;
  const parts = wanted.slice(0, MAX_SAMPLED_SUITES).map(async ({ suite, subject }) => {
    const [best] = await team.nearest(subject, suite);
    const configs = await head.read(configsFor(best?.path ?? subject.file, workspace));
    return [
      ...(best ? [fileText(best.path, best.text, MAX_SAMPLE_CHARS)] : []),
      ...[...configs].map(([path, text]) =>
        fileText(path, text.slice(Math.max(0, text.search(RUNNER_SECTION))), MAX_CONFIG_CHARS),
      ),
    ];
  });
  // What the change adds to the tests shows how to reach the changed code, even where that is only a test's data.
  const touched = await head.read(
    changes
      .filter(({ status }) => status === 'added')
      .map(({ path }) => path)
      .filter(isTest)
      .filter((path) => !namedAsBinary(path))
      .slice(0, 2),
  );
  const texts = [
    ...(await Promise.all(parts)).flat(),
    ...[...touched].map(([path, text]) => fileText(path, text, MAX_SAMPLE_CHARS)),
  ];
  return asData(unique(texts).join('\n\n'));
}

const fileText = (path: string, text: string, most: number): string => `### ${printable(path)}\n${clip(text, most)}`;

/** The closest of each kind, at or above the test's folder. */
function configsFor(test: string, { change: { headFiles } }: Workspace): string[] {
  const folders = ['.', ...foldersOf(test)].reverse();
  const nearby = groupBy(
    [...headFiles.keys()].filter((path) => folders.includes(posix.dirname(path))),
    (path) => posix.dirname(path),
  );
  const files = folders.flatMap((folder) => nearby.get(folder) ?? []);
  const language = languageOf(test);
  return ((language && CONFIGS[language]) ?? [])
    .flatMap((name) => files.find((path) => name.test(posix.basename(path))) ?? [])
    .slice(0, 2);
}

/** What the model has run in this job. Those that name the file come first, and then the newest. */
export function earlierRunsText({ modelRuns }: Suites, { file }: Subject): string {
  const texts = modelRuns
    .toReversed()
    .map(({ tests, answer }) =>
      [
        ...tests.map(({ path, content }) => fileText(path, content, MAX_SAMPLE_CHARS)),
        cutMiddle(answer, MAX_SAMPLE_CHARS),
      ].join('\n'),
    );
  const fits = (text: string): number => Number(text.toLowerCase().includes(stemOf(file)));
  const ordered = texts.map((text) => clip(text, MAX_EARLIER_RUNS_CHARS / 2)).sort((a, b) => fits(b) - fits(a));
  return asData(takeWithin(ordered, MAX_EARLIER_RUNS_CHARS, ({ length }) => length).join('\n\n'));
}

export const triesText = ({ settings: { proof } }: Workspace): string =>
  `You have ${count(proof.tries, 'run')} of the tool mcp__tests__run, each of at most ${count(proof.timeoutSeconds, 'second')}. There is no network.`;
