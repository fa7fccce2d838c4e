import { judge } from '../../../src/features/proof/outcome.js';
import { SPOILT } from '../../../src/suites/test-run.js';

const counted = (result, passed, failed, skipped = 0) => ({ result, output: '', counts: { passed, failed, skipped } });
const [P, F] = [
  { result: 'passed', output: '' },
  { result: 'failed', output: '' },
];
const as = (result) => ({ result });
const SLOW = { ...F, timedOut: true };

const refused = (run, times) => ({ ...run, lack: 'A service', output: 'ECONNREFUSED\n'.repeat(times) });

const unconnected = (run) => ({ ...run, connectionFailed: true });
const noExport = (name) => ({ ...F, output: `The requested module '${name}' does not provide an export named 'net'` });
const CONTROLLED = { head: F, again: F, control: P, spoiltCode: F, withFix: P, onBase: P };
const ALONE = { head: F, again: F, withFix: P, onBase: F };
const PASSING = { head: P, spoiltCode: F, spoiltTest: F };

test.each([
  ['a control, a fix and the base', CONTROLLED, 'proven'],
  ['a control and a fix', { ...CONTROLLED, onBase: F }, 'proven'],
  ['a control and the base', { ...CONTROLLED, withFix: undefined }, 'proven'],
  ['a control whose spoilt tree does not build', { ...CONTROLLED, spoiltCode: as('build failed') }, 'proven'],
  ['a fix alone', ALONE, 'proven'],
  [
    'a test that hangs until it is fixed',
    { ...ALONE, head: SLOW, again: SLOW, withFix: counted('passed', 1, 0) },
    'proven',
  ],
  ['the base alone', { ...ALONE, withFix: F, onBase: P }, 'needs a control'],
  [
    'a fix alone, where the runner never started before it',
    { ...ALONE, withFix: counted('passed', 1, 0) },
    'runner not reached',
  ],
  [
    'a control that its runner reached alone',
    { ...CONTROLLED, control: counted('passed', 1, 0) },
    'runner not reached',
  ],
  ['a test that runs out of time, with no fix', { ...CONTROLLED, head: SLOW, again: SLOW, withFix: SLOW }, 'only slow'],
  ['a fix alone, where other tests fail', { ...ALONE, without: F }, 'others fail'],
  [
    'a fix alone, where fewer other tests fail',
    { ...ALONE, head: counted('failed', 0, 2), without: counted('failed', 0, 1) },
    'proven',
  ],
  ['a control that fails', { ...CONTROLLED, control: F }, 'control fails'],
  ['a control that is skipped', { ...CONTROLLED, control: as('skipped') }, 'control fails'],
  ['a control that does not run the code', { ...CONTROLLED, spoiltCode: P }, 'control misses the code'],
  ['a control that is only slow when spoilt', { ...CONTROLLED, spoiltCode: SLOW }, 'control misses the code'],
  ['a base that skips the test', { ...CONTROLLED, withFix: F, onBase: as('skipped') }, 'always fails'],
  [
    'a base that skips the part which failed',
    { ...CONTROLLED, withFix: F, onBase: counted('passed', 1, 0, 1) },
    'always fails',
  ],
  ['a test that fails everywhere', { ...CONTROLLED, withFix: F, onBase: F }, 'always fails'],
  ['a failure that names what the sandbox lacks', { ...CONTROLLED, head: { ...F, lack: 'A module' } }, 'machine'],
  [
    'a failure whose control names the same lack',
    { ...CONTROLLED, head: { ...F, lack: 'A service' }, control: { ...P, lack: 'A service' } },
    'machine',
  ],
  ['a control beside a failing test of the team', { head: F, control: F, without: F }, 'others fail'],
  ['a pass of which a part is skipped', { ...PASSING, head: counted('passed', 1, 0, 1) }, 'partly skipped'],
  [
    'a pass whose spoilt code only a lint step notices',
    { ...PASSING, head: counted('passed', 1, 0), spoiltTest: as('not loaded') },
    'misses the code',
  ],
  ['a failure that no old build has a part in', { ...CONTROLLED, spoiltBuild: F }, 'proven'],
  ['a failure that loads an old build', { ...CONTROLLED, spoiltBuild: as('not loaded') }, 'old build'],
  ['a failure that reaches an old build', { ...ALONE, spoiltBuild: { ...F, output: SPOILT } }, 'old build'],
  ['a pass that no old build has a part in', { ...PASSING, spoiltBuild: P }, 'passes'],
  ['a pass that reaches an old build', { ...PASSING, spoiltBuild: F }, 'old build'],
  ['a failure whose noise stays with the fix', { ...ALONE, head: refused(F, 1), withFix: refused(P, 1) }, 'proven'],
  ['a failure with more than that noise', { ...ALONE, head: refused(F, 2), withFix: refused(P, 1) }, 'machine'],
  [
    'a crash that leaves no count',
    {
      ...CONTROLLED,
      head: { ...F, output: '=== RUN   TestA\npanic: nil map' },
      spoiltCode: as('not loaded'),
      control: counted('passed', 1, 0),
    },
    'proven',
  ],
  [
    'an export that the source lacks',
    { ...ALONE, head: noExport('../src/a.js'), spoiltBuild: noExport('../src/a.js') },
    'proven',
  ],
  [
    'an export that an old build lacks',
    { ...ALONE, head: noExport('rates'), spoiltBuild: noExport('rates') },
    'old build',
  ],
  ['a failure after a failed connection', { ...CONTROLLED, head: unconnected(F) }, 'no connection'],
  [
    'a connection that also fails with the fix',
    { ...CONTROLLED, head: unconnected(F), withFix: unconnected(P) },
    'proven',
  ],
  ['a failure of code that names a hidden file', { ...CONTROLLED, namesHiddenFile: true }, 'hidden file'],
  [
    'a pass that ends its runner',
    { ...PASSING, head: { ...P, output: 'collected 1 item\n' }, spoiltTest: counted('not loaded', 0, 0) },
    'cut short',
  ],
  ['a pass of a runner that never counts', { ...PASSING, head: { ...P, output: 'collected 1 item\n' } }, 'passes'],
  ['a test that fails once', { ...CONTROLLED, again: P }, 'flaky'],
  ['a pass that runs the code', PASSING, 'passes'],
  ['a pass that does not', { ...PASSING, spoiltCode: P }, 'misses the code'],
  ['a pass that is skipped when spoilt', { ...PASSING, spoiltCode: as('skipped') }, 'misses the code'],
  ['a pass of other tests', { ...PASSING, spoiltTest: P }, 'not picked up'],
  [
    'a pass that adds no test to the others',
    { ...PASSING, spoiltTest: as('not loaded'), head: counted('passed', 3, 0), without: counted('passed', 3, 0) },
    'not picked up',
  ],
  ...[
    'skipped',
    'not loaded',
    'build failed',
    'setup failed',
    'not started',
    'failure hidden',
    'failed otherwise',
    'another failed',
  ].map((result) => [`a head that ends as "${result}"`, { ...CONTROLLED, head: as(result) }, 'no result']),
])('%s', (_, runs, cause) => {
  const outcome = { proven: 'proven', passes: 'not reproduced' }[cause] ?? 'untested';
  expect(judge(runs)).toMatchObject({ cause, outcome });
});

test.each([
  [{ ...CONTROLLED, withFix: undefined }, ['head', 'again', 'control', 'spoiltCode', 'onBase']],
  [ALONE, ['head', 'again', 'withFix', 'spoiltBuild']],
  [PASSING, ['head', 'spoiltCode', 'spoiltTest', 'spoiltBuild']],
])('a run that is needed and was not made leaves the finding untested', (runs, needed) => {
  for (const name of needed)
    expect([name, judge({ ...runs, [name]: as('not run') }).cause]).toEqual([name, 'no result']);
});
