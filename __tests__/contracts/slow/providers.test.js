import { once } from 'node:events';
import { createServer } from 'node:net';
import { KEY } from '../../support/box.js';
import { leftovers } from '../../support/leftovers.js';
import { percentBug } from '../../support/sample.js';
import { sandboxed } from '../../support/sandbox.js';
import { findings, silence, useTool } from '../../support/scripted-model.js';
import { posixTest } from '../../support/setup.js';

const CODEX = { engine: 'codex', 'anthropic-api-key': '', 'openai-api-key': KEY };

describe.each([
  ['claude', {}, { status: 529, message: 'Overloaded' }, 3],
  ['codex', CODEX, { status: 429, message: 'Slow down' }, 1],
])('with %s', (_, engine, busy, triesOfTheCli) => {
  test(
    'an overload is waited out, and the turns before it are paid for once',
    sandboxed(async (box) => {
      box.open();
      const script = [useTool('glob', { pattern: '*' }), ...Array(triesOfTheCli).fill(busy)];
      box.model.review = () => script.shift() ?? findings([percentBug()]);
      const run = await box.run(engine);
      expect(run).toMatchObject({ status: 'findings', log: expect.stringMatching(/waiting until [\d:]{8} UTC/) });
      expect(run.calls.at(-1).results).toHaveLength(1);
      expect(run.report.tokens).toBe(2200);
    }),
  );

  posixTest(
    'a killed job takes the CLI, the servers that it started and its files along',
    sandboxed(async (box) => {
      box.open();
      // The MCP server outlives its input, and holds a connection for as long as it lives.
      const listener = createServer().listen(0, '127.0.0.1').unref();
      await once(listener, 'listening');
      const ended = once(listener, 'connection').then(([socket]) => once(socket.resume(), 'close'));
      const server = box.write(
        'server.mjs',
        `import '${new URL('../../support/docs-server.js', import.meta.url)}';
        import { connect } from 'node:net';
        process.on('SIGTERM', () => {});
        connect(${listener.address().port}, '127.0.0.1');`,
      );
      let action;
      box.model.review = () => (action.kill('SIGKILL'), silence());
      const mcpServers = { docs: { command: process.execPath, args: [server] } };
      const inputs = { ...engine, 'mcp-config': JSON.stringify({ mcpServers }), 'allowed-tools': 'mcp__docs__*' };
      expect((await box.run(inputs, { onStart: (child) => (action = child) })).kinds).toEqual(['review']);
      await ended;
      listener.close();
      expect(await leftovers(box)).toEqual([]);
    }),
  );
});

test(
  'an overload that outlasts the time limit fails the job',
  sandboxed(async (box) => {
    box.open();
    box.model.review = () => ({ status: 429, message: 'Slow down' });
    expect(await box.run({ ...CODEX, 'timeout-minutes': 0.15 })).toMatchObject({
      code: 1,
      errors: expect.stringMatching(/still busy|time limit/),
    });
  }),
);

test.each([
  ['4096', 4096],
  ['64000', 32_000],
  ['many', 32_000],
])(
  'CLAUDE_CODE_MAX_OUTPUT_TOKENS=%s gives a limit of %i',
  sandboxed(async (box, given, limit) => {
    box.open();
    const { calls } = await box.run({}, { env: { CLAUDE_CODE_MAX_OUTPUT_TOKENS: given } });
    expect(calls[0].body.max_tokens).toBe(limit);
  }),
);
