import type { ValidateFunction } from 'ajv';
import type { ModelTool } from '../git/tools.js';
import { Interruption } from '../support/stop.js';

/** One bounded model run, whose answer must fit a schema. */
export interface Question<Answer> {
  /** Names the run in the log. */
  label: string;
  /** What runs have in common. The prompt cache serves it when it is byte-identical. */
  system: string;
  prompt: string;
  validate: ValidateFunction<Answer>;
  useTools: boolean;
  /** Served as `mcp__tests__run`, to this run alone. */
  testTool?: TestTool | undefined;
  model?: string | undefined;
  /** How long to go on trying an overloaded provider, if not until the time limit. */
  patienceMs?: number;
}

export interface TestTool extends ModelTool {
  /** How often it may be called. Each call gets a turn of its own. */
  tries: number;
}

export interface Usage {
  usd: number;
  tokens: number;
}

/** Why a run did not end well. Every stop fails the job. */
export interface Stop {
  /** `setup` is an error that any other run would meet too. */
  kind: 'budget' | 'turns' | 'time' | 'cancelled' | 'error' | 'setup';
  message: string;
  /** The provider was overloaded or limited our rate, which passes with time. */
  busy?: boolean;
}

/** A run that hit a limit can have both an answer and a stop. */
export interface Outcome<Answer> {
  answer: Answer | undefined;
  stop: Stop | undefined;
  usage: Usage;
  /** The model that was run, where that is known. */
  model?: string | undefined;
}

export type TopUp = (spent: number) => Promise<number>;

export interface Engine {
  /** What an allowance is counted in. */
  unit: keyof Usage;
  /** A run that has used its allowance may call `topUp`, with what it spent, for enough to give its answer. */
  ask<Answer>(question: Question<Answer>, allowance: number, topUp: TopUp): Promise<Outcome<Answer>>;
  /** The command line that `ask` would run. */
  describe<Answer>(question: Question<Answer>, allowance: number): string;
}

/** One entry of `mcpServers`, in the form that Claude Code reads. */
export interface McpServer {
  type?: string;
  command?: string;
  args?: string[];
  env?: Record<string, string>;
  url?: string;
  headers?: Record<string, string>;
  /** How long a call may take, in milliseconds. */
  timeout?: number;
}

export interface Toolset {
  servers: Record<string, McpServer>;
  /** Allow rules: `mcp__SERVER__TOOL`, `mcp__SERVER__*` or `Bash(PATTERN)`. */
  rules: string[];
  /** Where a shell, if one is allowed, runs. */
  workspace: string;
}

/** Who pays for a run, and how the CLI proves it. */
export interface Account {
  /** The input or variable that chose it, for messages. */
  source: string;
  /** The only credential and provider variables that reach the CLI. */
  env: Record<string, string>;
  /** Those of them that are secret. */
  secretNames: string[];
  /** `--bare` cannot use a subscription. */
  bare: boolean;
  /** The CLI reads the person's own login, so it keeps its usual configuration folder. */
  ownLogin: boolean;
  refused: Stop;
}

export interface EngineSetup {
  command: string;
  account: Account;
  toolset: Toolset;
  model: string | undefined;
  effort: string | undefined;
  maxTurns: number;
}

export const NO_USAGE: Usage = { usd: 0, tokens: 0 };

/** The budget replaces the message with one that names the limit. */
export const OUT_OF_BUDGET: Stop = { kind: 'budget', message: 'A model run used up its budget.' };

export function interrupted(signal: AbortSignal): Stop | undefined {
  const reason: unknown = signal.reason;
  return reason instanceof Interruption ? { kind: reason.kind, message: reason.message } : undefined;
}

/** As opposed to a limit, at which an answer that was given still counts. */
export const isError = ({ kind }: Stop): boolean => kind === 'error' || kind === 'setup';

export function outOfTurns(maxTurns: number): Stop {
  return { kind: 'turns', message: `The model reached its limit of ${maxTurns} turns. Raise max-turns.` };
}

/** The schema as a model gets it, without the keywords that only name things. */
export function schemaText<Answer>({ validate }: Pick<Question<Answer>, 'validate'>): string {
  return JSON.stringify(validate.schema, (key, value: unknown) =>
    (key === '$schema' || key === 'title') && typeof value === 'string' ? undefined : value,
  );
}

/** Accepts an answer only if ajv does. A missing one is an error unless something else already stopped the run. */
export function checkAnswer<Answer>(
  { validate }: Question<Answer>,
  candidate: unknown,
  stop: Stop | undefined,
  usage: Usage,
): Outcome<Answer> {
  if (stop && isError(stop)) return { answer: undefined, stop, usage };
  if (validate(candidate)) return { answer: candidate, stop, usage };
  const [error] = validate.errors ?? [];
  const cause =
    candidate === undefined
      ? 'The model ended without the structured answer that the schema asks for.'
      : `The model's answer does not fit the schema: ${error?.instancePath ?? ''} ${error?.message ?? ''}.`;
  return { answer: undefined, stop: stop ?? { kind: 'error', message: `${cause} Run again, or change model.` }, usage };
}

export const TEST_TOOL = 'mcp__tests__run';
