import type { AllowList } from '../engine/launcher.js';
import type { ToolName } from '../git/tools.js';
import { Problem } from '../support/errors.js';
import { unique } from '../support/lists.js';
import { clip } from '../support/text.js';

const REPO_TOOLS: [RegExp, ToolName][] = [
  [/^(read|mcp__repo__(read_file|\*))$/i, 'read_file'],
  [/^(grep|mcp__repo__(grep|\*))$/i, 'grep'],
  [/^(glob|mcp__repo__(glob|\*))$/i, 'glob'],
];
// Commas and line ends separate entries, except inside the brackets of a Bash rule.
const ENTRY = /(?:\([^\n]*?\)(?=\s*(?:,|$))|[^,\n])+/gm;

export function parseAllowList(text: string): AllowList {
  const entries = unique((text.match(ENTRY) ?? []).map((entry) => entry.trim()).filter(Boolean));
  const list: AllowList = { repoTools: [], serverRules: [], shellRules: [] };
  if (entries.length === 1 && entries[0]?.toLowerCase() === 'none') return list;
  for (const entry of entries) {
    const tools = REPO_TOOLS.filter(([pattern]) => pattern.test(entry)).map(([, tool]) => tool);
    const [, server, tool = '*'] = /^mcp__(?!repo(?:__|$))([\w-]+?)(?:__([\w-]+|\*))?$/.exec(entry) ?? [];
    if (tools.length > 0) list.repoTools = unique([...list.repoTools, ...tools]);
    else if (server) list.serverRules.push({ server, rule: `mcp__${server}__${tool}` });
    else if (/^bash\(\s*\S.*\)$/i.test(entry)) list.shellRules.push(`Bash${entry.slice('bash'.length)}`);
    else {
      throw new Problem(
        `allowed-tools has ${JSON.stringify(clip(entry, 80))}, which Proofmark cannot offer. Use Read, Grep, Glob, mcp__SERVER__*, mcp__SERVER__TOOL or Bash(COMMAND *), or none by itself.`,
      );
    }
  }
  return list;
}
