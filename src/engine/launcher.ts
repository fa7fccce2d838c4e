import { serveTools } from '../repo/tool-server.js';
import type { ToolName } from '../repo/tools.js';
import type { Host } from '../support/host.js';
import { account as accountOf } from './account.js';
import { ClaudeEngine } from './claude.js';
import { CodexEngine } from './codex.js';
import { dryEngine } from './dry.js';
import type { Account, Engine, Toolset } from './engine.js';
import type { Launcher, ToolSources } from './models.js';
import { type EngineName, ENGINES } from './traits.js';

export interface AllowList {
  repoTools: ToolName[];
  /** Rules for servers from mcp-config. */
  serverRules: { server: string; rule: string }[];
  shellRules: string[];
}

export interface EngineOptions {
  engine: EngineName;
  model: string | undefined;
  effort: string | undefined;
  maxTurns: number;
  allowList: AllowList;
  dryRun: boolean;
  /** The engine's CLI, if the user named one. */
  programPath: string | undefined;
}

/** What differs between the action and the terminal. */
export interface Access {
  account: Account | undefined;
  missingAccount: string;
  /** The CLI's path. It may still be installing. */
  program: () => Promise<string>;
  workspace: string;
}

const CLASSES = { claude: ClaudeEngine, codex: CodexEngine };

/** Starts the engine's real CLI. A dry run needs neither the CLI nor an account. */
export function cliLauncher(options: EngineOptions, access: Access, host: Host): Launcher {
  const { engine, model, effort, maxTurns } = options;
  const { account = accountOf('', {}), workspace } = access;
  const launch = async (command: string, tools: ToolSources | undefined): Promise<Engine> => {
    host.secrets.add(...account.secretNames.map((name) => account.env[name] ?? ''));
    const toolset = { ...(tools ? await openTools(options, tools, host) : { servers: {}, rules: [] }), workspace };
    return new CLASSES[engine]({ command, account, toolset, model, effort, maxTurns }, host);
  };
  if (options.dryRun) {
    return {
      missingAccount: undefined,
      prepare: () => undefined,
      launch: async (tools) => dryEngine(await launch(options.programPath ?? engine, tools), host.log),
    };
  }
  return {
    missingAccount: access.account ? undefined : access.missingAccount,
    // A failure surfaces when the program is asked for.
    prepare: () => void (access.account && access.program().catch(() => undefined)),
    launch: async (tools) => launch(await access.program(), tools),
  };
}

async function openTools(
  { allowList, engine }: EngineOptions,
  { servers: given, readsOnly, ...commits }: ToolSources,
  host: Host,
): Promise<Omit<Toolset, 'workspace'>> {
  const { repoTools, serverRules, shellRules } = readsOnly
    ? { ...allowList, serverRules: [], shellRules: [] }
    : allowList;
  const servers = readsOnly ? {} : given;
  const rules = [
    ...repoTools.map((tool) => `mcp__repo__${tool}`),
    ...serverRules.map(({ rule }) => rule),
    ...shellRules,
  ];
  if (shellRules.length > 0 && ENGINES[engine].hasShell) {
    host.log.warn(
      'allowed-tools has a Bash rule: the model can run code in the workspace, and that code can read the API key.',
    );
  }
  if (repoTools.length === 0) return { servers, rules };
  const { url, token } = await serveTools(commits, repoTools, host.signal);
  host.secrets.add(token);
  return { servers: { ...servers, repo: { type: 'http', url, headers: { Authorization: `Bearer ${token}` } } }, rules };
}
