import { countsIn } from '../../src/suites/counts.js';
import { resultOfCommand } from '../../src/suites/test-run.js';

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
