import type { Options } from '../config/options.js';
import { DEFAULT_PR_BUDGET_USD } from '../config/settings.js';
import { account as accountOf } from '../engine/account.js';
import { Budget, type Limit } from '../engine/budget.js';
import { ClaudeEngine } from '../engine/claude.js';
import type { McpServer, Toolset } from '../engine/engine.js';
import type { Snapshot } from '../repo/snapshot.js';
import { serveTools } from '../repo/tool-server.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { NEXT_RUN_ADVICE } from '../support/stop.js';
import { dollars } from '../support/text.js';
import type { Job } from './job.js';

/** A model is needed, and nobody has given a way to pay for it. */
export class MissingAccount extends Problem {}

export interface ToolSources {
  head: Snapshot;
  servers: Record<string, McpServer>;
}

export function jobLimit({ engine, maxBudgetUsd, maxTotalTokens }: Options): Limit {
  if (engine === 'codex')
    return {
      amount: maxTotalTokens,
      name: 'max-total-tokens',
      message: `The budget of ${maxTotalTokens} tokens ran out. Raise max-total-tokens. ${NEXT_RUN_ADVICE}`,
    };
  return {
    amount: maxBudgetUsd,
    name: 'max-budget-usd',
    message: `The budget of ${dollars(maxBudgetUsd)} ran out. Raise max-budget-usd. ${NEXT_RUN_ADVICE}`,
  };
}

/** The tighter of the job's limit and what is left of the pull request's. */
export function pullLimit({ options, settings, state, pastCap, host }: Job): Limit {
  if (options.engine === 'codex' && settings.maxPrBudgetUsd !== DEFAULT_PR_BUDGET_USD)
    host.log.warn('max-pr-budget-usd has no effect, because Codex reports no dollars.');
  const left = settings.maxPrBudgetUsd - state.spent_usd;
  if (pastCap || options.engine === 'codex' || left >= options.maxBudgetUsd) return jobLimit(options);
  return {
    amount: left,
    name: 'max-pr-budget-usd',
    message: `This pull request has reached its lifetime cap of ${dollars(settings.maxPrBudgetUsd)}. Raise max-pr-budget-usd in ${settings.path}, or comment /proofmark review to spend past it.`,
  };
}

/** Readies the engine and its tools, and gives the budget through which every run is started. */
export async function openBudget(
  { options, access, host }: Pick<Job, 'options' | 'access' | 'host'>,
  limit: Limit,
  tools?: ToolSources,
): Promise<Budget> {
  const account = access.account ?? (options.dryRun ? accountOf('', {}) : undefined);
  if (!account) throw new MissingAccount(access.missingAccount);
  host.secrets.add(...account.secretNames.map((name) => account.env[name] ?? ''));
  const command = options.dryRun ? (options.programPath ?? options.engine) : await access.program();
  const Engine = options.engine === 'codex' ? (await import('../engine/codex.js')).CodexEngine : ClaudeEngine;
  const toolset = {
    ...(tools ? await openTools(options, tools, host) : { servers: {}, rules: [] }),
    workspace: access.workspace,
  };
  const { model, effort, maxTurns } = options;
  return new Budget(new Engine({ command, account, toolset, model, effort, maxTurns }, host), limit, host.signal);
}

async function openTools(
  { allowList, engine }: Options,
  { head, servers }: ToolSources,
  host: Host,
): Promise<Omit<Toolset, 'workspace'>> {
  const { repoTools, serverRules, shellRules } = allowList;
  const rules = [
    ...repoTools.map((tool) => `mcp__repo__${tool}`),
    ...serverRules.map(({ rule }) => rule),
    ...shellRules,
  ];
  if (shellRules.length > 0 && engine === 'claude') {
    host.log.warn(
      'allowed-tools has a Bash rule: the model can run code in the workspace, and that code can read the API key.',
    );
  }
  if (repoTools.length === 0) return { servers, rules };
  const { url, token } = await serveTools(head, repoTools, host.signal);
  host.secrets.add(token);
  return { servers: { ...servers, repo: { type: 'http', url, headers: { Authorization: `Bearer ${token}` } } }, rules };
}
