import { Allowance } from '../../src/context/allowance.js';

/** Runs 1,000 steps that each take a second of a made-up clock, and counts those that were done. */
async function stepsDone(signal) {
  let now = 0;
  const allowance = new Allowance(signal, () => now);
  return (await allowance.each(Array(1000).fill(), async () => (now += 1000))).length;
}

test('no step begins after 20 seconds', async () => {
  expect(await stepsDone(new AbortController().signal)).toBe(21);
});

test('a cancel is heard between steps that never wait', async () => {
  const controller = new AbortController();
  setImmediate(() => controller.abort());
  expect(await stepsDone(controller.signal)).toBe(1);
});
