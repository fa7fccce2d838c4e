import { parseTestOptions } from '../../src/settings/test-options.js';

test('with no command, proof is off', () => {
  expect(parseTestOptions('', '~/go', 'MODE')).toBeUndefined();
});

test('lists are split at commas and lines', () => {
  expect(parseTestOptions('cd ${dir}\r\ngo test ./{dir}', '~/go, /opt/my tools\r\n~/go\n', 'A,B\n\n _c1 ')).toEqual({
    command: 'cd ${dir}\ngo test ./{dir}',
    paths: ['~/go', '/opt/my tools'],
    variables: ['A', 'B', '_c1'],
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
