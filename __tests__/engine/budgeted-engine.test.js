import fc from 'fast-check';
import { BudgetedEngine } from '../../src/engine/budgeted-engine.js';
import { seeded } from '../harness/setup.js';

test('shares never pass what is left, at most four run at once, and the first always starts', () =>
  fc.assert(
    fc.asyncProperty(
      fc.double({ min: 0.01, max: 20, noNaN: true }),
      fc.double({ min: 0.001, max: 2, noNaN: true }),
      fc.integer({ min: 1, max: 30 }),
      async (amount, cost, length) => {
        const live = { runs: 0, shares: 0, spent: 0 };
        const ask = async (_, allowance) => {
          expect(++live.runs).toBeLessThanOrEqual(4);
          expect((live.shares += allowance) + live.spent).toBeLessThanOrEqual(amount + 1e-9);
          await new Promise(setImmediate);
          Object.assign(live, {
            runs: live.runs - 1,
            shares: live.shares - allowance,
            spent: live.spent + Math.min(cost, allowance),
          });
          return { answer: {}, usage: { usd: Math.min(cost, allowance), tokens: 1 } };
        };
        const budget = new BudgetedEngine(
          { unit: 'usd', ask },
          { amount, message: 'spent' },
          new AbortController().signal,
        );
        const outcomes = await budget.askAll(Array.from({ length }, () => ({ weight: 1, question: () => ({}) })));
        expect(outcomes[0].answer).toBeDefined();
        if (outcomes.some(({ stop }) => stop)) expect(amount - budget.spent.usd).toBeLessThan(cost + 1e-9);
      },
    ),
    seeded(200),
  ));
