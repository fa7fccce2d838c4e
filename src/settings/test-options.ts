import { Problem } from '../support/errors.js';
import { unique } from '../support/lists.js';
import { clip } from '../support/text.js';

/** How a team runs one test. */
export interface TestOptions {
  command: string;
  /** Further folders that a test may read. */
  paths: string[];
  /** The names of further variables that it gets. */
  variables: string[];
}

const PLACEHOLDER = /\{(file|dir|name)\}/;
const CREDENTIAL = /^(INPUT_|ACTIONS_|(GITHUB|GH)_TOKEN$|(ANTHROPIC|CLAUDE|OPENAI|CODEX)_\w*(KEY|TOKEN)$)/i;

const itemsOf = (text: string): string[] =>
  unique(text.split(/[,\n]/).map((item) => item.trim())).filter((item) => item !== '');

/** What is allowed, but is likely a mistake. */
export function doubtsAboutTests(command: string, paths: string, names: string): string[] {
  if (!command) return paths || names ? ['test-paths and test-env have no effect without test-command.'] : [];
  return PLACEHOLDER.test(command)
    ? []
    : [
        'test-command has no {file}, {dir} or {name}. Unless it finds new tests by itself, every finding is "not reproduced".',
      ];
}

/** Undefined without a command, which leaves proof off. */
export function parseTestOptions(command: string, paths: string, names: string): TestOptions | undefined {
  const variables = itemsOf(names);
  for (const name of variables) {
    if (!/^[a-z_]\w*$/i.test(name))
      throw new Problem(
        `test-env has ${JSON.stringify(clip(name.replace(/=.*/, '=…'), 80))}, but takes only names, split by commas or lines. Set the values in the step's env.`,
      );
    if (CREDENTIAL.test(name))
      throw new Problem(`test-env has ${name}, which would give the job's credentials to a test. Remove it.`);
  }
  const unknown = command
    .match(/(?<!\$)\{\s*(?:file|dir|name|path|test)\w*\s*\}/gi)
    ?.find((word) => !PLACEHOLDER.test(word));
  if (unknown) throw new Problem(`test-command has ${unknown}. Write {file}, {dir} or {name}.`);
  return command ? { command: command.replaceAll('\r\n', '\n'), paths: itemsOf(paths), variables } : undefined;
}
