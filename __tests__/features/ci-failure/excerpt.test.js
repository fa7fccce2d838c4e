import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { groupAlike, quoteIn } from '../../../src/features/ci-failure/logs/alike.js';
import { inOrder, tellingParts } from '../../../src/features/ci-failure/logs/excerpt.js';
import { rankOf } from '../../../src/features/ci-failure/logs/signs.js';

const partsOf = (...lines) => tellingParts(Readable.from([lines.flat().join('\n')]));
const textOf = async (...lines) => inOrder(await partsOf(...lines));
const step = (command, ...lines) => [`##[group]Run ${command}`, '##[endgroup]', ...lines.flat()];
const FAILED = '##[error]Process completed with exit code 1.';
const word = (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
/** Passing tests, of which every twentieth prints an error of its own. */
const noise = (from, to) =>
  Array.from({ length: to - from }, (_, i) => `${i % 20 ? '  ✓ keeps' : 'TypeError: no'} the ${word(from + i)} order`);

test.each([
  ['cargo-assertion', 'left: -1800'],
  ['cargo-compile', 'found `&str`'],
  ['eslint-rule', "'coupon' is not defined"],
  ['go-assertion', 'total = -1800, want 180'],
  ['go-panic', 'assignment to entry in nil map'],
  ['jest-assertion', '"total": -1800'],
  ['jest-import', "Cannot find module './missing-coupon'"],
  ['npm-lockfile', 'Missing: left-pad@1.3.0'],
  ['npm-script', "Cannot find module '/shop/build-native.js'"],
  ['pytest-assertion', 'assert -1800 == 180'],
  ['pytest-import', "No module named 'coupons'"],
  ['tsc', 'TS2322'],
  ['vitest-assertion', 'expected -1800 to be 180'],
  ['vitest-timeout', 'timed out in 200ms'],
])('the deciding line of %s is among the first that are kept', async (name, deciding) => {
  const output = readFileSync(`__tests__/fixtures/logs/${name}.txt`, 'utf8');
  const parts = await partsOf(step('make check', noise(0, 2000), output, noise(2000, 4000), FAILED));
  const first = inOrder(parts.slice(0, 150));
  expect(first).toContain(deciding);
  expect(first).toContain('Run make check');
  expect(first).not.toContain('\x1b');
});

describe.each(['web:test: ', 'app-1  | ', '#12 3.456 '])('behind the prefix %j', (prefix) => {
  test('a verdict is a verdict, and a passing test is no error whatever its name', () => {
    const lines = ['FAIL cart.test.js', 'E   assert 1 == 2', '  ✓ throws a TypeError', 'compiling'];
    expect(lines.map((line) => rankOf(prefix + line))).toEqual([0, 0, undefined, undefined]);
  });

  test('the deciding line is kept among harmless errors', async () => {
    const output = readFileSync('__tests__/fixtures/logs/go-assertion.txt', 'utf8').split('\n');
    const parts = await partsOf([...noise(0, 2000), ...output, ...noise(2000, 4000)].map((line) => prefix + line));
    expect(inOrder(parts.slice(0, 150))).toContain('total = -1800, want 180');
  });
});

test('timestamps, colours, a BOM and any line end give the lines of a clean log', async () => {
  const raw = '\ufeff2026-01-01T10:00:00.1234567Z \x1b[31mError: no\x1b[0m\r\n\r\n10%\r100%\n';
  expect(await textOf(raw)).toBe('Error: no\n10%\n100%');
});

test('the failed step comes before a step that only printed errors, and the clean-up is left out', async () => {
  const parts = await partsOf(
    step('npm ci', 'Error: an optional build was skipped', noise(1, 19)),
    step('npm test', noise(21, 39), 'FAIL cart.test.js', FAILED),
    step('clean-up', noise(41, 59), 'removing the cache'),
  );
  const at = (text) => parts.findIndex((line) => line.text.includes(text));
  expect(at('Run npm test')).toBe(0);
  expect(at('FAIL cart')).toBeLessThan(at('optional build'));
  expect(at('removing the cache')).toBe(-1);
});

test('what is kept does not grow with the log', async () => {
  const sizeOf = async (amount) => (await partsOf(noise(0, amount))).length;
  expect(await sizeOf(40_000)).toBe(await sizeOf(4000));
});

test('a long line is cut around its error, and between words', async () => {
  const text = await textOf(`${'padding '.repeat(500)}TypeError: no ${'a'.repeat(900)}`);
  expect(text).toMatch(/^… (padding )+TypeError: no …$/);
});

test('jobs that differ in names and times are groupAlike, and one with another value comes first', async () => {
  const job = async (name, received, ms) => ({
    name,
    lines: await partsOf(`Job ${name}`, `FAIL cart.test.js (${ms} ms)`, `Received: ${received}`),
  });
  const groups = groupAlike(await Promise.all([job('linux', 5, 10), job('windows', 7, 20), job('macos', 5, 30)]));
  expect(groups.map((group) => group.map(({ name }) => name))).toEqual([['windows'], ['linux', 'macos']]);
});

test.each([
  ['\x1b[31mExpected: 1\r\n  Received: 2', 'Expected: 1\n  Received: 2'],
  ['Received: 3', undefined],
  [' \n', undefined],
])('the quote %j is shown as %j', async (quote, shown) => {
  const jobs = [{ name: 'test', lines: await partsOf('  Expected: 1', '', '  Received: 2') }];
  expect(quoteIn(jobs, quote, (text) => text)).toBe(shown);
});

test.each(['./cart.go:12:5: ok declared and not used', '[ERROR] ok is not defined'])(
  '%s is no passing test',
  (line) => {
    expect(rankOf(line)).toBeDefined();
  },
);

const inJson = (line) =>
  [{ Action: 'output', Output: `${line}\n` }, { Action: 'run' }].map((event) => JSON.stringify(event));
const fromGh = (line) => `test (20)\tRun tests\t2026-01-01T00:00:00.0000000Z ${line}`;

test.each([
  ['go test -json', inJson],
  ['gh run view', fromGh],
  ['gh run view, with colours', (line) => fromGh(`^[[31m${line}^[[0m`)],
  ['both', (line) => inJson(line).map(fromGh)],
  ["Docker's JSON log", (line) => JSON.stringify({ log: `${line}\n` })],
])('a log that is wrapped by %s reads as the plain one', async (_, wrap) => {
  const lines = [
    ...noise(0, 300),
    '    cart_test.go:12: got -1800',
    '--- FAIL: TestTenOff (0.00s)',
    ...noise(300, 600),
  ];
  expect(await textOf(lines.flatMap(wrap))).toBe(await textOf(lines));
});
