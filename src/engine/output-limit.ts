/** How much Claude may write in one response, its thinking included. */
export interface OutputLimit {
  tokens: number;
  /** What to tell someone whose model needed more. */
  exceeded: string;
}

// The budget is checked only after a response, so the response's size bounds the overshoot.
const USUAL = { most: 32_000, perDollar: 16_000 };
// Anthropic advises 64,000 tokens or more for the highest efforts.
const DEEP = { most: 64_000, perDollar: 32_000 };
const LEAST = 8000;

/** `given` is the user's CLAUDE_CODE_MAX_OUTPUT_TOKENS. It replaces our ceiling, but not the budget's. */
export function outputLimit(allowance: number, effort: string | undefined, given: string | undefined): OutputLimit {
  const { most, perDollar } = effort === 'xhigh' || effort === 'max' ? DEEP : USUAL;
  const ceiling = Number.isInteger(Number(given)) && Number(given) > 0 ? Number(given) : most;
  const affordable = Math.round(Math.max(LEAST, allowance * perDollar));
  const tokens = Math.min(ceiling, affordable);
  const raise = [
    ...(tokens === affordable ? ['raise max-budget-usd'] : []),
    ...(tokens === ceiling ? ['set a higher CLAUDE_CODE_MAX_OUTPUT_TOKENS'] : []),
  ];
  return {
    tokens,
    exceeded: `The model needed more than ${tokens} output tokens for one response, its thinking included. Lower effort, or ${raise.join(' and ')}.`,
  };
}
