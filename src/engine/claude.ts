import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Host } from '../support/host.js';
import { unique } from '../support/lists.js';
import { clip, squeeze } from '../support/text.js';
import { baseEnvironment, describeExit, type Exit, makeRunFolder, startChild } from './child.js';
import { ClaudeTranscript } from './claude-events.js';
import {
  checkAnswer,
  commandLine,
  type Engine,
  type EngineSetup,
  interrupted,
  type Outcome,
  outOfTurns,
  type Question,
  schemaText,
  type Stop,
  type Toolset,
  WRAP_UP_PROMPT,
} from './engine.js';
import { PINNED_VERSIONS } from './install.js';

interface Run<Answer> {
  question: Question<Answer>;
  allowance: number;
  /** Holds the run's files, its home and its empty working directory. */
  folder: string;
  resume?: string;
}

// The budget is checked only after a response, so the response's size bounds the overshoot.
const OUTPUT_TOKENS = { least: 8000, most: 32_000, perDollar: 16_000 };
const WRAP_UP_TURNS = 2;

export class ClaudeEngine implements Engine {
  readonly unit = 'usd';

  constructor(
    private readonly setup: EngineSetup,
    private readonly host: Host,
  ) {}

  describe<Answer>(question: Question<Answer>, allowance: number): string {
    return commandLine(this.setup.command, this.argumentsFor({ question, allowance, folder: 'TEMP' }));
  }

  async ask<Answer>(question: Question<Answer>, allowance: number): Promise<Outcome<Answer>> {
    const folder = makeRunFolder(this.host.scratch, question.system);
    const { sessionId, ...first } = await this.run({ question, allowance, folder });
    const left = allowance - first.usage.usd;
    if (first.stop?.kind !== 'turns' || first.answer || !sessionId || left <= 0) return first;

    this.host.log.info(`${question.label}: out of turns; asking for what it has found`);
    const wrapUp = { ...question, prompt: WRAP_UP_PROMPT, useTools: false };
    const second = await this.run({ question: wrapUp, allowance: left, folder, resume: sessionId });
    // A resumed run's totals include the first run's.
    return {
      answer: second.answer,
      stop: first.stop,
      usage: second.usage.usd > first.usage.usd ? second.usage : first.usage,
    };
  }

  private async run<Answer>(run: Run<Answer>): Promise<Outcome<Answer> & { sessionId: string | undefined }> {
    const { question, folder } = run;
    const { log, signal, secrets } = this.host;
    const toolset = this.toolsetFor(question);
    writeFileSync(join(folder, 'mcp.json'), this.mcpConfig(toolset), { mode: 0o600 });
    const transcript = new ClaudeTranscript(toolset, this.setup.account.refused, (message) => {
      log.info(`${question.label}: ${clip(secrets.redact(message), 160)}`);
    });
    const launch = {
      command: this.setup.command,
      args: this.argumentsFor(run),
      cwd: hasShell(toolset) ? toolset.workspace : join(folder, 'empty'),
      env: this.environmentFor(run),
      input: question.prompt,
    };
    const child = startChild(launch, signal, (event) => {
      transcript.take(event);
      if (transcript.fatal) child.kill();
    });
    const exit = await child.exit;

    const denied = unique(transcript.result?.permission_denials?.map((denial) => denial.tool_name) ?? []);
    if (denied.length > 0) log.warn(`The model was denied calls of ${denied.join(', ')}. See allowed-tools.`);
    const stop = transcript.fatal ?? this.stopOf(transcript, exit);
    const atLimit = stop && stop.kind !== 'error' && stop.kind !== 'setup';
    const candidate = atLimit ? transcript.lastAnswer : stop ? undefined : transcript.result?.structured_output;
    return { ...checkAnswer(question, candidate, stop, transcript.usage), sessionId: transcript.sessionId };
  }

  private toolsetFor<Answer>({ useTools }: Question<Answer>): Toolset {
    return useTools ? this.setup.toolset : { ...this.setup.toolset, servers: {}, rules: [] };
  }

  private mcpConfig({ servers }: Toolset): string {
    // A stdio server inherits the CLI's environment, so the credentials are blanked for it.
    const blanks = Object.fromEntries(this.setup.account.secretNames.map((name) => [name, '']));
    const entries = Object.entries(servers).map(
      ([name, server]) => [name, server.command ? { ...server, env: { ...blanks, ...server.env } } : server] as const,
    );
    return JSON.stringify({ mcpServers: Object.fromEntries(entries) });
  }

  private argumentsFor<Answer>({ question, allowance, folder, resume }: Run<Answer>): string[] {
    const { account, effort, maxTurns } = this.setup;
    const toolset = this.toolsetFor(question);
    const model = question.model ?? this.setup.model;
    return [
      account.bare ? ['--bare'] : [],
      // Even --bare obeys a .claude/settings.json in its directory, unless --restricted.
      ['-p', '--restricted', '--output-format', 'stream-json', '--verbose'],
      ['--json-schema', schemaText(question)],
      ['--tools', hasShell(toolset) ? 'Bash' : ''],
      toolset.rules.length > 0 ? ['--allowedTools', toolset.rules.join(',')] : [],
      ['--strict-mcp-config', '--mcp-config', join(folder, 'mcp.json')],
      ['--permission-mode', 'dontAsk', '--permission-prompts', 'none'],
      ['--max-turns', String(resume ? Math.min(WRAP_UP_TURNS, maxTurns) : maxTurns)],
      ['--max-budget-usd', String(Math.max(Math.floor(allowance * 1e6), 1) / 1e6)],
      ['--system-prompt-file', join(folder, 'system.md')],
      model ? ['--model', model] : [],
      effort && !question.model ? ['--effort', effort] : [],
      resume ? ['--resume', resume] : [],
    ].flat();
  }

  private environmentFor<Answer>({ folder, allowance }: Run<Answer>): Record<string, string> {
    const { account } = this.setup;
    const home = join(folder, 'home');
    const { least, most, perDollar } = OUTPUT_TOKENS;
    return {
      ...baseEnvironment(this.host.env, home),
      ...(account.ownLogin ? {} : { CLAUDE_CONFIG_DIR: home }),
      ...account.env,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      // Without --bare, these keep `@path` in a PR's text, and memory files, from being read.
      CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
      CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1',
      CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
      CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(Math.round(Math.min(most, Math.max(least, allowance * perDollar)))),
    };
  }

  private stopOf({ result, started }: ClaudeTranscript, exit: Exit): Stop | undefined {
    if (exit.code === 0 && result && !result.is_error) return undefined;
    const interruption = interrupted(this.host.signal);
    if (interruption) return interruption;
    const { command, account, maxTurns } = this.setup;
    if (exit.startError) {
      return {
        kind: 'setup',
        message: `The Claude CLI was not found or could not start (${exit.startError}). Install it with npm install -g @anthropic-ai/claude-code, or correct claude-path.`,
      };
    }
    if (result?.subtype === 'error_max_budget_usd')
      return { kind: 'budget', message: 'A model run used up its budget.' };
    if (result?.subtype === 'error_max_turns') return outOfTurns(maxTurns);

    const reported = result?.is_error ? (result.errors?.join(' ') ?? result.result) : undefined;
    const cause = clip(squeeze(this.host.secrets.redact(reported ?? exit.stderr)), 600) || 'it gave no reason';
    const said = `The Claude CLI ${describeExit(exit)}: ${cause.replace(/\.$/, '')}.`;
    if (!started && !result) {
      return {
        kind: 'setup',
        message: `${said} If ${command} is older than ${PINNED_VERSIONS.claude}, it may be too old: update it, or correct claude-path.`,
      };
    }
    const status = result?.api_error_status;
    if (status === 401 || status === 403 || /not logged in/i.test(cause))
      return { kind: 'setup', message: `${said} ${account.refused.message}` };
    if (/credit balance/i.test(cause))
      return { kind: 'setup', message: `${said} Add credit to the account of ${account.source}.` };
    if (status === 404) return { kind: 'error', message: `${said} Check model.` };
    if (result?.terminal_reason === 'prompt_too_long') {
      return { kind: 'error', message: `${said} Choose a model with a larger context, or shorten the rules.` };
    }
    if (result?.subtype === 'error_max_structured_output_retries') {
      return { kind: 'error', message: `${said} No answer fitted the schema. Run again, or change model.` };
    }
    return { kind: 'error', message: said };
  }
}

const hasShell = ({ rules }: Toolset): boolean => rules.some((rule) => rule.startsWith('Bash('));
