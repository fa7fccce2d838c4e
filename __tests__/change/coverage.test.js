import { changeDigest, fold, unfold } from '../../src/change/coverage.js';
import { digest } from '../../src/support/text.js';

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

describe("a change's digest", () => {
  const BODY = ['  a();', '  b();', '  c();'];
  const TWINS = ['function pay() {', ...BODY, '}', 'function refund() {', ...BODY, '}'];
  const digestAt = (oldStart, lines, old = TWINS) =>
    changeDigest({ path: 'a.js', oldPath: 'a.js', hunks: [{ oldStart, oldLines: 3, lines }] }, old.join('\n'));
  const checkedAt = (index) => BODY.map((line) => ` ${line}`).toSpliced(index, 0, '+  check();');

  test('stays when the lines shift', () => {
    expect(digestAt(4, checkedAt(1), ['// far', '// away', ...TWINS])).toBe(digestAt(2, checkedAt(1)));
  });

  test('differs for the same line added in another place, or in a twin function', () => {
    expect(digestAt(2, checkedAt(2))).not.toBe(digestAt(2, checkedAt(1)));
    expect(digestAt(7, checkedAt(1))).not.toBe(digestAt(2, checkedAt(1)));
  });
});
