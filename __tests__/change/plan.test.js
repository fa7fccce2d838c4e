import { planOf } from '../harness/plan.js';

const added = (path, lines = 1) => ({
  path,
  oldPath: path,
  hunks: [{ oldStart: 1, newStart: 1, lines: Array.from({ length: lines }, (_, i) => `+line ${i} of ${path}`) }],
});

test('risky code comes first, and a test stays with its source', () => {
  const paths = ['README.md', 'lib/cart.js', 'lib/zoo.js', 'test/cart.test.js', 'web/auth/login.js'];
  expect(
    planOf(paths.map((path) => added(path)))
      .batches.flat()
      .map(({ change }) => change.path),
  ).toEqual([paths[4], paths[1], paths[3], paths[2], paths[0]]);
});

test('a huge file is split with no line lost, and a part that was reviewed is not planned again', () => {
  const huge = added('huge.js', 6000);
  const pieces = planOf([huge]).batches.flat();
  expect(pieces.length).toBeGreaterThan(2);
  expect(pieces.flatMap(({ hunks }) => hunks.flat().map((line) => line.new))).toEqual(
    Array.from({ length: 6000 }, (_, i) => i + 1),
  );
  expect(planOf([huge], [pieces[0].digest]).batches.flat()).toEqual(pieces.slice(1));
});
