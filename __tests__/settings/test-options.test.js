import { parseTestOptions, suiteOf } from '../../src/settings/test-options.js';
import { parseSettingsFile } from '../../src/settings/settings-file.js';

test.each(['80', '5432:5432', 'db', '70000'])('test-ports refuses %s', (port) => {
  expect(() => parseTestOptions('', '', '', port)).toThrow(`test-ports has "${port}", but takes only ports`);
});

test.each([
  ['command: npx vitest run', 'line 3: tests[0].command does not say which test to run'],
  ['command: pytest {path}', 'line 3: tests[0].command has {path}'],
  ['command: x {file}\n    cwd: ../other', 'line 4: tests[0].cwd must be a folder of the repository'],
  ['command: x {file}\n    build: tsc {file}', 'line 4: tests[0].build has a placeholder'],
  ['command: x {file}\n    before: redis-server', 'line 4: before is not a key of tests[0]'],
  ['cwd: api', 'line 2: tests[0] needs the key command'],
])('a suite with %j is refused', (lines, message) => {
  expect(() => parseSettingsFile(`tests:\n  - paths: [api/]\n    ${lines}\n`, 'proofmark.yml')).toThrow(message);
});

test.each(['api', './api/', 'api\\'])('cwd: %s is the folder api', (cwd) => {
  expect(suiteOf({ cwd, command: 'x {file}' }).cwd).toBe('api');
});

test('lists are split at commas and lines', () => {
  expect(
    parseTestOptions('cd ${dir}\r\ngo test ./{dir}', '~/go, /opt/my tools\r\n~/go\n', 'A,B\n\n _c1 ', '5432, 6379\n'),
  ).toEqual({
    command: 'cd ${dir}\ngo test ./{dir}',
    paths: ['~/go', '/opt/my tools'],
    variables: ['A', 'B', '_c1'],
    ports: [5432, 6379],
  });
});

test.each(['{path}', '{FILE}', '{files}', '{ file }', '{testFile}'])('%s is refused as a placeholder', (word) => {
  expect(() => parseTestOptions(`run ${word}`, '', '')).toThrow(
    `test-command has ${word}. Write {file}, {dir} or {name}.`,
  );
});

test('test-env takes no values, and does not repeat one', () => {
  expect(() => parseTestOptions('run', '', 'PASSWORD=made-up')).toThrow(
    'test-env has "PASSWORD=…", but takes only names',
  );
});

test.each(['GITHUB_TOKEN', 'gh_token', 'ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'INPUT_MODEL', 'ACTIONS_RUNTIME_TOKEN'])(
  'test-env does not lend %s',
  (name) => expect(() => parseTestOptions('run', '', name)).toThrow(`test-env has ${name}, which would give the job's`),
);
