import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { ModelTool } from '../git/tools.js';
import type { Host } from '../support/host.js';
import type { McpServer } from './engine.js';

/** Serves the allowed tools over MCP on loopback, behind a random token, until the signal aborts. */
export async function serveTools(
  tools: Record<string, ModelTool>,
  { signal, secrets }: Pick<Host, 'signal' | 'secrets'>,
): Promise<McpServer> {
  const token = randomBytes(24).toString('hex');
  secrets.add(token);
  const expected = Buffer.from(`Bearer ${token}`);
  const respond = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    await (await mcp).answerMcp(tools, secrets, request, response);
  };
  const server = createServer((request, response) => {
    const given = Buffer.from(request.headers.authorization ?? '');
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) response.writeHead(401).end();
    else if (request.method !== 'POST') response.writeHead(405).end();
    else respond(request, response).catch(() => response.writeHead(400).end());
  });
  signal.throwIfAborted();
  await once(server.listen({ port: 0, host: '127.0.0.1', signal }), 'listening');
  // The SDK loads while the CLI starts. Loaded up front, it was measured to take a small review past the benchmark's
  // limit.
  const mcp = import('./mcp.js');
  return {
    type: 'http',
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    headers: { Authorization: `Bearer ${token}` },
  };
}
