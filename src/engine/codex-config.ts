import { stringify } from 'smol-toml';
import type { McpServer, Toolset } from './engine.js';

const UNWANTED_FEATURES = [
  'shell_tool',
  'view_image',
  'goals',
  'sleep_tool',
  'hooks',
  'plugins',
  'apps',
  'shell_snapshot',
  'unbounded_connection_retries',
];

/** Codex's config.toml: no shell, no web, no skills or project files, and only the allowed MCP tools. */
export function codexConfig(run: {
  baseUrl: string;
  systemFile: string;
  effort: string | undefined;
  toolset: Toolset;
  refusesTools: boolean;
}): string {
  const { servers, rules } = run.toolset;
  // With nobody to ask, a call that needs approval is refused.
  const approval = { default_tools_approval_mode: run.refusesTools ? 'prompt' : 'approve' };
  return stringify({
    model_instructions_file: run.systemFile,
    model_reasoning_effort: run.effort,
    model_provider: 'proofmark',
    model_providers: { proofmark: { name: 'proofmark', base_url: run.baseUrl, env_key: 'CODEX_API_KEY' } },
    approval_policy: 'never',
    // Unlike --sandbox read-only, a profile also confines what apply_patch can learn about other files.
    default_permissions: 'review',
    permissions: { review: { filesystem: { ':minimal': 'read', ':workspace_roots': 'read' } } },
    shell_environment_policy: { inherit: 'core' },
    web_search: 'disabled',
    project_doc_max_bytes: 0,
    check_for_update_on_startup: false,
    analytics: { enabled: false },
    feedback: { enabled: false },
    agents: { enabled: false },
    tools: { experimental_request_user_input: { enabled: false } },
    skills: { include_instructions: false, bundled: { enabled: false } },
    features: Object.fromEntries(UNWANTED_FEATURES.map((feature) => [feature, false])),
    mcp_servers: Object.fromEntries(
      Object.entries(servers).map(([name, server]) => [name, { ...serverConfig(name, server, rules), ...approval }]),
    ),
  });
}

function serverConfig(name: string, { command, args, env, url, headers, timeout }: McpServer, rules: string[]): object {
  const prefix = `mcp__${name}__`;
  const allowed = rules.filter((rule) => rule.startsWith(prefix)).map((rule) => rule.slice(prefix.length));
  return {
    ...(command ? { command, args, env } : { url, http_headers: headers }),
    // A server that is not required fails in silence.
    required: true,
    tool_timeout_sec: timeout && Math.ceil(timeout / 1000),
    enabled_tools: allowed.includes('*') ? undefined : allowed,
    omit_tools_from: ['deferred', 'code_mode'],
  };
}
