import type { McpServer } from '../engine/engine.js';
import { cleanPath } from '../git/paths.js';
import type { Tree } from '../git/tree.js';
import type { RunOptions } from '../settings/options.js';
import { messageOf, Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';

const SHAPE = 'It must look like {"mcpServers": {"NAME": {…}}}.';

/** The servers of `mcp-config`, with their variables filled in. A file is read from the trusted commit. */
export async function loadMcpServers(
  { mcpConfig, allowList }: RunOptions,
  trusted: Tree,
  host: Host,
): Promise<Record<string, McpServer>> {
  const text = !mcpConfig || /^[{[]/.test(mcpConfig) ? mcpConfig : await trusted.readFile(cleanPath(mcpConfig));
  if (text === undefined) {
    throw new Problem(
      'mcp-config is neither JSON nor the path of a file on the base branch. Commit the file there first.',
    );
  }
  const servers = mcpConfig ? parseServers(text, host) : {};
  for (const { server, rule } of allowList.serverRules) {
    if (!Object.hasOwn(servers, server))
      throw new Problem(`allowed-tools has ${rule}, but mcp-config has no server ${server}.`);
  }
  return servers;
}

function parseServers(text: string, { env, secrets }: Host): Record<string, McpServer> {
  // The CLI would send an unset variable as typed, with no error.
  const fill = (value: string): string =>
    value.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (_, name: string, fallback: string | undefined) => {
      const found = env[name];
      if (found && /key|token|secret|pass|auth/i.test(name)) secrets.add(found);
      // A short word, such as a project's name, would be blanked out of every comment.
      else if (found && found.length >= 16) secrets.addPossible(found);
      if (!found && fallback === undefined)
        throw new Problem(`mcp-config uses \${${name}}, which is not set. Set it under env.`);
      return found ? found : (fallback ?? '');
    });
  let config: unknown;
  try {
    config = JSON.parse(text, (_, value: unknown) => (typeof value === 'string' ? fill(value) : value));
  } catch (error) {
    if (error instanceof Problem) throw error;
    // The parser's own message can quote the text, and with it a secret.
    const place = /at position \d+/.exec(messageOf(error))?.[0];
    throw new Problem(`mcp-config is not valid JSON${place ? ` ${place}` : ''}. ${SHAPE}`);
  }
  const servers = isObject(config) ? config.mcpServers : undefined;
  if (!isObject(servers)) throw new Problem(`mcp-config has no mcpServers object. ${SHAPE}`);
  for (const [name, server] of Object.entries(servers)) {
    if (name === 'repo') throw new Problem("mcp-config has a server named repo, which is Proofmark's own. Rename it.");
    if (!isObject(server)) throw new Problem(`The server ${name} in mcp-config is not an object. ${SHAPE}`);
  }
  return servers as Record<string, McpServer>;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
