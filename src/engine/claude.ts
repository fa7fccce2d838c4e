import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { certificateAdvice } from '../support/environment.js';
import type { Host } from '../support/host.js';
import { baseEnvironment, describeExit, type Exit, startChild } from './child.js';
import { ClaudeTranscript } from './claude-events.js';
import { CliEngine, type Run, type RunOutcome } from './cli-engine.js';
import {
  checkAnswer,
  type EngineSetup,
  interrupted,
  OUT_OF_BUDGET,
  outOfTurns,
  schemaText,
  type Stop,
  type Toolset,
} from './engine.js';
import { outputLimit, type OutputLimit } from './output-limit.js';

// The CLI lets read-only commands through without a rule, unless it is told to ask. Nobody is there to say yes.
const ASK_BEFORE_SHELL = JSON.stringify({ permissions: { ask: ['Bash'] } });
const BUSY_STATUSES = [429, 503, 529];

export class ClaudeEngine extends CliEngine {
  constructor(setup: EngineSetup, host: Host) {
    super('claude', setup, host);
  }

  protected argumentsFor<Answer>(run: Run<Answer>): string[] {
    const { question, allowance, folder, resume, refusesTools } = run;
    const { account } = this.setup;
    const effort = this.effortFor(question);
    const toolset = this.toolsetFor(run);
    const model = question.model ?? this.setup.model;
    return [
      account.bare ? ['--bare'] : [],
      // Even --bare obeys a .claude/settings.json in its directory, unless --restricted.
      ['-p', '--restricted', '--output-format', 'stream-json', '--verbose'],
      ['--json-schema', schemaText(question)],
      ['--tools', hasShell(toolset) ? 'Bash' : ''],
      toolset.rules.length > 0 && !refusesTools ? ['--allowedTools', toolset.rules.join(',')] : [],
      refusesTools && hasShell(toolset) ? ['--settings', ASK_BEFORE_SHELL] : [],
      ['--strict-mcp-config', '--mcp-config', join(folder, 'mcp.json')],
      ['--permission-mode', 'dontAsk', '--permission-prompts', 'none'],
      ['--max-turns', String(run.turns)],
      ['--max-budget-usd', String(Math.max(Math.floor(allowance * 1e6 + 1e-6), 1) / 1e6)],
      ['--system-prompt-file', join(folder, 'system.md')],
      model ? ['--model', model] : [],
      effort ? ['--effort', effort] : [],
      resume ? ['--resume', resume] : [],
    ].flat();
  }

  protected async run<Answer>(run: Run<Answer>): Promise<RunOutcome<Answer>> {
    const { question, folder } = run;
    const toolset = this.toolsetFor(run);
    writeFileSync(join(folder, 'mcp.json'), this.mcpConfig(toolset), { mode: 0o600 });
    const transcript = new ClaudeTranscript(toolset, this.setup.account.refused, this.progressOf(question));
    const launch = {
      command: this.setup.command,
      args: this.argumentsFor(run),
      cwd: hasShell(toolset) ? toolset.workspace : join(folder, 'empty'),
      env: this.environmentFor(run),
      input: question.prompt,
    };
    const child = startChild(launch, this.host, (event) => {
      transcript.take(event);
      if (transcript.fatal) child.kill();
    });
    const exit = await child.exit;

    const { result, lastAnswer, usage, sessionId, denied } = transcript;
    if (denied.length > 0 && !run.refusesTools)
      this.host.log.warn(`The model was denied calls of ${denied.join(', ')}. See allowed-tools.`);
    const stop = transcript.fatal ?? this.stopOf(transcript, exit, this.outputLimitOf(run));
    // The CLI counts the request that failed as a turn too.
    const turnsTaken = (result?.num_turns ?? 1) - Number(Boolean(result?.api_error_status));
    return {
      ...checkAnswer(question, stop ? lastAnswer : result?.structured_output, stop, usage),
      sessionId,
      turnsTaken,
      model: transcript.model,
    };
  }

  private mcpConfig({ servers }: Toolset): string {
    // A stdio server inherits the CLI's environment, so the credentials are blanked for it.
    const blanks = Object.fromEntries(this.setup.account.secretNames.map((name) => [name, '']));
    const entries = Object.entries(servers).map(
      ([name, server]) => [name, server.command ? { ...server, env: { ...blanks, ...server.env } } : server] as const,
    );
    return JSON.stringify({ mcpServers: Object.fromEntries(entries) });
  }

  private environmentFor<Answer>(run: Run<Answer>): Record<string, string> {
    const { account } = this.setup;
    const home = join(run.folder, 'home');
    return {
      ...baseEnvironment(this.host.env, home),
      ...(account.ownLogin ? {} : { CLAUDE_CONFIG_DIR: home }),
      ...account.env,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      // Without --bare, these keep `@path` in a PR's text, and memory files, from being read.
      CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
      CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1',
      CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
      // Against Anthropic's own API the CLI may hide MCP tools behind a search tool, which is not allowed here.
      ENABLE_TOOL_SEARCH: 'false',
      ...(run.testServer && { MCP_TOOL_TIMEOUT: String(run.testServer.timeout) }),
      CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(this.outputLimitOf(run).tokens),
    };
  }

  private outputLimitOf<Answer>({ question, allowance }: Run<Answer>): OutputLimit {
    return outputLimit(allowance, this.effortFor(question), this.host.env.CLAUDE_CODE_MAX_OUTPUT_TOKENS);
  }

  private stopOf(transcript: ClaudeTranscript, exit: Exit, output: OutputLimit): Stop | undefined {
    const { result } = transcript;
    if (exit.code === 0 && result && !result.is_error) return undefined;
    const interruption = interrupted(this.host.signal);
    if (interruption) return interruption;
    if (result?.subtype === 'error_max_budget_usd') return OUT_OF_BUDGET;
    if (result?.subtype === 'error_max_turns') return outOfTurns(this.setup.maxTurns);
    return this.failureOf(transcript, exit, output);
  }

  private failureOf({ result, sessionId }: ClaudeTranscript, exit: Exit, output: OutputLimit): Stop {
    const { account } = this.setup;

    const reported = result?.is_error ? (result.errors?.join(' ') ?? result.result) : undefined;
    const said = `The Claude CLI ${describeExit(exit)}: ${this.quote(reported ?? exit.stderr)}.`;
    if (!sessionId && !result) return this.neverStarted(exit, said);
    // The CLI advises its variable, also where the budget set the limit.
    if (/output token maximum/i.test(said)) return { kind: 'error', message: output.exceeded };
    const status = result?.api_error_status;
    const accountFix = certificateAdvice(said, 'NODE_EXTRA_CA_CERTS') ?? fixForAccount(status, said, account.source);
    if (accountFix) return { kind: 'setup', message: `${said} ${accountFix}` };
    if (status ? BUSY_STATUSES.includes(status) : /overloaded/i.test(reported ?? '')) return this.overloaded(said);
    return { kind: 'error', message: `${said} ${result ? fixForRun(result) : ''}`.trim() };
  }
}

/** What to do about an error that every run with this account would meet. */
function fixForAccount(status: number | null | undefined, said: string, source: string): string | undefined {
  if (status === 403) return `Check ${source}, and that its account may use the model.`;
  if (status === 401 || /not logged in/i.test(said)) return `Check ${source}.`;
  return /credit balance/i.test(said) ? `Add credit to the account of ${source}.` : undefined;
}

function fixForRun({
  api_error_status: status,
  terminal_reason: reason,
  subtype,
}: NonNullable<ClaudeTranscript['result']>): string {
  if (status === 404) return 'Check model.';
  if (reason === 'prompt_too_long') return 'Choose a model with a larger context, or shorten the rules.';
  return subtype === 'error_max_structured_output_retries'
    ? 'No answer fitted the schema. Run again, or change model.'
    : '';
}

const hasShell = ({ rules }: Toolset): boolean => rules.some((rule) => rule.startsWith('Bash('));
