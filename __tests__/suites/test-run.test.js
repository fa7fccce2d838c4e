import { countsIn, failsElsewhere } from '../../src/suites/counts.js';
import { resultOfCommand, isWorse, lackIn } from '../../src/suites/test-run.js';

test.each([
  [0, 'All is well.', 'passed'],
  [1, 'Something is wrong.', 'failed'],
  [127, 'sh: 1: absent: not found', 'not started'],
  [1, 'Tests:       2 passed, 2 total\nJest: coverage threshold not met', 'failed otherwise'],
  [0, '# pass 1\n# fail 1', 'failure hidden'],
  [1, '# pass 0\r\n# fail 0\r\n# cancelled 1', 'failed'],
  [1, 'No test files found, exiting with code 1', 'not loaded'],
  [0, 'No tests found, exiting with code 0', 'skipped'],
  [5, 'no tests ran in 0.01s', 'not loaded'],
  [0, '=== 1 xfailed in 0.01s ===', 'skipped'],
  [0, '?   \tshop/cmd\t[no test files]\nok  \tshop\t0.003s', 'passed'],
  [0, 'ok  \tshop\t0.003s [no tests to run]', 'skipped'],
  [0, '{"Action":"output","Test":"TestA","Output":"--- SKIP: TestA (0.00s)\\n"}', 'skipped'],
  [0, '  0 passing (2ms)\n  1 pending', 'skipped'],
  [0, '[WARNING] Tests run: 1, Failures: 0, Errors: 0, Skipped: 1', 'skipped'],
])('exit code %i with %j is "%s"', (code, output, result) => {
  expect(resultOfCommand(code, countsIn(output))).toBe(result);
});

test.each([
  ["ModuleNotFoundError: No module named 'anyascii'", /^A module/],
  ['Error: getaddrinfo ENOTFOUND example.invalid', /network/],
  ['ConnectionRefusedError: [Errno 111] Connection refused', /^A service/],
  [
    "FileNotFoundError: [Errno 2] No such file or directory: '/shop/vault/rates.json'",
    /vault\/rates.json, which is under never-send/,
  ],
  ["FileNotFoundError: [Errno 2] No such file or directory: 'report.csv'", /^none$/],
  ['>   client.connect(SOCKET)\nE   FileNotFoundError: [Errno 2] No such file or directory', /^A service/],
  ['Error: spawnSync qrencode ENOENT', /^A program/],
  ['/bin/sh: 1: qrencode: not found', /^A program/],
  ['exec: "qrencode": executable file not found in $PATH', /^A program/],
  ['ImportError: unidecode is required', /^A module/],
  ['ValueError: plugin CSV is not installed', /^none$/],
  ['ImportError: attempted relative import beyond top-level package', /^none$/],
  ['Error: no driver. Run npm install pg', /^A module/],
  ['id.go:3:8: missing go.sum entry for module providing package', /not installed/],
  ["ImportError: cannot import name 'net' from 'shop.price'", /^none$/],
  ['AssertionError: coupon: not found', /^none$/],
  ['AssertionError: rates differ', /^none$/],
])('what the sandbox lacks for %s', (output, remedy) => {
  expect(lackIn(output, ['vault/rates.json']) ?? 'none').toMatch(remedy);
});

test.each([
  ['fails the same test', ['a'], 2, false],
  ['fails one more', ['a', 'b'], 1, true],
  ['mends one and breaks another', ['b'], 2, true],
])('with a test that failed before, a run that %s', (_, names, passed, expected) => {
  const run = (failed, amount) => ({
    result: 'failed',
    counts: { passed: amount, failed: failed.length },
    output: failed.map((name) => `FAILED test_a.py::${name} - assert ${amount}`).join('\n'),
  });
  expect(isWorse(run(names, passed), run(['a'], 2))).toBe(expected);
});

test.each([
  ['--- PASS: TestOurs (0.00s)\n--- FAIL: TestOursToo (0.00s)', true],
  ['--- FAIL: TestOurs (0.00s)\n    --- FAIL: TestOurs/empty (0.00s)\n--- FAIL: TestTheirs (0.00s)', false],
  ['=== RUN   TestOurs\nfatal error: stack overflow', false],
])('in %j, only another test of the package fails: %s', (output, expected) => {
  expect(failsElsewhere(output, 'func TestOurs(t *testing.T) {}')).toBe(expected);
});

test("a Python fixture or inner function with a test's name is no skipped test", () => {
  const text = '@pytest.fixture\ndef test_data(): pass\ndef test_a(test_data):\n    def test_view(request): pass\n';
  expect(countsIn('1 passed in 0.01s', text)).toEqual({ passed: 1, failed: 0, skipped: 0 });
});

test("a test in one of the team's Go suites fails under that suite's name", () => {
  expect(failsElsewhere('--- FAIL: TestSuite (0.00s)', 'func (s *Suite) TestOurs() {}')).toBe(false);
});

test("a coroutine of the team's code that nothing awaits is no skipped test", () => {
  const output = "coroutine 'Db.test_connection' was never awaited\n1 passed in 0.01s";
  expect(countsIn(output, 'def test_a(): connect()')).toEqual({ passed: 1, failed: 0, skipped: 0 });
});
