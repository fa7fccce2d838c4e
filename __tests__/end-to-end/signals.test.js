// Jobs that are cancelled or killed.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { KEY } from '../harness/box.js';
import { atEveryRequest } from '../harness/every-request.js';
import { REVIEW_POST } from '../harness/github-faults.js';
import { leftovers, secretsOnDisk } from '../harness/leftovers.js';
import { percentBug } from '../harness/sample.js';
import { sandboxed } from '../harness/sandbox.js';
import { silence } from '../harness/scripted-model.js';
import { posixTest } from '../harness/setup.js';

/** How long a runner lets a cancelled step live. */
const GRACE_MS = 10_000;

async function cancel(action) {
  const kill = setTimeout(() => action.kill('SIGKILL'), GRACE_MS);
  action.kill('SIGINT');
  await once(action, 'exit');
  clearTimeout(kill);
}

posixTest(
  'a review that is cancelled while GitHub is slow to take it is not paid for twice',
  sandboxed(async (box) => {
    box.open();
    box.finds([percentBug()]);
    let action;
    box.github.faults.delay(REVIEW_POST, () => cancel(action), { stored: true });
    await box.run({}, { onStart: (child) => (action = child) });

    const run = await box.run();
    expect(run).toMatchObject({ code: 0, kinds: [], outputs: { 'findings-count': '1' } });
    expect(run.report.pr_cost_usd).toBeGreaterThan(0);
    expect(box.github.threads).toHaveLength(1);
  }),
);

posixTest(
  'cancelling kills the CLI and leaves only the report',
  sandboxed(async (box) => {
    box.open();
    let action;
    box.model.review = () => (action.kill('SIGINT'), silence());
    const run = await box.run({ 'claude-path': box.recordedClaude() }, { onStart: (child) => (action = child) });
    expect(run).toMatchObject({ code: 1, errors: expect.stringContaining('cancelled') });
    expect(() => process.kill(box.launches[0].pid, 0)).toThrow();
    expect(readdirSync(box.path('temp')).filter((name) => name.startsWith('proofmark-work'))).toEqual([]);
  }),
);

posixTest.each([
  ['claude', {}],
  ['codex', { engine: 'codex', 'anthropic-api-key': '', 'openai-api-key': KEY }],
])(
  'with %s, a killed job takes the CLI, the servers that it started and its files along',
  sandboxed(async (box, _, engine) => {
    box.open();
    // The MCP server outlives its input, and holds a connection for as long as it lives.
    const listener = createServer().listen(0, '127.0.0.1').unref();
    await once(listener, 'listening');
    const ended = once(listener, 'connection').then(([socket]) => once(socket.resume(), 'close'));
    const server = box.write(
      'server.mjs',
      `import '${new URL('../harness/docs-server.js', import.meta.url)}';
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

test('a job that is killed at any request loses and doubles nothing, and leaves no secret', () =>
  atEveryRequest(sandboxed, async (box, isChosen) => {
    let action;
    box.github.faults.delay(isChosen, () => (action.kill('SIGKILL'), once(action, 'exit')), { stored: true });
    const first = await box.run({}, { onStart: (child) => (action = child) });
    expect(first.code).not.toBe(0);
    if (first.calls.length > 0) expect(await leftovers(box)).toEqual([]);
    expect(secretsOnDisk(box)).toEqual([]);
  }));
