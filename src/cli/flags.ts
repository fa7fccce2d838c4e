import { type Command as Program, Option } from 'commander';
import { badValue, OPTION_DEFAULTS, type OptionName, parseChoice } from '../settings/options.js';
import { Problem } from '../support/errors.js';
import type { Terminal } from './terminal.js';

/** One thing that `proofmark` does. Each has a row in program.ts. */
export interface CliCommand {
  name: string;
  /** What follows the command's name in its usage line. */
  usage: string;
  purpose: string;
  /** Its own flags, besides the options that every command shares. */
  flags: FlagName[];
  /** The shared options that its help lists, if only some mean anything to it. */
  sharedInHelp?: OptionName[];
  /** Gives the exit code. */
  run(flags: Flags, terminal: Terminal): Promise<number>;
}

export interface Flags {
  /** A flag's value; "true" for a switch that is on. */
  text: (name: string) => string | undefined;
  /** Every value of a flag that may be given several times. */
  all: (name: string) => string[];
  /** The words after the command's name. */
  positionals: string[];
  /** How many of the positionals came after `--`. */
  afterDashes: number;
}

type Flag = [group: string, value: string, meaning: string];

/** Every command takes these. They mean the same as the action's inputs. */
const SHARED_FLAGS = {
  'fail-on': ['Result', 'SEVERITY', 'none, critical, major or minor'],
  triage: ['Result', '', 'classify the change as well'],
  'dry-run': ['Result', '', 'show what would be sent, and call no model'],
  engine: ['Model', 'NAME', 'claude or codex'],
  model: ['Model', 'NAME', "by default, that of the engine's CLI"],
  effort: ['Model', 'LEVEL', 'low, medium, high, xhigh or max'],
  'triage-model': ['Model', 'NAME', 'the model that classifies'],
  'claude-path': ['Model', 'FILE', 'by default, claude on PATH'],
  'codex-path': ['Model', 'FILE', 'by default, codex on PATH'],
  'max-budget-usd': ['Limits', 'N', 'for Claude'],
  'max-total-tokens': ['Limits', 'N', 'for Codex'],
  'max-turns': ['Limits', 'N', 'for one model run'],
  'timeout-minutes': ['Limits', 'N', 'for the whole command'],
  instructions: ['Rules and tools', 'TEXT', 'added to the rules'],
  'config-path': ['Rules and tools', 'FILE', 'the settings, read from the base'],
  extends: ['Rules and tools', 'OWNER/REPO', 'shared settings, in place of the setting; @REF may follow'],
  'allowed-tools': ['Rules and tools', 'LIST', "the model's tools"],
  'mcp-config': ['Rules and tools', 'JSON|FILE', 'more MCP servers'],
  'test-command': ['Proof', 'TEXT', 'runs one test, such as "npx vitest run {file}"; needs Linux and bubblewrap'],
  'test-paths': ['Proof', 'LIST', 'further folders that a test may read'],
  'test-env': ['Proof', 'LIST', 'the names of further variables that a test gets'],
  'test-ports': ['Proof', 'LIST', 'loopback ports that a test may reach'],
} satisfies Record<OptionName, Flag>;

const OWN_FLAGS = {
  base: ['What to review', 'REF', 'from the merge base with REF'],
  head: ['What to review', 'REF', 'up to REF instead of HEAD'],
  commit: ['What to review', 'REF', 'one commit'],
  uncommitted: [
    'What to review',
    '',
    'staged, unstaged and new files, but no ignored ones; with --base, the branch too',
  ],
  staged: ['What to review', '', 'what git commit would record'],
  fresh: ['What to review', '', 'also what was already reviewed; dismissals are kept'],
  'rules-from': ['What to review', 'REF', 'rules and settings from REF, not from the base'],
  pr: ['GitHub', 'N', "a pull request's number or address; to review or fix it, check out its branch first"],
  repo: ['GitHub', 'OWNER/NAME', 'the repository; stats takes several'],
  org: ['GitHub', 'NAME', 'every repository of an organisation that the token can see'],
  login: ['GitHub', 'LIST', "the App or person that Proofmark posts as, if not the job's own token"],
  since: ['History', 'DATE', 'only what is newer than 2025-01-31, say, or "4 weeks ago"'],
  limit: ['History', 'N', 'the most cases of a backtest, newest fix first; 10 by default'],
  required: ['Set-up', '', 'fail on major findings, and keep a commit status'],
  fix: ['Set-up', '', 'let /proofmark fix commit to a pull request'],
  'no-proof': ['Proof', '', 'run no tests; with init, set none up'],
  format: ['Result', 'FORMAT', "text by default; each command's usage lists the others"],
} satisfies Record<string, Flag>;

export type FlagName = keyof typeof OWN_FLAGS;

export const ALL_OWN_FLAGS = Object.keys(OWN_FLAGS) as FlagName[];

const FLAGS = { ...OWN_FLAGS, ...SHARED_FLAGS };

export function optionsFor(own: FlagName[], shared = Object.keys(SHARED_FLAGS) as OptionName[]): Option[] {
  const defaults: Partial<Record<string, string>> = OPTION_DEFAULTS;
  return [...own, ...shared].map((name) => {
    const [group, value, meaning] = FLAGS[name];
    const fallback = value && defaults[name] ? ` (default: ${defaults[name]})` : '';
    return new Option(`--${name}${value && ` <${value}>`}`, meaning + fallback).helpGroup(`${group}:`);
  });
}

/** Records what `program` reads of its options in `args`, in the order of writing. */
export function recordFlags(program: Program, args: string[]): Map<string, string[]> {
  const given = new Map<string, string[]>();
  for (const option of program.options) {
    const name = option.name();
    program.on(`option:${name}`, (value?: string) => {
      // A flag whose value was forgotten must not swallow --dry-run.
      if (value?.startsWith('--') && args.some((arg, index) => arg === `--${name}` && args[index + 1] === value))
        throw new Problem(`--${name} needs a value. Write one that starts with a dash as --${name}=VALUE.`);
      given.set(name, [...(given.get(name) ?? []), value ?? 'true']);
    });
  }
  return given;
}

export const misuse = (cause: string): Problem => new Problem(`${cause}. See proofmark --help.`);

const DAY_MS = 86_400_000;

const DAYS_IN: Record<string, number> = { day: 1, week: 7, month: 30, year: 365 };

/** Reads --since. Git would take any text for a date, so a typing error would silently choose other commits. */
export function parseSince(text: string, now = Date.now()): Date {
  const given = text.trim().toLowerCase();
  const [, amount, unit = ''] = /^(\d{1,4})[ .](day|week|month|year)s?(?:[ .]ago)?$/.exec(given) ?? [];
  if (amount) return new Date(Math.max(0, now - Number(amount) * (DAYS_IN[unit] ?? 0) * DAY_MS));
  const date = new Date(given);
  // Date turns 30 February into a day in March.
  if (Number.isNaN(date.getTime()) || date.toISOString().slice(0, 10) !== given)
    throw badValue('since', text, 'a date such as 2025-01-31, or an age such as "6 months ago"');
  return date;
}

export function sinceOf({ text }: Flags): Date | undefined {
  const since = text('since');
  return since === undefined ? undefined : parseSince(since);
}

export const formatOf = <const Format extends string>({ text }: Flags, formats: readonly Format[]): Format =>
  parseChoice('format', text('format') ?? 'text', formats);

export function mustHaveNoWords({ positionals: [extra] }: Flags, advice: string): void {
  if (extra !== undefined) throw misuse(`${extra} is not expected here: ${advice}`);
}
