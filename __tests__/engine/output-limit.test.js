import { outputLimit } from '../../src/engine/output-limit.js';

const BUDGET = 'raise max-budget-usd';
const VARIABLE = 'set a higher CLAUDE_CODE_MAX_OUTPUT_TOKENS';

test.each([
  [5, 'high', undefined, 32_000, VARIABLE],
  [5, 'xhigh', undefined, 64_000, VARIABLE],
  [2, 'max', undefined, 64_000, `${BUDGET} and ${VARIABLE}`],
  [1, 'max', undefined, 32_000, BUDGET],
  [0.1, 'max', undefined, 8000, BUDGET],
  [5, 'max', '128000', 128_000, VARIABLE],
  [1, 'max', '128000', 32_000, BUDGET],
  [5, 'max', '4096', 4096, VARIABLE],
])('%d dollars at effort %s with the variable at %s give %i tokens', (allowance, effort, given, tokens, advice) => {
  expect(outputLimit(allowance, effort, given)).toEqual({ tokens, exceeded: expect.stringContaining(`or ${advice}.`) });
});
