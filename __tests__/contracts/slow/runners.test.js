// What each real test runner's exit code and output are read as.
import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { countsIn } from '../../../src/suites/counts.js';
import { printedTheSame } from '../../../src/suites/output.js';
import { resultOfCommand } from '../../../src/suites/test-run.js';
import { boxed, ROOT } from '../../harness/box.js';
import { describeWith, PYTHON } from '../../harness/programs.js';

const script = (head, skip = "test.skip('a', () => {})") => ({
  passed: `${head}test('a', () => {})`,
  failed: `${head}test('a', () => { throw new Error('wrong') })`,
  skipped: head + skip,
});
const go = (body) => `package shop\nimport "testing"\nfunc TestA(t *testing.T) { ${body} }\n`;

const RUNNERS = {
  vitest: {
    command: 'node node_modules/vitest/vitest.mjs run',
    file: 'a.test.mjs',
    tests: { ...script("import { test } from 'vitest';\n"), 'not loaded': "import 'absent';" },
  },
  jest: {
    command: 'node node_modules/jest/bin/jest.js',
    file: 'a.test.js',
    tests: { ...script(''), 'not loaded': "require('absent');" },
  },
  'node:test': { command: 'node --test', file: 'a.test.mjs', tests: script("import test from 'node:test';\n") },
  "node:test's spec reporter": {
    command: 'node --test --test-reporter=spec',
    file: 'a.test.mjs',
    tests: script("import test from 'node:test';\n"),
  },
  pytest: {
    needs: 'pytest',
    command: `${PYTHON} -m pytest`,
    file: 'test_a.py',
    tests: {
      passed: 'def test_a(): pass',
      failed: 'def test_a(): assert 0',
      skipped: 'import pytest\ndef test_a(): pytest.skip()',
      'not loaded': 'def test_a(absent): pass',
    },
  },
  unittest: {
    needs: 'pytest',
    command: `${PYTHON} -m unittest`,
    file: 'test_a.py',
    tests: Object.fromEntries(
      Object.entries({ passed: 'pass', failed: 'self.fail()', skipped: 'self.skipTest("")' }).map(([result, body]) => [
        result,
        `import unittest\nclass A(unittest.TestCase):\n def test_a(self): ${body}`,
      ]),
    ),
  },
  'go test': {
    needs: 'go',
    command: 'go test -v',
    file: 'a_test.go',
    tests: { passed: go(''), failed: go('t.Fail()'), skipped: go('t.Skip()'), 'not loaded': go('absent()') },
  },
  cargo: {
    needs: 'cargo',
    command: 'cargo test --offline --test',
    file: 'tests/a.rs',
    argument: 'a',
    tests: {
      passed: '#[test] fn a() {}',
      failed: '#[test] fn a() { panic!() }',
      skipped: '#[test] #[ignore] fn a() {}',
      'not loaded': 'absent!();',
    },
  },
};

const PROJECT = {
  'package.json': '{}',
  'go.mod': 'module shop\n',
  'Cargo.toml': '[package]\nname = "shop"\nedition = "2021"\nversion = "0.1.0"\n',
  'src/lib.rs': '',
};

for (const [name, { needs, command, file, argument = file, tests }] of Object.entries(RUNNERS)) {
  describeWith(needs)(name, () => {
    test(
      'is read by its counts',
      boxed(async (box) => {
        for (const [path, text] of Object.entries(PROJECT)) box.write(`workspace/${path}`, text);
        symlinkSync(join(ROOT, 'node_modules'), box.path('workspace/node_modules'));
        const env = { ...box.toolchainVariables(), CI: 'true', NO_COLOR: '1', PYTHONDONTWRITEBYTECODE: '1' };
        for (const [expected, text] of Object.entries(tests)) {
          box.write(`workspace/${file}`, `${text}\n`);
          const run = () =>
            spawnSync('sh', ['-c', `${command} ${argument} 2>&1`], {
              cwd: box.path('workspace'),
              env,
              encoding: 'utf8',
            });
          // The first run may compile, or fill a cache.
          if (expected === 'passed') run();
          const { status, stdout } = run();
          if (expected === 'passed') expect([stdout, printedTheSame(stdout, run().stdout)]).toEqual([stdout, true]);
          const counts = countsIn(stdout);
          const wanted = { passed: 0, failed: 0, skipped: 0, ...(expected !== 'not loaded' && { [expected]: 1 }) };
          expect({ result: resultOfCommand(status, counts), counts, stdout }).toEqual({
            result: expected,
            counts: wanted,
            stdout,
          });
        }
      }),
    );
  });
}

test.each(['tap', 'spec'])(
  "node:test's %s reporter does not pass off a skipped group or a file with no test",
  boxed(async (box, reporter) => {
    const countsOf = (body) => {
      const text = `import test from 'node:test';\n${body}\n`;
      box.write('workspace/a.test.mjs', text);
      const options = { cwd: box.path('workspace'), env: {}, encoding: 'utf8' };
      return countsIn(
        spawnSync(process.execPath, ['--test', `--test-reporter=${reporter}`, 'a.test.mjs'], options).stdout,
        text,
      );
    };
    for (const skip of ['true', "'no database'"])
      expect(
        countsOf(`test('a', () => {}); test.describe('b', { skip: ${skip} }, () => test('c', () => {}));`),
      ).toEqual({ passed: 1, failed: 0, skipped: 1 });
    expect(countsOf("test.describe('price.js', () => test('a', () => {}));").passed).toBe(1);
    expect(countsOf("if (process.env.DATABASE_URL) test('a', () => {});")).toEqual({
      passed: 0,
      failed: 0,
      skipped: 0,
    });
  }),
);

describeWith('pytest')('a Python test whose body never runs', () => {
  test.each([
    ['is async', 'import unittest\nclass B(unittest.TestCase):\n async def test_b(self): assert 0'],
    ['is in a class that is not collected', 'class Checks:\n def test_b(self): assert 0'],
  ])(
    'counts as skipped if it %s',
    boxed(async (box, _, body) => {
      const text = `def test_a(): pass\n${body}\n`;
      box.write('workspace/test_a.py', text);
      const options = { cwd: box.path('workspace'), env: box.machineVariables(), encoding: 'utf8' };
      const { stdout } = spawnSync(PYTHON, ['-m', 'pytest', 'test_a.py'], options);
      expect(countsIn(stdout, text)).toEqual({ passed: 1, failed: 0, skipped: 1 });
    }),
  );
});
