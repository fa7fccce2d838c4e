import { readFileSync } from 'node:fs';
import { detect } from '../../../src/features/setup/detect.js';
import { Project } from '../../../src/features/setup/project.js';
import { withSuites } from '../../../src/features/setup/settings-text.js';
import { workflowText } from '../../../src/features/setup/workflow.js';
import { parseSettingsFile } from '../../../src/settings/settings-file.js';

const textOf = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const detected = (files) => detect(new Project(Object.keys(files), (path) => textOf(files[path])));
const VITEST = 'npx vitest run --coverage.enabled=false {file}';
const JEST = 'npx jest --coverage=false --watchman=false --runTestsByPath {file}';

test.each([
  [{ scripts: { pretest: 'eslint .', test: 'vitest --coverage' } }, VITEST],
  [
    {
      scripts: {
        test: 'npm run lint && npm run test:unit',
        'test:unit': 'cross-env TZ=UTC vitest -c unit.config.ts --watch',
      },
    },
    'TZ=UTC npx vitest run -c unit.config.ts --coverage.enabled=false {file}',
  ],
  [
    { scripts: { test: 'node --experimental-vm-modules node_modules/jest/bin/jest.js --watchAll' } },
    `NODE_OPTIONS=--experimental-vm-modules ${JEST}`,
  ],
  [
    { scripts: { test: 'c8 --100 node --import=tsx --experimental-test-coverage --test "test/*.js"' } },
    'node --import=tsx --test --test-reporter=spec {file}',
  ],
  [{ devDependencies: { jest: '30' } }, JEST],
  [{ scripts: { test: 'node test/run.js' } }, undefined],
  ['not JSON', undefined],
])('the package %j is tested with %s', (manifest, command) => {
  expect(detected({ 'package.json': manifest, 'a.test.js': '' }).suites).toEqual(command ? [{ command }] : []);
});

test.each([
  [{ 'package-lock.json': '' }, {}, 'npm ci --ignore-scripts'],
  [{}, {}, 'npm install --ignore-scripts'],
  [{ 'pnpm-lock.yaml': '' }, { packageManager: 'pnpm@10.0.0' }, 'corepack enable\npnpm install --frozen-lockfile'],
  [{ 'pnpm-lock.yaml': "lockfileVersion: '6.0'" }, {}, 'pnpm@8'],
  [{ 'yarn.lock': '' }, {}, 'yarn install --frozen-lockfile'],
  [{ 'yarn.lock': '' }, { packageManager: 'yarn@4.1.0' }, 'yarn install --immutable'],
])('with %j and %j, the workflow runs %j', (files, manifest, install) => {
  expect(detected({ ...files, 'package.json': { ...manifest, scripts: { test: 'jest' } } }).steps.at(-1).run).toContain(
    install,
  );
});

test('a package is built for the tests that load its output, after what it needs itself', () => {
  const built = (name, dependencies) => ({
    name,
    main: './dist/index.js',
    scripts: { build: 'tsc', test: 'vitest' },
    dependencies,
  });
  const { suites, steps } = detected({
    'package.json': { workspaces: ['packages/*'], devDependencies: { vitest: '3' } },
    'package-lock.json': '',
    'packages/a-money/package.json': built('money', { units: '*' }),
    'packages/shop/package.json': built('shop', { money: '*', units: '*', plain: '*' }),
    'packages/shop/a.test.js': "import './src/a.js';",
    'packages/units/package.json': built('units'),
    'packages/units/a.test.js': "import { a } from './dist/index.js';",
    'packages/plain/package.json': { name: 'plain', main: 'index.js', scripts: { build: 'docs' } },
    'packages/plain/index.js': '',
    'examples/demo/package.json': built('demo'),
    'examples/demo/a.test.js': '',
  });
  expect(suites).toEqual([
    {
      paths: ['/packages/shop/'],
      cwd: 'packages/shop',
      build: 'npm run build --prefix ../units && npm run build --prefix ../a-money',
      command: VITEST,
    },
    { paths: ['/packages/units/'], cwd: 'packages/units', build: 'npm run build --prefix .', command: VITEST },
  ]);
  expect(steps).toHaveLength(2);
});

test.each([
  [
    {
      'pyproject.toml':
        '[project.optional-dependencies]\ntest = ["pytest"]\n[tool.pytest.ini_options]\naddopts = "--cov --cov-fail-under=99"',
      'src/a.py': '',
      'test_a.py': '',
    },
    'PYTHONPATH=src python3 -m pytest --no-cov -rA {file}',
    "python -m pip install -e '.[test]' pytest-cov pytest",
  ],
  [
    {
      'requirements.txt': 'flask',
      'requirements-dev.txt': 'pytest',
      'tox.ini': 'commands = pytest --cov',
      'test_a.py': '',
    },
    'python3 -m pytest -rA {file}',
    'python -m pip install -r requirements.txt -r requirements-dev.txt pytest',
  ],
  [
    { 'pyproject.toml': '[dependency-groups]\ntests = ["pytest"]', 'uv.lock': '', 'test_a.py': '' },
    'uv run --no-sync python -m pytest -rA {file}',
    'uv sync --frozen --inexact --group tests',
  ],
  [
    { 'Cargo.toml': '[package]', 'src/lib.rs': '', 'tools/test_a.py': '' },
    'cargo test --test {name} -- --show-output',
    'cargo test --no-run',
  ],
  [
    { 'pyproject.toml': '[project]', 'tests/requirements.txt': 'httpx', 'tests/test_a.py': 'def test_a(): pass' },
    'python3 -m pytest -rA {file}',
    'python -m pip install -e . -r tests/requirements.txt pytest',
  ],
  [
    { 'requirements/base.txt': 'flask', 'requirements/dev.txt': 'pytest', 'test_a.py': 'def test_a(): pass' },
    'python3 -m pytest -rA {file}',
    'python -m pip install -r requirements/base.txt -r requirements/dev.txt pytest',
  ],
  [
    { 'setup.py': 'setup(extras_require={"docs": [], "test": ["pytest"]})', 'test_a.py': '' },
    'python3 -m pytest -rA {file}',
    "python -m pip install -e '.[test]' pytest",
  ],
  [{ 'go.mod': '', 'a_test.go': '' }, 'go test -count=1 -vet=off -v ./{dir}', 'go test -vet=off -exec=true ./...'],
  [
    { 'Cargo.toml': '[package]', 'tests/a.rs': '', 'tools/go.mod': '' },
    'cargo test --test {name} -- --show-output',
    'cargo test --no-run',
  ],
])('the project %j is tested with %s', (files, command, install) => {
  const { suites, steps } = detected(files);
  expect([suites.map((suite) => suite.command), steps.at(-1).run]).toEqual([[command], install]);
});

test.each([
  [{ main: 'lib' }, true],
  [{ main: 'dist/index' }, true],
  [{ exports: { './*': './dist/*.js' } }, true],
  [{ exports: { './*': './src/*.js', './package.json': './package.json' } }, false],
])('a package with the entry %j needs a build: %s', (entry, isBuilt) => {
  const { suites } = detected({
    'package.json': { workspaces: ['packages/*'] },
    'packages/templates/package.json': { name: 'templates', scripts: { build: 'tsc' }, ...entry },
    'packages/templates/src/a.js': '',
    'packages/shop/package.json': { scripts: { test: 'vitest' }, dependencies: { templates: '*' } },
    'packages/shop/a.test.js': '',
  });
  expect(suites[0].build).toBe(isBuilt ? 'npm run build --prefix ../templates' : undefined);
});

test('the workflow takes the newest Go of the modules, and the Node.js of a package in a folder', () => {
  const { steps } = detected({
    ...{ 'go.mod': 'go 1.21', 'a_test.go': '', 'api/go.mod': 'go 1.25.1', 'api/a_test.go': '' },
    ...{ 'web/package.json': { scripts: { test: 'jest' } }, 'web/.nvmrc': '18', 'web/a.test.js': '' },
  });
  expect(steps.map((step) => step.with && Object.values(step.with)[0])).toEqual([
    'api/go.mod',
    undefined,
    undefined,
    'web/.nvmrc',
    undefined,
  ]);
});

test('a module that names no version of Go gets the stable one', () => {
  expect(detected({ 'go.mod': 'module a', 'a_test.go': '' }).steps[0].with).toEqual({
    'go-version': 'stable',
    cache: false,
  });
});

test('the example of a workflow with proof is what init writes', () => {
  const { steps } = detected({ 'package.json': { scripts: { test: 'vitest' } }, 'package-lock.json': '' });
  expect(workflowText({ required: true, mayFix: true, steps })).toBe(readFileSync('docs/examples/proof.yml', 'utf8'));
});

test.each([
  '',
  '# Only a comment.',
  '\ufeff# Größe\r\nmax-comments: 3\r\n',
  '  drafts: true\n',
  'rules:\n  - paths: a\n    instructions: |\n      Be kind.\n',
  '---\ndrafts: true\n...\n',
  '{ "drafts": true }',
  '{}\n',
  'tests: []\n',
  '# tests: [x]\ntests: []\n',
  '{ "tests": [] }',
  '\ufefftests: # Later.\r\n#  - command: old {file}\r\ndrafts: true\r\n',
  'drafts: true\ntests:',
])('suites are added to %j, and every byte stays', (saved) => {
  const tests = [{ cwd: 'api', command: 'pytest {file}' }];
  const text = withSuites(Buffer.from(saved), tests, 'a.yml').toString();
  expect(parseSettingsFile(text, 'a.yml')).toEqual({ ...parseSettingsFile(saved, 'a.yml'), tests });
  const same = [...saved].findIndex((character, index) => character !== text[index]);
  expect(same < 0 || text.endsWith(saved.slice(same))).toBe(true);
  expect(/(?<!\r)\n/.test(text) && saved.includes('\r')).toBe(false);
});
