import type { Severity } from '../generated/findings.js';
import { Problem } from '../support/errors.js';
import { clip } from '../support/text.js';
import { type AllowList, parseAllowList } from './allowed-tools.js';
import { DEFAULT_CONFIG_PATH } from './settings.js';

/** The inputs that the action and the command share, with their defaults. */
export const OPTION_DEFAULTS = {
  model: '',
  effort: '',
  'max-budget-usd': '5',
  'max-turns': '30',
  'timeout-minutes': '15',
  'allowed-tools': 'Read,Grep,Glob',
  'mcp-config': '',
  instructions: '',
  'fail-on': 'none',
  'dry-run': 'false',
  'claude-path': '',
  engine: 'claude',
  'codex-path': '',
  'max-total-tokens': '2000000',
  'config-path': DEFAULT_CONFIG_PATH,
  triage: 'true',
  'triage-model': 'haiku',
};

export type OptionName = keyof typeof OPTION_DEFAULTS;

export interface RunOptions {
  engine: 'claude' | 'codex';
  model: string | undefined;
  effort: string | undefined;
  maxBudgetUsd: number;
  maxTotalTokens: number;
  maxTurns: number;
  timeoutMinutes: number;
  allowList: AllowList;
  mcpConfig: string;
  instructions: string;
  failOn: Severity | 'none';
  dryRun: boolean;
  configPath: string;
  triage: boolean;
  triageModel: string | undefined;
  /** The engine's CLI, if the user named one. */
  programPath: string | undefined;
}

const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'];

export function readOptions(given: (name: OptionName) => string | undefined): RunOptions {
  const text = (name: OptionName): string => (given(name) ?? '').trim() || OPTION_DEFAULTS[name];
  const modelName = (name: OptionName): string | undefined => {
    if (/^-|\s/.test(text(name))) throw badValue(name, text(name), "a model's name, with no spaces");
    return text(name) || undefined;
  };
  const engine = parseChoice('engine', text('engine'), ['claude', 'codex']);
  // The default names a Claude model, so Codex triages with the review's.
  const triageModel =
    engine === 'codex' && text('triage-model') === OPTION_DEFAULTS['triage-model']
      ? undefined
      : modelName('triage-model');
  return {
    engine,
    model: modelName('model'),
    effort: text('effort') ? parseChoice('effort', text('effort'), EFFORTS) : undefined,
    maxBudgetUsd: parseAmount('max-budget-usd', text('max-budget-usd'), 100_000),
    maxTotalTokens: parseCount('max-total-tokens', text('max-total-tokens').replace(/[,_](?=\d{3})/g, '')),
    maxTurns: parseCount('max-turns', text('max-turns')),
    timeoutMinutes: parseAmount('timeout-minutes', text('timeout-minutes'), 7200),
    allowList: parseAllowList(text('allowed-tools')),
    mcpConfig: text('mcp-config'),
    instructions: text('instructions').replaceAll('\r\n', '\n'),
    failOn: parseChoice('fail-on', text('fail-on'), ['none', 'critical', 'major', 'minor']),
    dryRun: parseFlag('dry-run', text('dry-run')),
    configPath: text('config-path'),
    triage: parseFlag('triage', text('triage')),
    triageModel,
    programPath: text(`${engine}-path`) || undefined,
  };
}

/** Warnings for what was set and the engine cannot honour. A runner fills in defaults, so only other values count as set. */
export function unhonouredOptions({ engine, maxBudgetUsd, maxTotalTokens, allowList }: RunOptions): string[] {
  const cases: [applies: boolean, warning: string][] = [
    [
      engine === 'codex' && maxBudgetUsd !== Number(OPTION_DEFAULTS['max-budget-usd']),
      'max-budget-usd has no effect, because Codex reports no dollars. Use max-total-tokens.',
    ],
    [
      engine === 'codex' && allowList.shellRules.length > 0,
      'The Bash rule in allowed-tools has no effect, because Codex is run without a shell.',
    ],
    [
      engine === 'claude' && maxTotalTokens !== Number(OPTION_DEFAULTS['max-total-tokens']),
      'max-total-tokens bounds only Codex. Use max-budget-usd.',
    ],
  ];
  return cases.filter(([applies]) => applies).map(([, warning]) => warning);
}

export function parseChoice<const Choice extends string>(
  name: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate === text.toLowerCase());
  if (choice === undefined) throw badValue(name, text, `one of ${choices.join(', ')}`);
  return choice;
}

export const parseFlag = (name: string, text: string): boolean => parseChoice(name, text, ['true', 'false']) === 'true';

export function parseAmount(name: string, text: string, most: number): number {
  const amount = /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : 0;
  if (amount <= 0 || amount > most) throw badValue(name, text, `a number above 0 and at most ${most}, such as 2.5`);
  return amount;
}

export function parseCount(name: string, text: string): number {
  if (!/^\d{1,12}$/.test(text) || Number(text) === 0) throw badValue(name, text, 'a whole number above 0');
  return Number(text);
}

export function badValue(name: string, text: string, allowed: string): Problem {
  return new Problem(`${name} is ${JSON.stringify(clip(text, 80))}, but it must be ${allowed}.`);
}
