// A team's own MCP server. `note` tells what it inherited, and `crash` ends it in the middle of a call.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const { NOTE, ANTHROPIC_API_KEY, CODEX_API_KEY } = process.env;
const server = new McpServer({ name: 'docs', version: '1' });
server.registerTool('note', {}, () => ({
  content: [{ type: 'text', text: `${NOTE}; key: ${ANTHROPIC_API_KEY || CODEX_API_KEY || 'none'}` }],
}));
server.registerTool('crash', {}, () => process.exit(1));
await server.connect(new StdioServerTransport());
