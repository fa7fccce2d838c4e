import type { Usage } from '../engine/engine.js';
import type { EngineOptions } from '../engine/launcher.js';
import { type EngineName, ENGINES } from '../engine/traits.js';
import type { Severity } from '../generated/findings.js';
import { Problem } from '../support/errors.js';
import { clip } from '../support/text.js';
import { parseAllowList } from './allowed-tools.js';
import { DEFAULT_CONFIG_PATH } from './settings.js';
import { doubtsAboutTests, parseTestOptions, type TestOptions } from './test-options.js';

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
  extends: '',
  triage: 'true',
  'triage-model': 'haiku',
  'test-command': '',
  'test-paths': '',
  'test-env': '',
  'test-ports': '',
};

/** The name of a step that was given none. */
export const DEFAULT_NAME = 'review';

export type OptionName = keyof typeof OPTION_DEFAULTS;

export interface RunOptions extends EngineOptions {
  /** The most that a job may spend, in what its engine reports. */
  budget: { unit: keyof Usage; amount: number };
  timeoutMinutes: number;
  mcpConfig: string;
  instructions: string;
  failOn: Severity | 'none';
  configPath: string;
  /** Not checked here, so that a mistake in it shows in the commit status and can be overridden. */
  extends: string;
  triage: boolean;
  triageModel: string | undefined;
  test: TestOptions;
  /** What was set, and cannot be honoured. */
  warnings: string[];
}

const UNHONOURED_BUDGETS = {
  usd: ['max-total-tokens', 'max-total-tokens bounds only Codex. Use max-budget-usd.'],
  tokens: ['max-budget-usd', 'max-budget-usd has no effect, because Codex reports no dollars. Use max-total-tokens.'],
} as const;
const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'];

export function readOptions(given: (name: OptionName) => string | undefined): RunOptions {
  const text = (name: OptionName): string => (given(name) ?? '').trim() || OPTION_DEFAULTS[name];
  const modelName = (name: OptionName): string | undefined => {
    if (/^-|\s/.test(text(name))) throw badValue(name, text(name), "a model's name, with no spaces");
    return text(name) || undefined;
  };
  const engine = parseChoice('engine', text('engine'), Object.keys(ENGINES) as EngineName[]);
  const { unit, hasShell, hasTriageModel } = ENGINES[engine];
  const usesDefault = text('triage-model') === OPTION_DEFAULTS['triage-model'];
  const triageModel = usesDefault && !hasTriageModel ? undefined : modelName('triage-model');
  const budgets = {
    'max-budget-usd': parseAmount('max-budget-usd', text('max-budget-usd'), 100_000),
    'max-total-tokens': parseCount('max-total-tokens', text('max-total-tokens').replace(/[,_](?=\d{3})/g, '')),
  };
  const allowList = parseAllowList(text('allowed-tools'));
  const [otherBudget, notHonoured] = UNHONOURED_BUDGETS[unit];
  const test = parseTestOptions(text('test-command'), text('test-paths'), text('test-env'), text('test-ports'));
  // A runner fills in defaults, so only other values count as set.
  const warnings = [
    ...(budgets[otherBudget] === Number(OPTION_DEFAULTS[otherBudget]) ? [] : [notHonoured]),
    ...(hasShell || allowList.shellRules.length === 0
      ? []
      : ['The Bash rule in allowed-tools has no effect, because Codex is run without a shell.']),
    ...doubtsAboutTests(test),
  ];
  return {
    engine,
    model: modelName('model'),
    effort: text('effort') ? parseChoice('effort', text('effort'), EFFORTS) : undefined,
    budget: { unit, amount: budgets[unit === 'usd' ? 'max-budget-usd' : 'max-total-tokens'] },
    warnings,
    maxTurns: parseCount('max-turns', text('max-turns')),
    timeoutMinutes: parseAmount('timeout-minutes', text('timeout-minutes'), 7200),
    allowList,
    mcpConfig: text('mcp-config'),
    instructions: text('instructions').replaceAll('\r\n', '\n'),
    failOn: parseChoice('fail-on', text('fail-on'), ['none', 'critical', 'major', 'minor']),
    dryRun: parseFlag('dry-run', text('dry-run')),
    configPath: text('config-path'),
    extends: text('extends'),
    triage: parseFlag('triage', text('triage')),
    triageModel,
    test,
    programPath: text(`${engine}-path`) || undefined,
  };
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
