import { parseArgs, type ParseArgsConfig } from 'node:util';
import { OPTION_DEFAULTS } from '../config/options.js';
import { messageOf, Problem } from '../support/errors.js';

export interface Flags {
  /** A flag's value; "true" for a switch that is on. */
  text: (name: string) => string | undefined;
  /** Every value of a flag that may be given several times. */
  all: (name: string) => string[];
  positionals: string[];
  /** How many of the positionals came after `--`. */
  afterDashes: number;
}

/** Reads the shared options and a command's own flags. `help` is how a user gets that command's help. */
export function parseFlags(args: string[], valued: string[], switches: string[], help: string): Flags {
  const options: ParseArgsConfig['options'] = {
    ...Object.fromEntries([...Object.keys(OPTION_DEFAULTS), ...valued].map((name) => [name, { type: 'string' }])),
    ...Object.fromEntries(['dry-run', 'triage', ...switches].map((name) => [name, { type: 'boolean' }])),
    help: { type: 'boolean', short: 'h' },
  };
  try {
    const { values, positionals, tokens } = parseArgs({ args, options, allowPositionals: true, tokens: true });
    const dashes = tokens.find(({ kind }) => kind === 'option-terminator');
    const afterDashes = dashes ? args.length - dashes.index - 1 : 0;
    const all = (name: string): string[] =>
      tokens.flatMap((token) => (token.kind === 'option' && token.name === name ? (token.value ?? []) : []));
    return { text: (name) => values[name]?.toString(), all, positionals, afterDashes };
  } catch (error) {
    const cause = messageOf(error).split(/\.\s/, 1).join('');
    throw new Problem(
      `${cause}. ${cause.includes('ambiguous') ? 'Write a value that starts with a dash as --flag=value.' : `See ${help}.`}`,
    );
  }
}
