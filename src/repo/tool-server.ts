import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { messageOf, Problem } from '../support/errors.js';
import type { Snapshot } from './snapshot.js';
import { type ToolName, TOOLS } from './tools.js';

export interface ToolServer {
  url: string;
  token: string;
}

/** Serves the allowed tools over MCP on loopback, behind a random token, until the signal aborts. */
export async function serveTools(snapshot: Snapshot, names: ToolName[], signal: AbortSignal): Promise<ToolServer> {
  const token = randomBytes(24).toString('hex');
  const expected = Buffer.from(`Bearer ${token}`);
  const server = createServer((request, response) => {
    const given = Buffer.from(request.headers.authorization ?? '');
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) response.writeHead(401).end();
    else if (request.method !== 'POST') response.writeHead(405).end();
    else answer(snapshot, names, request, response).catch(() => response.destroy());
  });
  signal.throwIfAborted();
  await once(server.listen({ port: 0, host: '127.0.0.1', signal }), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`, token };
}

/** The server keeps no sessions, so runs side by side can share it. */
async function answer(
  snapshot: Snapshot,
  names: ToolName[],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { server } = new McpServer({ name: 'repo', version: '1' }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: names.map((name) => {
      const { description, properties, required } = TOOLS[name];
      return {
        name,
        description,
        inputSchema: { type: 'object', properties, required },
        annotations: { readOnlyHint: true },
      };
    }),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    try {
      const name = names.find((allowed) => allowed === params.name);
      if (!name) throw new Problem('No such tool.');
      return { content: [{ type: 'text', text: await TOOLS[name].run(snapshot, params.arguments ?? {}) }] };
    } catch (error) {
      return { isError: true, content: [{ type: 'text', text: messageOf(error) }] };
    }
  });
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  response.on('close', () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response);
}
