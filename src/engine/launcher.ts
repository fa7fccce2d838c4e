import { repositoryTools, type ToolName } from '../git/tools.js';
import type { Host, Log } from '../support/host.js';
import { account as accountOf } from './account.js';
import { ClaudeEngine } from './claude.js';
import { CodexEngine } from './codex.js';
import { type Account, type Engine, NO_USAGE, type Toolset } from './engine.js';
import type { Launcher, ToolSources } from './models.js';
import { serveTools } from './tool-server.js';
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
  { servers: given, sides }: ToolSources,
  host: Host,
): Promise<Omit<Toolset, 'workspace'>> {
  const { repoTools, serverRules, shellRules } = given ? allowList : { ...allowList, serverRules: [], shellRules: [] };
  const servers = given ?? {};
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
  return { servers: { ...servers, repo: await serveTools(repositoryTools(sides, repoTools), host) }, rules };
}

/** Shows what the engine would be asked, and asks nothing. Its outcomes have neither an answer nor a stop. */
export function dryEngine(engine: Engine, log: Log): Engine {
  const shown = new Set<string>();
  return {
    unit: engine.unit,
    describe: (question, allowance) => engine.describe(question, allowance),
    ask(question, allowance) {
      if (!shown.has(question.system)) {
        log.block('Command', engine.describe(question, allowance));
        log.block('System prompt', question.system);
      }
      shown.add(question.system);
      log.block(`Prompt: ${question.label}`, question.prompt);
      return Promise.resolve({ answer: undefined, stop: undefined, usage: NO_USAGE });
    },
  };
}
