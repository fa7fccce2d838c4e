import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { type JSONRPCMessage, JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js';
import { type Commits, type Tool, type ToolName, TOOLS } from './tools.js';

// The SDK validates only a user's answers with this, and would build one for each server.
const jsonSchemaValidator = {
  getValidator(): never {
    throw new Error('The repository tools ask the user nothing.');
  },
};

/**
 * Answers one MCP message, unless it is a notification. Each gets a server of its own and no session, so runs side by
 * side can share the address. The SDK's HTTP transport was measured to take a small review past the benchmark's limit.
 */
export async function answerMcp(
  commits: Commits,
  names: ToolName[],
  body: unknown,
): Promise<JSONRPCMessage | undefined> {
  const message = JSONRPCMessageSchema.parse(body);
  if (!('id' in message && 'method' in message)) return undefined;
  const server = new McpServer({ name: 'repo', version: '1' }, { jsonSchemaValidator });
  for (const name of names) {
    const { description, inputSchema, run }: Tool = TOOLS[name];
    server.registerTool(name, { description, inputSchema, annotations: { readOnlyHint: true } }, async (input) => ({
      content: [{ type: 'text', text: await run(commits, input) }],
    }));
  }
  const [client, transport] = InMemoryTransport.createLinkedPair();
  const answer = new Promise<JSONRPCMessage>((resolve) => (client.onmessage = resolve));
  await server.connect(transport);
  await client.send(message);
  return answer;
}
