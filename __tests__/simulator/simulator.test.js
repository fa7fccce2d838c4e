import { play, simulate } from './simulate.js';

// These take about a minute in all. `npm run simulate` plays more.
const AMOUNT = 30;

test.each([1, 2, 3])(
  `${AMOUNT} sequences of seed %i keep every promise`,
  async (seed) => {
    expect(await simulate({ seed, amount: AMOUNT })).toBe(AMOUNT);
  },
  600_000,
);

// Random sequences seldom get this far.
test('a stored test keeps its finding open when the model wrongly calls it fixed', async () => {
  const steps = [{ act: 'reformat' }, { act: 'reformat' }];
  const sequence = { opening: { percent: 'wrong', fee: 'wrong' }, steps, mishaps: ['slips'], runsTests: true };
  let slips = 0;
  for (const seed of [1, 2, 3]) await play({ ...sequence, seed }, (world) => (slips += world.wronglyCalledFixed.size));
  expect(slips).toBeGreaterThan(0);
});
