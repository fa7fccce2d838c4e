// What every engine must do, tested against the real CLIs.
import { join } from 'node:path';
import { KEY, ROOT } from '../../harness/box.js';
import { withRealEngine } from '../../harness/real-engine.js';
import { constants, percentBug } from '../../harness/sample.js';
import { findings, inTurn, silence, useTool } from '../../harness/scripted-model.js';

const DOCS_SERVER = {
  command: process.execPath,
  args: [join(ROOT, '__tests__/harness/docs-server.js')],
  env: { NOTE: 'hello' },
};
const withServer = (docs) => ({
  'mcp-config': JSON.stringify({ mcpServers: { docs } }),
  'allowed-tools': 'Read, mcp__docs__*',
});
const CODEX = { engine: 'codex', 'anthropic-api-key': '', 'openai-api-key': KEY };
const isWrapUp = ({ prompt }) => prompt.includes('out of turns');

describe.each([
  { name: 'Claude', inputs: {}, keyInput: 'anthropic-api-key', limit: 'max-budget-usd' },
  { name: 'Codex', inputs: CODEX, keyInput: 'openai-api-key', limit: 'max-total-tokens' },
])('$name', ({ inputs, keyInput, limit }) => {
  const ask = (box, script, more) => {
    box.open();
    box.model.review = script;
    return box.run({ ...inputs, ...more });
  };
  const ended = (status, cause) => ({ code: 1, status, errors: expect.stringMatching(cause) });

  test(
    'answers in the schema, through the repository tools and no shell',
    withRealEngine(async (box) => {
      const script = inTurn(
        [useTool('read_file', { path: 'docs/shipping.txt' }), { tool: 'mcp__docs__note', input: {} }],
        findings([percentBug()]),
      );
      const run = await ask(box, script, { ...withServer(DOCS_SERVER), effort: 'low', triage: true });
      const last = run.calls.findLast(({ kind }) => kind === 'review');
      expect(run).toMatchObject({ code: 0, status: 'findings', report: { tokens: 4400, triage: { type: 'chore' } } });
      expect(last.results).toEqual([
        expect.stringContaining('on Mondays'),
        expect.stringContaining('hello; key: none'),
      ]);
      expect(last.system).toContain('senior engineer');
      expect(last.tools.filter((tool) => /bash|shell|exec_command|web|grep/i.test(tool))).toEqual([]);
      expect(Object.values(last.headers).join()).toContain(KEY);
      expect(run.log).toContain('read_file {"path":"docs/shipping.txt"}');
    }),
  );

  test.each([
    ['prose', () => ({ text: 'Looks fine.' }), {}, /structured/],
    ['an answer of the wrong shape', () => ({ answer: { findings: 'none' } }), {}, /schema/],
    ['an API error', () => ({ status: 400, message: 'Request was odd' }), {}, /Request was odd/],
    ['a refused key', () => ({ status: 401, message: 'Bad key' }), {}, keyInput],
    [
      'an MCP server that does not start',
      () => findings(),
      withServer({ command: 'no-such-program' }),
      /docs.*mcp-config/,
    ],
  ])(
    'fails on %s',
    withRealEngine(async (box, _, script, more, cause) => {
      const run = await ask(box, script, more);
      expect(run).toMatchObject(ended('failed', cause));
      if (cause === keyInput) expect(run.calls.length).toBeLessThan(4);
    }),
  );

  test(
    'stops at the time limit',
    withRealEngine(async (box) => {
      expect(await ask(box, silence, { 'timeout-minutes': 0.06 })).toMatchObject(
        ended('incomplete', /timeout-minutes/),
      );
    }),
  );

  test(
    'stops at the budget',
    withRealEngine(async (box) => {
      const run = await ask(
        box,
        async () => (
          await new Promise((done) => setTimeout(done, 200)),
          { ...useTool('glob', { pattern: '*' }), tokens: 150_000 }
        ),
        { 'max-budget-usd': 1, 'max-total-tokens': 250_000 },
      );
      expect(run).toMatchObject(ended('incomplete', limit));
      expect(run.calls.length).toBeLessThan(10);
      expect(run.report.tokens).toBeGreaterThan(250_000);
    }),
  );

  test(
    'keeps an answer that crossed the budget',
    withRealEngine(async (box) => {
      expect(await ask(box, () => ({ ...findings([percentBug()]), tokens: 2_100_000 }))).toMatchObject(
        ended('incomplete', limit),
      );
      expect(box.github.threads).toHaveLength(1);
    }),
  );

  test(
    'stops at the turn limit, and is resumed once for its findings',
    withRealEngine(async (box) => {
      const script = ({ prompt }) =>
        prompt.includes('out of turns') ? findings([percentBug()]) : useTool('glob', { pattern: '*' });
      const run = await ask(box, script, { 'max-turns': 2 });
      expect(run).toMatchObject(ended('incomplete', /max-turns/));
      expect(box.github.threads).toHaveLength(1);
      expect(run.calls.at(-1).results.length).toBeGreaterThanOrEqual(2);
      expect(run.report.tokens).toBeLessThanOrEqual(run.calls.length * 1100);
    }),
  );

  test.each([
    ['a repository tool', useTool('read_file', { path: 'docs/shipping.txt' }), 'on Mondays'],
    ["a team's server", { tool: 'mcp__docs__note', input: {} }, 'hello'],
    ...(inputs.engine || process.platform === 'win32'
      ? []
      : [
          ['an allowed command', { tool: 'Bash', input: { command: 'node -p 111111+222222' } }, '333333'],
          ['a read-only command', { tool: 'Bash', input: { command: 'echo ran here' } }, 'ran here'],
        ]),
  ])(
    'the wrap-up is offered the same tools, and is refused %s',
    withRealEngine(async (box, _, call, result) => {
      const late = [call, findings([percentBug()])];
      const shell = call.tool === 'Bash' ? ', Bash(node *)' : '';
      box.write('workspace/file.txt', '');
      const run = await ask(box, (asked) => (isWrapUp(asked) ? late.shift() : call), {
        ...withServer(DOCS_SERVER),
        'allowed-tools': `Read, mcp__docs__*${shell}`,
        'max-turns': 2,
      });
      const [first, last] = [run.calls[0], run.calls.at(-1)];
      expect([last.tools, last.body.tools]).toEqual([first.tools, first.body.tools]);
      expect(last.results[0]).toContain(result);
      expect(last.results.at(-1)).toMatch(/denied|approval|reject/i);
      expect(run.warnings).not.toContain('denied');
      expect(box.github.threads).toHaveLength(1);
    }),
  );
});

test(
  'Codex reports tokens and no dollars, and warns of what it cannot honour',
  withRealEngine(async (box) => {
    box.open();
    const run = await box.run({ ...CODEX, 'max-budget-usd': 1, 'allowed-tools': 'Bash(npm test *)' });
    expect(run).toMatchObject({
      status: 'clean',
      outputs: { 'cost-usd': '' },
      report: { cost_usd: null, tokens: 1100 },
    });
    expect(run.warnings).toMatch(/max-budget-usd[^]*Bash/);
    expect(box.summary.body).toContain('1100 tokens');
  }),
);

test(
  'Codex fails when an MCP server dies during the run',
  withRealEngine(async (box) => {
    box.open();
    box.model.review = inTurn([{ tool: 'mcp__docs__crash', input: {} }]);
    expect(await box.run({ ...CODEX, ...withServer(DOCS_SERVER) })).toMatchObject({
      status: 'failed',
      errors: expect.stringContaining('docs died'),
    });
  }),
);

test(
  "Codex's remark along the way is no answer, and calls that emit no event still count as turns",
  withRealEngine(async (box) => {
    box.open();
    box.model.review = async () => (
      await new Promise((done) => setTimeout(done, 150)),
      { remark: findings().answer, tool: 'unsupported', input: {} }
    );
    const run = await box.run({ ...CODEX, 'max-turns': 2 });
    expect(run).toMatchObject({
      status: 'incomplete',
      errors: expect.stringContaining('max-turns'),
      report: { files: [{ state: 'unreviewed' }, {}] },
    });
    expect(run.calls.length).toBeLessThan(15);
  }),
);

const manyFiles = (amount) =>
  Object.fromEntries(Array.from({ length: amount }, (_, i) => [`p${i % 4}/f${i}.js`, constants(`F${i}`, 3)]));
const counted = (run, state) => run.report.files.filter((file) => file.state === state).length;

test(
  'a run out of turns is resumed once, and paid for once',
  withRealEngine(async (box) => {
    box.open();
    box.model.review = (call) => (isWrapUp(call) ? findings([percentBug()]) : useTool('glob', { pattern: '*' }));
    const run = await box.run({ 'max-turns': 2 });
    expect(run).toMatchObject({ code: 1, status: 'incomplete', errors: expect.stringContaining('max-turns') });
    expect([box.github.threads.length, run.calls.length, run.report.cost_usd]).toEqual([1, 3, 0.018]);
  }),
);

test(
  'runs that outgrow their shares still answer, from what was held back',
  withRealEngine(async (box) => {
    box.open({ change: manyFiles(80) });
    box.model.review = (call) =>
      isWrapUp(call) ? findings() : { ...useTool('glob', { pattern: 'x' }), tokens: 450_000 };
    const run = await box.run();
    expect(run).toMatchObject({
      code: 1,
      status: 'incomplete',
      errors: expect.stringContaining('its share of max-budget-usd'),
    });
    expect([counted(run, 'reviewed'), run.report.cost_usd <= 5]).toEqual([80, true]);
  }),
);

test(
  'a response that outgrows what the budget allows names the budget, not the variable',
  withRealEngine(async (box) => {
    box.open();
    box.model.review = () => ({ text: 'Let me think', stopReason: 'max_tokens' });
    const { errors } = await box.run({ effort: 'max', 'max-budget-usd': 1 });
    expect(errors).toMatch(/32000 output tokens.*raise max-budget-usd/);
    expect(errors).not.toContain('CLAUDE_CODE_MAX_OUTPUT_TOKENS');
  }),
);
