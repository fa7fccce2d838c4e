import { withRealEngine } from '../../harness/real-engine.js';
import { BASE, CHANGE } from '../../harness/sample.js';
import { findings, inTurn, useTool } from '../../harness/scripted-model.js';
import { posixTest } from '../../harness/setup.js';

test(
  'allowed-tools decides what the model is offered',
  withRealEngine(async (box) => {
    box.open();
    const offered = async (list) => (await box.run({ 'allowed-tools': list, name: list })).calls[0].tools.sort();
    expect(await offered('none')).toEqual(['StructuredOutput']);
    expect(await offered('grep\r\n')).toEqual(['StructuredOutput', 'mcp__repo__grep']);
    box.model.review = inTurn([useTool('glob', { pattern: '*' })]);
    expect((await box.run({ 'allowed-tools': 'Read' })).warnings).toContain('denied calls of mcp__repo__glob');
  }),
);

posixTest(
  'a Bash rule runs in the workspace with a warning, and other commands are denied',
  withRealEngine(async (box) => {
    box.open();
    box.write('workspace/check.js', 'console.log("ran here")');
    box.model.review = inTurn([
      { tool: 'Bash', input: { command: 'node check.js' } },
      { tool: 'Bash', input: { command: 'touch x' } },
    ]);
    const run = await box.run({ 'allowed-tools': 'Read, Bash(node *)' });
    expect(run.calls.at(-1).results[0]).toContain('ran here');
    expect(run.warnings).toMatch(/Bash rule[^]*denied calls of Bash/);

    box.github.pull.fork = true;
    expect(await box.run({ 'allowed-tools': 'Bash(node *)' })).toMatchObject({
      status: 'failed',
      calls: [],
      errors: expect.stringMatching(/fork/),
    });
  }),
);

test(
  'mcp-config comes from the base branch, and its server gets its variables but not the key',
  withRealEngine(async (box) => {
    const config = (note) =>
      JSON.stringify({
        mcpServers: {
          docs: {
            command: process.execPath,
            args: [`${process.cwd()}/__tests__/harness/docs-server.js`],
            env: { NOTE: note },
          },
        },
      });
    box.open({
      base: { ...BASE, 'mcp.json': `\ufeff${config('${DOCS_NOTE}')}` },
      change: { ...CHANGE, 'mcp.json': config('from the PR') },
    });
    box.model.review = inTurn([{ tool: 'mcp__docs__note', input: {} }], findings());
    const inputs = { 'mcp-config': './mcp.json', 'allowed-tools': 'mcp__docs__*' };
    expect((await box.run(inputs)).errors).toMatch(/DOCS_NOTE.*not set/);
    expect(
      (await box.run({ ...inputs, 'allowed-tools': 'mcp__docs__other' }, { env: { DOCS_NOTE: 'x' } })).errors,
    ).toMatch(/does not offer mcp__docs__other/);
    const run = await box.run(inputs, { env: { DOCS_NOTE: 'from env' } });
    expect(run.calls.at(-1).results).toEqual(['from env; key: none']);
  }),
);
