import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  isJSONRPCRequest,
  type JSONRPCMessage,
  ListToolsRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { messageOf, Problem } from '../support/errors.js';
import type { Snapshot } from './snapshot.js';
import { type ToolName, TOOLS } from './tools.js';

// Otherwise the SDK builds one for every request.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

/**
 * Answers one MCP message; a notification gets nothing. No session is kept, so runs side by side can share it.
 * The SDK's HTTP transport and its McpServer are left out because they add a tenth to a small review's time.
 */
export async function answer(
  snapshot: Snapshot,
  names: ToolName[],
  message: unknown,
): Promise<JSONRPCMessage | undefined> {
  if (!isJSONRPCRequest(message)) return undefined;
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the SDK keeps it for tools described in JSON Schema
  const server = new Server({ name: 'repo', version: '1' }, { capabilities: { tools: {} }, jsonSchemaValidator });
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
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await server.connect(theirs);
  return new Promise((resolve, reject) => {
    ours.onmessage = resolve;
    ours.send(message).catch(reject);
  });
}
