import { changeDigest, fold, unfold } from '../../../src/change/coverage.js';
import { digest } from '../../../src/support/text.js';

test.each([
  ['one directory', (i) => `f${i}`],
  ['a directory each', (i) => `d${i}/f`],
  ['a tree', (i) => `d${i % 50}/f${i}`],
])('10,000 files in %s fold into few digests, and one change uncovers only its neighbours', (_, pathOf) => {
  const files = Array.from({ length: 10_000 }, (__, i) => ({ path: pathOf(i), digest: digest(i) }));
  const stored = fold(files, new Set(files.map((file) => file.digest)));
  expect(stored.length).toBeLessThanOrEqual(1500);
  files[5000].digest = 'changed';
  const covered = unfold(files, stored);
  const uncovered = files.filter((file) => !covered.has(file.digest));
  expect(uncovered).toContain(files[5000]);
  expect(uncovered.length).toBeLessThan(100);
});

test('the same line added in another place is another change', () => {
  const change = (...lines) => changeDigest({ path: 'a', hunks: [{ lines }] });
  expect(change(' far', ' a', '+check()', ' b')).toBe(change(' other', ' a', '+check()', ' b'));
  expect(change(' a', '+check()', ' b', ' c')).not.toBe(change(' a', ' b', '+check()', ' c'));
});
