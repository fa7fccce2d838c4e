import { simulate } from './simulate.js';

// These take about a minute in all. `npm run simulate` plays more.
const AMOUNT = 30;

test.each([1, 2, 3])(
  `${AMOUNT} sequences of seed %i keep every promise`,
  async (seed) => {
    expect(await simulate({ seed, amount: AMOUNT })).toBe(AMOUNT);
  },
  600_000,
);
