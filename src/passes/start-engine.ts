import type { RunOptions } from '../config/options.js';
import type { Access } from '../engine/access.js';
import { account as accountOf } from '../engine/account.js';
import { BudgetedEngine, type SpendLimit } from '../engine/budgeted-engine.js';
import { ClaudeEngine } from '../engine/claude.js';
import type { McpServer, Toolset } from '../engine/engine.js';
import type { Snapshot } from '../repo/snapshot.js';
import { serveTools } from '../repo/tool-server.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';

/** A model is needed, and nobody has given a way to pay for it. */
export class MissingAccount extends Problem {}

export interface EngineSetup {
  options: RunOptions;
  access: Access;
  host: Host;
}

export interface ToolSources {
  head: Snapshot;
  servers: Record<string, McpServer>;
}

/** Readies the engine and its tools. Every model run of a job is started through the result. */
export async function startEngine(
  { options, access, host }: EngineSetup,
  limit: SpendLimit,
  tools?: ToolSources,
): Promise<BudgetedEngine> {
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
  return new BudgetedEngine(
    new Engine({ command, account, toolset, model, effort, maxTurns }, host),
    limit,
    host.signal,
  );
}

async function openTools(
  { allowList, engine }: RunOptions,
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
