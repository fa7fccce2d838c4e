import type { IncomingMessage, ServerResponse } from 'node:http';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import type { Snapshot } from './snapshot.js';
import { type Tool, type ToolName, TOOLS } from './tools.js';

const jsonSchemaValidator = new AjvJsonSchemaValidator();

// Measured: Node takes 50 ms to load its fetch classes. Here, that passes while the CLI starts and does not hold it up.
new Response();

/** Answers one MCP request. Each gets a server of its own and no session, so runs side by side can share the address. */
export async function answerMcp(
  snapshot: Snapshot,
  names: ToolName[],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const server = new McpServer({ name: 'repo', version: '1' }, { jsonSchemaValidator });
  for (const name of names) {
    const { description, inputSchema, run }: Tool = TOOLS[name];
    server.registerTool(name, { description, inputSchema, annotations: { readOnlyHint: true } }, async (input) => ({
      content: [{ type: 'text', text: await run(snapshot, input) }],
    }));
  }
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  response.on('close', () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response);
}
