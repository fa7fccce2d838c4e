import { posix } from 'node:path';
import { lastOfEach, maxBy } from '../../support/lists.js';
import { detectJavaScript } from './javascript.js';
import { type Detected, Project, runIn, suiteIn } from './project.js';
import { detectPython } from './python.js';

/** The suites of a project, and the workflow steps that they need. */
export function detect(project: Project): Detected {
  // JavaScript comes last, as its suites take any file in their folders.
  const all = [detectPython, detectGo, detectCargo, detectJavaScript].map((each) => each(project));
  return {
    suites: all.flatMap(({ suites }) => suites),
    steps: lastOfEach(
      all.flatMap(({ steps }) => steps),
      (step) => step.uses ?? JSON.stringify(step),
    ),
  };
}

// Both languages' steps compile the tests once, so that a run in the sandbox starts from a warm cache.
function detectGo(project: Project): Detected {
  const folders = project
    .withTests(project.foldersWith(/^go\.mod$/), (path) => path.endsWith('_test.go'))
    .map(([folder]) => folder);
  // The job has one Go, and the newest builds every module.
  const versionIn = (folder: string): number => Number(/^go 1\.(\d+)/m.exec(project.read(folder, 'go.mod'))?.[1] ?? 0);
  const newest = maxBy(folders, versionIn) ?? '';
  const version =
    versionIn(newest) > 0 ? { 'go-version-file': posix.join(newest, 'go.mod') } : { 'go-version': 'stable' };
  const setUp = { uses: 'actions/setup-go@v6', with: { ...version, cache: false } };
  return {
    suites: folders.map((folder) => suiteIn(folder, '**/*.go', { command: 'go test -count=1 -vet=off -v ./{dir}' })),
    steps: folders.flatMap((folder) => [setUp, runIn(folder, 'go test -vet=off -exec=true ./...')]),
  };
}

function detectCargo(project: Project): Detected {
  const crates = project
    .foldersWith(/^Cargo\.toml$/)
    .filter((folder) => /^\[package\]/m.test(project.read(folder, 'Cargo.toml')));
  // A library can be tested from tests/ even if all of its own tests are inline.
  const folders = project
    .withTests(crates, (path) => /(^|\/)(tests\/[^/]+|src\/lib)\.rs$/.test(path))
    .map(([folder]) => folder);
  return {
    suites: folders.map((folder) =>
      suiteIn(folder, 'tests/*.rs', { command: 'cargo test --test {name} -- --show-output' }),
    ),
    steps: folders.map((folder) => runIn(folder, 'cargo test --no-run')),
  };
}
