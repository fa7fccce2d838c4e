import { sum, unique } from '../support/lists.js';
import { clockAfter } from '../support/stop.js';
import { clip, squeeze } from '../support/text.js';
import { type Stop, TEST_TOOL, type Toolset, type Usage } from './engine.js';

interface Block {
  type?: string;
  name?: string;
  input?: unknown;
}

interface ModelUsage {
  inputTokens?: number;
  outputTokens?: number;
  cacheReadInputTokens?: number;
  cacheCreationInputTokens?: number;
}

/** The fields of `--output-format stream-json` that Proofmark reads. */
interface ClaudeEvent {
  type?: string;
  subtype?: string;
  session_id?: string;
  model?: string;
  tools?: string[];
  mcp_servers?: { name: string; status: string }[];
  mcp_server_errors?: { name: string; message: string }[];
  error_status?: number | null;
  message?: { content?: Block[] | string };
  is_error?: boolean;
  num_turns?: number;
  retry_delay_ms?: number;
  result?: string;
  errors?: string[];
  terminal_reason?: string;
  api_error_status?: number | null;
  structured_output?: unknown;
  total_cost_usd?: number;
  modelUsage?: Record<string, ModelUsage>;
  permission_denials?: { tool_name: string }[];
}

const ANSWER_TOOL = 'StructuredOutput';

/** What one run of the Claude CLI has said so far. */
export class ClaudeTranscript {
  sessionId: string | undefined;
  model: string | undefined;
  result: ClaudeEvent | undefined;
  /** The last answer that the model gave. The result leaves it out when it crossed the budget. */
  lastAnswer: unknown;
  private offered: string[] = [];
  private readonly called = new Set<string>();
  /** Set when going on would be useless. The CLI itself would carry on. */
  fatal: Stop | undefined;

  constructor(
    private readonly toolset: Pick<Toolset, 'servers' | 'rules'>,
    private readonly refusedCredential: Stop,
    private readonly progress: (message: string) => void,
  ) {}

  take(event: ClaudeEvent): void {
    if (event.type === 'result') this.result = event;
    else if (event.type === 'assistant') this.takeMessage(event.message?.content);
    else if (event.type === 'system' && event.subtype === 'init') {
      this.sessionId = event.session_id;
      this.model = event.model;
      this.offered = event.tools ?? [];
      const message = this.brokenServers(event) ?? this.missingTools(event);
      if (message) this.fatal ??= { kind: 'setup', message };
    } else if (event.type === 'system' && event.subtype === 'api_retry') {
      // The CLI retries a refused key for minutes, as if it were an overload.
      if (event.error_status === 401) this.fatal ??= this.refusedCredential;
      else
        this.progress(
          `the API failed (${event.error_status ?? 'no response'}); trying again at ${clockAfter(event.retry_delay_ms ?? 0)}`,
        );
    }
  }

  /** The tools that the model tried and could not use. The CLI lists only those that exist. */
  get denied(): string[] {
    const unknown = [...this.called].filter((name) => !this.offered.includes(name));
    return unique([...(this.result?.permission_denials ?? []).map((denial) => denial.tool_name), ...unknown]);
  }

  get usage(): Usage {
    const tokens = sum(
      Object.values(this.result?.modelUsage ?? {}),
      ({ inputTokens = 0, outputTokens = 0, cacheReadInputTokens = 0, cacheCreationInputTokens = 0 }) =>
        inputTokens + outputTokens + cacheReadInputTokens + cacheCreationInputTokens,
    );
    return { usd: this.result?.total_cost_usd ?? 0, tokens };
  }

  private takeMessage(content: Block[] | string | undefined): void {
    for (const { type, name = '', input } of Array.isArray(content) ? content : []) {
      if (type !== 'tool_use') continue;
      this.called.add(name);
      if (name === ANSWER_TOOL) this.lastAnswer = input;
      // The tool that runs tests logs each run itself.
      else if (name !== TEST_TOOL) this.progress(`${name.replace('mcp__repo__', '')} ${JSON.stringify(input ?? {})}`);
    }
  }

  private brokenServers({
    mcp_server_errors: errors = [],
    mcp_servers: servers = [],
  }: ClaudeEvent): string | undefined {
    if (errors.length > 0) {
      const list = errors.map(({ name, message }) => `${name} (${clip(squeeze(message), 300)})`).join(', ');
      return `The CLI reported mcp_server_errors for ${list}. Fix mcp-config.`;
    }
    const statusOf = (name: string): string => servers.find((server) => server.name === name)?.status ?? 'missing';
    const names = [...Object.keys(this.toolset.servers), ...servers.map(({ name }) => name)];
    const dead = names.find((name) => statusOf(name) !== 'connected');
    if (dead === undefined) return undefined;
    const fix = dead === 'repo' ? 'It needs connections to 127.0.0.1 to be allowed.' : 'Check its entry in mcp-config.';
    return `The MCP server ${dead} did not connect (status: ${statusOf(dead)}). ${fix}`;
  }

  private missingTools({ tools = [] }: ClaudeEvent): string | undefined {
    const missing = this.toolset.rules.filter((rule) => {
      const name = rule.replace(/\(.*/s, '');
      return !tools.some((tool) => (name.endsWith('*') ? tool.startsWith(name.slice(0, -1)) : tool === name));
    });
    return missing.length > 0 ? `The CLI does not offer ${missing.join(', ')}. Correct allowed-tools.` : undefined;
  }
}
