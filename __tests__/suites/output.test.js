import { printedTheSame, tellingLines } from '../../src/suites/output.js';

const noise = (from, to) => Array.from({ length: to - from }, (_, i) => `line ${from + i}`);
const shown = (...lines) => tellingLines(lines.flat().join('\n')).split('\n');

test.each([
  'AssertionError: 45 is not -450',
  'E   assert -450 == 45',
  "thread 'percent' panicked at src/lib.rs:3:5",
  '--- FAIL: TestPercent (0.00s)',
  '  ● percent › takes a tenth off',
  'expected 45',
])('twelve lines are shown, from two before: %s', (sign) => {
  expect(shown(noise(0, 20), sign, noise(20, 40))).toEqual([...noise(18, 20), sign, ...noise(20, 29)]);
});

test('a named error is preferred to an earlier word of failure', () => {
  expect(shown('1 failed', noise(0, 20), 'TypeError: no', noise(20, 40))[2]).toBe('TypeError: no');
});

test.each(['=== RUN   TestParseError', '--- PASS: TestParseError (0.00s)', ' ✓ throws a TypeError'])(
  'the name of a test that goes well is no sign: %s',
  (line) => expect(shown(line, noise(0, 20), '--- FAIL: TestA', noise(20, 40))[2]).toBe('--- FAIL: TestA'),
);

test('with no sign of a failure, the last lines are shown', () => {
  expect(shown(noise(0, 40))).toEqual(noise(28, 40));
  expect(tellingLines('')).toBe('');
});

test('stack frames and blank lines are left out', () => {
  expect(shown('TypeError: no', '', '    at run (a.js:1:2)', ' ❯ a.test.js:3:4', 'end')).toEqual([
    'TypeError: no',
    'end',
  ]);
});

test('a line is cut, and cannot drive a terminal', () => {
  const [long, title] = shown('x'.repeat(500), '\u001b]0;title');
  expect(long).toMatch(/^x{150,160}…$/);
  expect(title).not.toContain('\u001b');
});

test.each([
  ['retry in 5s', 'retry in 5000s'],
  ['Duration 90', 'Duration NaN'],
  ['Time: 12:00', 'Time: Invalid Date'],
])("a probe's %j is no timing of its runner's", (before, after) => {
  expect(printedTheSame(before, after)).toBe(false);
});
