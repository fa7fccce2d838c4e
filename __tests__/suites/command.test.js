import { execFileSync } from 'node:child_process';
import { programOf, scriptFor } from '../../src/suites/shell-command.js';
import { BARE_ENV } from '../harness/origin.js';
import { posixTest } from '../harness/setup.js';

/** The words that the real shell hands to a program. */
function wordsOf(words, path) {
  const env = { ...BARE_ENV, name: 'variable' };
  const { script, parameters } = scriptFor(`printf '%s\\0' ${words}`, path);
  const printed = execFileSync('sh', ['-c', script, 'sh', ...parameters], { env, encoding: 'utf8' });
  return printed.split('\0').slice(0, -1);
}

posixTest.each([
  ['{file} {dir} {name}', ['my tests/a.test.js', 'my tests', 'a.test']],
  ['./{dir}/... --run={name}', ['./my tests/...', '--run=a.test']],
  ['"in {file} here"', ['in my tests/a.test.js here']],
  ["'in {file} here'", ['in my tests/a.test.js here']],
  [`"it's {dir}" '"' {dir}`, ["it's my tests", '"', 'my tests']],
  [String.raw`\" {dir} "\"{dir}" '\' {dir}`, ['"', 'my tests', '"my tests', '\\', 'my tests']],
  ['${name} {other}', ['variable', '{other}']],
])('the words of %s', (words, expected) => {
  expect(wordsOf(words, 'my tests/a.test.js')).toEqual(expected);
});

posixTest.each(['$(echo a)', '`echo a`', 'a; echo b', `a' "b`, '*', '$name', '{dir}', '~', 'a  b'])(
  'the shell does not read the path %s',
  (path) => expect(wordsOf(`{file} "{file}" '{file}'`, path)).toEqual([path, path, path]),
);

posixTest('the folder of a test at the root is a dot', () => {
  expect(wordsOf('{dir} {name}', 'test_a.py')).toEqual(['.', 'test_a']);
});

test.each([
  ['npx vitest run {file}', 'npx'],
  ['./gradlew', './gradlew'],
  ['CI=1 PYTHONPATH=src:lib pytest {file}', 'pytest'],
  ['$RUNNER {file}', undefined],
  ['(cd web && npm test)', undefined],
  ['A="b c" pytest', undefined],
])('the program of %s is %s', (command, program) => expect(programOf(command)).toBe(program));
