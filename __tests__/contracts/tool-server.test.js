import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { serveTools } from '../../src/engine/tool-server.js';
import { repositoryTools } from '../../src/git/tools.js';
import { boxed } from '../harness/box.js';
import { hostIn, snapshotIn } from '../harness/setup.js';

test(
  'the tool server answers only to its token',
  boxed(async (box) => {
    const stop = new AbortController();
    const snapshot = await snapshotIn(box, box.origin.commit('refs/heads/main', { a: 'a' }));
    const { url, headers } = await serveTools(
      repositoryTools({ head: snapshot }, ['glob']),
      hostIn(box, {}, stop.signal),
    );
    const call = (authorization, name) =>
      fetch(url, {
        method: 'POST',
        headers: {
          authorization,
          accept: 'application/json, text/event-stream',
          'content-type': 'application/json',
        },
        body: JSON.stringify({
          jsonrpc: '2.0',
          id: 1,
          method: 'tools/call',
          params: { name, arguments: { pattern: 'a' } },
        }),
      });
    expect((await call('0'.repeat(48), 'glob')).status).toBe(401);
    expect((await (await call(headers.Authorization, 'glob')).json()).result.content[0].text).toBe('a');
    expect((await (await call(headers.Authorization, 'grep')).json()).result.isError).toBe(true);
    stop.abort();
  }),
);

test(
  'MCP clients share the tool server, and are told what is wrong with a call',
  boxed(async (box) => {
    const stop = new AbortController();
    const snapshot = await snapshotIn(box, box.origin.commit('refs/heads/main', { a: 'one\ntwo\n' }));
    const { url, headers } = await serveTools(
      repositoryTools({ head: snapshot }, ['read_file']),
      hostIn(box, {}, stop.signal),
    );
    const requestInit = { headers };
    const clients = ['first', 'second'].map((name) => new Client({ name, version: '1' }));
    const [first, second] = clients;
    const read = (client, input) => client.callTool({ name: 'read_file', arguments: input });
    const refusal = (words) => ({ isError: true, content: [{ text: expect.stringContaining(words) }] });
    try {
      for (const client of clients)
        await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
      expect((await first.listTools()).tools).toMatchObject([
        { name: 'read_file', inputSchema: { required: ['path'] }, annotations: { readOnlyHint: true } },
      ]);
      const answers = await Promise.all([
        read(first, { path: 'a', end_line: 1 }),
        read(second, { path: 'a', start_line: '2' }),
      ]);
      expect(answers.map(({ content }) => content[0].text)).toEqual(['1\tone', '2\ttwo']);
      expect(await read(first, { path: 'b' })).toMatchObject(refusal('No such file'));
      expect(await read(first, {})).toMatchObject(refusal('path'));
    } finally {
      await Promise.all(clients.map((client) => client.close()));
      stop.abort();
    }
  }),
);
