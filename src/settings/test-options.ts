import type { SettingsFile } from '../generated/config.js';
import { cleanPath, staysInTree } from '../git/paths.js';
import { Problem } from '../support/errors.js';
import { unique } from '../support/lists.js';
import { clip } from '../support/text.js';
import { backslashAdvice, hasBackslash, patternsIn } from './path-matcher.js';

/** How a team runs one test of some of its files. */
export interface Suite {
  /** As in .gitignore. With none, it is for every file. */
  paths: string[];
  /** Empty for the repository's root. */
  cwd: string;
  build: string | undefined;
  setup: string | undefined;
  command: string;
}

/** What a run's inputs say of tests. */
export interface TestOptions {
  /** One more suite, after those of the settings. Unlike those, it stops a run that cannot use it. */
  command: string | undefined;
  /** Further folders that a test may read. */
  paths: string[];
  /** The names of further variables that it gets. */
  variables: string[];
  /** The job's loopback ports that it may reach. */
  ports: number[];
}

const PLACEHOLDER = /(?<!\$)\{(file|dir|name)\}/;
const CREDENTIAL = /^(INPUT_|ACTIONS_|(GITHUB|GH)_TOKEN$|(ANTHROPIC|CLAUDE|OPENAI|CODEX)_\w*(KEY|TOKEN)$)/i;
const USE_PLACEHOLDERS = 'Write {file}, {dir} or {name}';

const itemsOf = (text: string): string[] =>
  unique(text.split(/[,\n]/).map((item) => item.trim())).filter((item) => item !== '');

const mistypedPlaceholder = (command: string): string | undefined =>
  command.match(/(?<!\$)\{\s*(?:file|dir|name|path|test)\w*\s*\}/gi)?.find((word) => !PLACEHOLDER.test(word));

/** What is allowed, but is likely a mistake. */
export const doubtsAboutTests = ({ command }: TestOptions): string[] =>
  command === undefined || PLACEHOLDER.test(command)
    ? []
    : ['test-command has no {file}, {dir} or {name}. Unless it finds new tests by itself, no finding is tested.'];

export function parseTestOptions(command: string, paths: string, names: string, ports: string): TestOptions {
  const variables = itemsOf(names);
  for (const name of variables) {
    if (!/^[a-z_]\w*$/i.test(name))
      throw new Problem(
        `test-env has ${JSON.stringify(clip(name.replace(/=.*/, '=…'), 80))}, but takes only names, split by commas or lines. Set the values in the step's env.`,
      );
    if (CREDENTIAL.test(name))
      throw new Problem(`test-env has ${name}, which would give the job's credentials to a test. Remove it.`);
  }
  const unknown = mistypedPlaceholder(command);
  if (unknown) throw new Problem(`test-command has ${unknown}. ${USE_PLACEHOLDERS}.`);
  return {
    command: command.replaceAll('\r\n', '\n') || undefined,
    paths: itemsOf(paths),
    variables,
    ports: unique(itemsOf(ports.replaceAll(' ', ',')).map(parsePort)),
  };
}

function parsePort(text: string): number {
  const port = /^\d+$/.test(text) ? Number(text) : 0;
  // In the sandbox, nothing may listen on a lower one.
  if (port < 1024 || port > 65_535)
    throw new Problem(
      `test-ports has ${JSON.stringify(clip(text, 80))}, but takes only ports from 1024 to 65535, split by commas or lines, such as 5432.`,
    );
  return port;
}

export type WrittenSuite = NonNullable<SettingsFile['tests']>[number];

export const suiteOf = ({ paths, cwd = '', build, setup, command }: WrittenSuite): Suite => ({
  paths: patternsIn(paths),
  cwd: cleanPath(cwd).replace(/^\.$/, ''),
  build: build?.trim() ? build : undefined,
  setup: setup?.trim() ? setup : undefined,
  command: command.trim(),
});

/** What is wrong with an entry of `tests` that fits the schema, by its key. */
export function faultsOfSuite(written: WrittenSuite): [key: keyof Suite, problem: string][] {
  const { paths, cwd, build = '', command } = suiteOf(written);
  const [mistyped, pattern] = [mistypedPlaceholder(command), paths.find(hasBackslash)];
  const faults: [keyof Suite, string | false | undefined][] = [
    [
      'command',
      mistyped
        ? `has ${mistyped}. ${USE_PLACEHOLDERS}`
        : !PLACEHOLDER.test(command) && `does not say which test to run. ${USE_PLACEHOLDERS} in it`,
    ],
    [
      'build',
      PLACEHOLDER.test(build) && 'has a placeholder, but runs once for all tests. Move that part to setup or command',
    ],
    [
      'cwd',
      ((cwd && !staysInTree(cwd)) || written.cwd?.trim().startsWith('/')) &&
        'must be a folder of the repository, written from its root, such as packages/shop',
    ],
    ['paths', pattern && `pattern ${backslashAdvice(pattern)}`],
  ];
  return faults.flatMap(([key, problem]) => (problem ? [[key, problem]] : []));
}
