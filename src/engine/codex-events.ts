import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clip, parseJson, squeeze } from '../support/text.js';
import { type Stop, TEST_TOOL } from './engine.js';

/** The fields of `codex exec --json` that Proofmark reads. */
interface CodexEvent {
  type?: string;
  thread_id?: string;
  message?: string;
  error?: { message?: string };
  usage?: { input_tokens?: number; output_tokens?: number };
  item?: {
    type?: string;
    text?: string;
    server?: string;
    tool?: string;
    arguments?: unknown;
    error?: { message?: string } | null;
  };
}

/** What one run of the Codex CLI has said so far. */
export class CodexTranscript {
  sessionId: string | undefined;
  completed = false;
  failure: string | undefined;
  tokens = 0;
  /** The last message, if it is JSON and no tool call has followed it. */
  lastAnswer: unknown;
  /** Set when going on would be useless. The CLI itself would carry on. */
  fatal: Stop | undefined;

  constructor(
    private readonly refusedCredential: Stop,
    private readonly progress: (message: string) => void,
  ) {}

  take({ type, thread_id, message = '', error, usage, item }: CodexEvent): void {
    if (type === 'thread.started') this.sessionId = thread_id;
    else if (type === 'turn.failed') this.failure = error?.message ?? '';
    else if (type === 'error' && /status 401\b/.test(message)) this.fatal ??= this.refusedCredential;
    else if (type === 'error') this.progress(message);
    else if (type === 'turn.completed') {
      this.completed = true;
      this.tokens = (usage?.input_tokens ?? 0) + (usage?.output_tokens ?? 0);
    } else if (item?.type === 'agent_message') this.lastAnswer = parseJson(item.text ?? '');
    else if (item?.type === 'mcp_tool_call') this.takeToolCall(item, type === 'item.started');
  }

  private takeToolCall(call: NonNullable<CodexEvent['item']>, isStart: boolean): void {
    this.lastAnswer = undefined;
    if (isStart && `mcp__${call.server ?? ''}__${call.tool ?? ''}` !== TEST_TOOL)
      this.progress(`${call.tool ?? ''} ${JSON.stringify(call.arguments ?? {})}`);
    const cause = call.error?.message ?? '';
    if (!/transport|connection/i.test(cause)) return;
    const message = `The MCP server ${call.server ?? ''} died (${clip(squeeze(cause), 200)}). Check its entry in mcp-config.`;
    this.fatal ??= { kind: 'setup', message };
  }
}

export interface Session {
  responses: number;
  tokens: number;
}

/** Codex reports usage only at a good end, and no event for some requests. Its session file has both as it goes. */
export function readSession(home: string): Session {
  const folder = join(home, 'sessions');
  const files = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.jsonl'))
    : [];
  const totals = files
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').split('\n'))
    .filter((line) => line.includes('"token_count"'))
    .flatMap((line) => {
      const record = parseJson(line) as
        { payload?: { info?: { total_token_usage?: { total_tokens?: number } } | null } } | undefined;
      return record?.payload?.info?.total_token_usage?.total_tokens ?? [];
    });
  return { responses: new Set(totals).size, tokens: Math.max(0, ...totals) };
}
