import { posix } from 'node:path';
import { parse } from 'smol-toml';
import { messageOf, Problem } from '../../support/errors.js';
import { unique } from '../../support/lists.js';
import { shellWord, squeeze } from '../../support/text.js';
import { depthOf, type Detected, Project, runIn, suiteIn, type WorkflowStep } from './project.js';

const PROJECT_FILES = /^(pyproject\.toml|setup\.(py|cfg)|pytest\.ini|tox\.ini|requirements.*\.txt)$/;
const PYTHON_TEST = /(^|\/)(test_[^/]*|[^/]*_test)\.py$/;
const TESTS_LOOKED_AT = 10;

interface Pyproject {
  project?: { 'optional-dependencies'?: Record<string, unknown> };
  'dependency-groups'?: Record<string, unknown>;
  'build-system'?: unknown;
}

const isRequirementsFolder = (folder: string): boolean => posix.basename(folder) === 'requirements';
const isTestsFolder = (folder: string): boolean => /^tests?$/.test(posix.basename(folder));

export function detectPython(project: Project): Detected {
  // A list of packages in tests/ or requirements/ belongs to the folder above.
  const signs = [...project.foldersWith(PROJECT_FILES), ...project.foldersWith(/\.txt$/).filter(isRequirementsFolder)];
  const homeOf = (folder: string): string =>
    isRequirementsFolder(folder) ||
    (isTestsFolder(folder) && !project.has(folder, 'pyproject.toml') && !project.has(folder, 'pytest.ini'))
      ? posix.dirname(folder).replace(/^\.$/, '')
      : folder;
  const folders = unique(signs.map(homeOf)).sort((a, b) => depthOf(b) - depthOf(a));
  const tested = project
    .withTests(folders, (path) => PYTHON_TEST.test(path))
    .filter(([folder, tests]) => {
      const texts = [configOf(folder, project), ...tests.slice(0, TESTS_LOOKED_AT).map((test) => project.read(test))];
      return (
        texts.some((text) => /pytest|^(async )?def test_/m.test(text)) ||
        project.has(folder, 'pytest.ini') ||
        tests.some((test) => project.has(posix.dirname(test), 'conftest.py'))
      );
    });
  const found = tested.map(([folder]) => {
    const usesUv = project.above(folder, 'uv.lock') !== undefined;
    // pytest knows --no-cov only where the plugin is installed. With -rA it shows what a passing test printed.
    const options = `${measuresCoverage(folder, project) ? '--no-cov ' : ''}-rA {file}`;
    const source = project.paths.some((path) => path.startsWith(posix.join(folder, 'src/')) && path.endsWith('.py'))
      ? 'PYTHONPATH=src '
      : '';
    const command = usesUv ? `uv run --no-sync python -m pytest ${options}` : `${source}python3 -m pytest ${options}`;
    return {
      suite: suiteIn(folder, '**/*.py', { command }),
      steps: usesUv ? uvSteps(folder, project) : pipSteps(folder, project),
    };
  });
  return { suites: found.map(({ suite }) => suite), steps: found.flatMap(({ steps }) => steps) };
}

const configOf = (folder: string, project: Project): string =>
  project
    .namesIn(folder)
    .filter((name) => PROJECT_FILES.test(name))
    .map((name) => project.read(folder, name))
    .join('\n');

const ADDED_OPTIONS = /^\s*addopts\s*[=:]\s*(\[("[^"]*"|[^\]])*|"""[^]*?"""|'''[^]*?'''|.*(\r?\n[ \t]+.*)*)/gm;
const measuresCoverage = (folder: string, project: Project): boolean =>
  /--cov\b/.test(configOf(folder, project).match(ADDED_OPTIONS)?.join() ?? '');

function pyprojectOf(folder: string, project: Project): Pyproject {
  try {
    return parse(project.read(folder, 'pyproject.toml'));
  } catch (error) {
    throw new Problem(
      `${posix.join(folder, 'pyproject.toml')} is not valid TOML. Mend it, or add --no-proof. ${squeeze(messageOf(error))}`,
    );
  }
}

/** The first list of dependencies that has pytest. */
const listWithPytest = (lists: Record<string, unknown> = {}): string | undefined =>
  Object.keys(lists)
    .filter((name) => JSON.stringify(lists[name]).includes('pytest'))
    .sort((a, b) => Number(/^test/.test(b)) - Number(/^test/.test(a)))[0];

const listsWithPytest = (pyproject: Pyproject): Record<'extra' | 'group', string | undefined> => ({
  extra: listWithPytest(pyproject.project?.['optional-dependencies']),
  group: listWithPytest(pyproject['dependency-groups']),
});

function uvSteps(folder: string, project: Project): WorkflowStep[] {
  const { extra, group } = listsWithPytest(pyprojectOf(folder, project));
  const options = group ? ` --group ${shellWord(group)}` : extra ? ` --extra ${shellWord(extra)}` : '';
  // uv installs the project as editable. With --inexact, the members of a workspace keep each other's packages.
  return [
    { uses: 'astral-sh/setup-uv@v7', with: { 'enable-cache': false } },
    runIn(folder, `uv sync --frozen --inexact${options}`),
  ];
}

/** In setup.py or setup.cfg. */
const TEST_EXTRA = /extras_require[^]{0,2000}?[\n"'( ](tests?|testing)["']? *[:=]/;

/** The install is editable, since a test must run the commit's code and not a copy. */
function pipSteps(folder: string, project: Project): WorkflowStep[] {
  const pyproject = pyprojectOf(folder, project);
  const { extra = TEST_EXTRA.exec(configOf(folder, project))?.[1], group } = listsWithPytest(pyproject);
  const isPackage = Boolean(pyproject.project ?? pyproject['build-system']) || project.has(folder, 'setup.py');
  const lists = project.paths
    .map((path) => posix.relative(`/${folder}`, `/${path}`))
    .filter((path) =>
      /^(requirements([-_.](dev|tests?|testing))?|(dev|test)[-_]requirements|tests?\/requirements|requirements\/(base|dev|tests?|testing))\.txt$/.test(
        path,
      ),
    );
  const parts = [
    ...(isPackage ? [`-e ${shellWord(extra ? `.[${extra}]` : '.')}`] : []),
    ...(group && !extra ? [`--group ${shellWord(group)}`] : []),
    ...lists.map((path) => `-r ${shellWord(path)}`),
    ...(measuresCoverage(folder, project) ? ['pytest-cov'] : []),
  ];
  const version = project.has('', '.python-version')
    ? { 'python-version-file': '.python-version' }
    : { 'python-version': '3.13' };
  return [
    { uses: 'actions/setup-python@v6', with: version },
    runIn(folder, ['python -m pip install', ...parts, 'pytest'].join(' ')),
  ];
}
