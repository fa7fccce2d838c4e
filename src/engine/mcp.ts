import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { CallToolRequestSchema, isJSONRPCRequest, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import type { ModelTool } from '../git/tools.js';
import { messageOf, Problem } from '../support/errors.js';
import type { Secrets } from '../support/secrets.js';

// The SDK validates only a user's answers with this, and would build one for each server.
const jsonSchemaValidator = {
  getValidator(): never {
    throw new Error("Proofmark's tools ask the user nothing.");
  },
};

/** Answers one MCP request. Each gets a server of its own and no session, so runs side by side can share the address. */
export async function answerMcp(
  tools: Record<string, ModelTool>,
  secrets: Secrets,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { server } = new McpServer(
    { name: 'proofmark', version: '1' },
    { jsonSchemaValidator, capabilities: { tools: {} } },
  );
  const offered = new Map(Object.entries(tools));
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: [...offered].map(([name, { description, inputSchema }]) => ({
      name,
      description,
      inputSchema,
      annotations: { readOnlyHint: true },
    })),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params: { name, arguments: input = {} } }) => {
    const running = offered.get(name)?.run(input) ?? Promise.reject(new Problem(`There is no tool ${name}.`));
    const { text, isError } = await running.then(
      (result) => ({ text: result, isError: false }),
      (error: unknown) => ({ text: messageOf(error), isError: true }),
    );
    return { content: [{ type: 'text', text: secrets.redactCredentials(text) }], ...(isError && { isError }) };
  });
  const message = await json(request);
  if (!isJSONRPCRequest(message)) return void response.writeHead(202).end();
  // The SDK's HTTP transport was measured to take a small review past the benchmark's limit.
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  ours.onmessage = (answer) => {
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(answer));
  };
  await server.connect(theirs);
  await ours.send(message);
}
