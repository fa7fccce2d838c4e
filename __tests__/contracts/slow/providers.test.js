import { KEY } from '../../harness/box.js';
import { withRealEngine } from '../../harness/real-engine.js';
import { percentBug } from '../../harness/sample.js';
import { findings, useTool } from '../../harness/scripted-model.js';

const CODEX = { engine: 'codex', 'anthropic-api-key': '', 'openai-api-key': KEY };

describe.each([
  ['claude', {}, { status: 529, message: 'Overloaded' }, 3],
  ['codex', CODEX, { status: 429, message: 'Slow down' }, 1],
])('with %s', (_, engine, busy, triesOfTheCli) => {
  test(
    'an overload is waited out, and the turns before it are paid for once',
    withRealEngine(async (box) => {
      box.open();
      const script = [useTool('glob', { pattern: '*' }), ...Array(triesOfTheCli).fill(busy)];
      box.model.review = () => script.shift() ?? findings([percentBug()]);
      const run = await box.run(engine);
      expect(run).toMatchObject({ status: 'findings', log: expect.stringMatching(/waiting until [\d:]{8} UTC/) });
      expect(run.calls.at(-1).results).toHaveLength(1);
      expect(run.report.tokens).toBe(2200);
    }),
  );
});

test(
  'an overload that outlasts the time limit fails the job',
  withRealEngine(async (box) => {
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
  ['64000', 64_000],
  ['many', 32_000],
])(
  'CLAUDE_CODE_MAX_OUTPUT_TOKENS=%s gives a limit of %i',
  withRealEngine(async (box, given, limit) => {
    box.open();
    const { calls } = await box.run({}, { env: { CLAUDE_CODE_MAX_OUTPUT_TOKENS: given } });
    expect(calls[0].body.max_tokens).toBe(limit);
  }),
);
