import { within } from '../../src/context/references.js';

test('the names on some lines are found without looking at the rest of the file', () => {
  let looks = 0;
  const items = Array.from({ length: 10_000 }, (_, i) => ({
    get line() {
      looks++;
      return i >> 1;
    },
  }));
  expect(within(items, { first: 7, last: 8 }).map((item) => items.indexOf(item))).toEqual([14, 15, 16, 17]);
  expect(looks).toBeLessThan(40);
});
