import type { Options } from '../config/options.js';
import { Budget, type Limit } from '../engine/budget.js';
import { ClaudeEngine } from '../engine/claude.js';
import type { Account, Engine, McpServer, Toolset } from '../engine/engine.js';
import type { Snapshot } from '../repo/snapshot.js';
import { serveTools } from '../repo/tool-server.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { dollars } from '../support/text.js';
import type { Access, Job } from './job.js';

/** A model is needed, and nobody has given a way to pay for it. */
export class MissingAccount extends Problem {}

const DRY_RUN_ACCOUNT: Account = {
  source: '',
  env: {},
  secretNames: [],
  bare: true,
  ownLogin: false,
  refused: { kind: 'setup', message: '' },
};

export interface ToolSources {
  head: Snapshot;
  servers: Record<string, McpServer>;
}

/** Starts the engine and its tools, under the tighter of the job's limit and the pull request's. */
export async function openBudget(job: Job, tools: ToolSources): Promise<Budget> {
  const engine = await openEngine(job.options, job.access, job.host, tools);
  return new Budget(engine, limitOf(job), job.host.signal);
}

function limitOf({ options, settings, state, pastCap }: Job): Limit {
  const left = settings.maxPrBudgetUsd - state.spent_usd;
  if (!pastCap && left < options.maxBudgetUsd) {
    const cap = dollars(settings.maxPrBudgetUsd);
    return {
      amount: left,
      message: `This pull request has reached its lifetime cap of ${cap}. Raise max-pr-budget-usd in the settings, or comment /proofmark review to spend past it.`,
    };
  }
  return {
    amount: options.maxBudgetUsd,
    message: `The budget of ${dollars(options.maxBudgetUsd)} ran out. Raise max-budget-usd, or run again to do the rest.`,
  };
}

async function openEngine(options: Options, access: Access, host: Host, tools?: ToolSources): Promise<Engine> {
  const account = access.account ?? (options.dryRun ? DRY_RUN_ACCOUNT : undefined);
  if (!account) throw new MissingAccount(access.missingAccount);
  const [command, toolset] = await Promise.all([
    options.dryRun ? (options.programPath ?? 'claude') : access.program(),
    tools ? openTools(options, tools, host) : { servers: {}, rules: [] },
  ]);
  const { model, effort, maxTurns } = options;
  const setup = { command, account, toolset: { ...toolset, workspace: access.workspace }, model, effort, maxTurns };
  return new ClaudeEngine(setup, host);
}

async function openTools(
  { allowList }: Options,
  { head, servers }: ToolSources,
  host: Host,
): Promise<Omit<Toolset, 'workspace'>> {
  const { repoTools, serverRules, shellRules } = allowList;
  const rules = [
    ...repoTools.map((tool) => `mcp__repo__${tool}`),
    ...serverRules.map(({ rule }) => rule),
    ...shellRules,
  ];
  if (shellRules.length > 0) {
    host.log.warn(
      'allowed-tools has a Bash rule: the model can run code in the workspace, and that code can read the API key.',
    );
  }
  if (repoTools.length === 0) return { servers, rules };
  const { url, token } = await serveTools(head, repoTools, host.signal);
  host.secrets.add(token);
  return { servers: { ...servers, repo: { type: 'http', url, headers: { Authorization: `Bearer ${token}` } } }, rules };
}
