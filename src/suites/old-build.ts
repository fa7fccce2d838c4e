import type { LoadedChange } from '../change/load.js';
import type { FileContents } from '../git/paths.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import { unique } from '../support/lists.js';
import { SPOILT, spoilt, type TestRun } from './test-run.js';

const PACKAGE_FOLDER = /^(.*\/)?(?=package\.json$)|^(.*?\/)??(?=src\/)/;
const OUTPUT_FOLDERS = ['dist', 'build', 'lib', 'out', 'src', 'generated', 'gen'];
// Many packages generate a file that holds only their version.
const NO_OLD_CODE = /\/node_modules\/|\/version\.\w+$/;

/**
 * The built or generated scripts that the checkout has of the project's packages, spoilt. Nothing tells which commit they were built
 * from, and JavaScript's runners, unlike Go's or Cargo's, do not rebuild them.
 */
export async function spoiltOldBuild(
  sandbox: Pick<Sandbox, 'untrackedIn'>,
  { headFiles }: LoadedChange,
): Promise<FileContents> {
  const packages = unique([...headFiles.keys()].flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const folders = packages.flatMap((folder) => OUTPUT_FOLDERS.map((name) => folder + name));
  const built = (await sandbox.untrackedIn(folders)).filter(
    (path) => /(?<!\.d)\.[cm]?[jt]sx?$/.test(path) && !NO_OLD_CODE.test(path) && !headFiles.has(path),
  );
  return new Map(built.map((path) => [path, spoilt(path)]));
}

/** Node.js links a module's exports before it runs the line that throws. */
const MISSING_EXPORT = /^.*(does not provide an export named|Named export .* not found).*/m;

/** Whether a test went another way once the old build was spoilt. */
export function usesOldBuild(whenSpoilt: TestRun, asItIs: TestRun): boolean {
  const [missing] = MISSING_EXPORT.exec(whenSpoilt.output) ?? [];
  // A module of the project's own source is named by a relative path, and may lack an export by a true bug.
  const isOwnSource = asItIs.output.includes(missing ?? '') && /'\.\.?\/(?!.*\b(dist|build|out)\/)/.test(missing ?? '');
  return (
    whenSpoilt.result !== asItIs.result || whenSpoilt.output.includes(SPOILT) || (missing !== undefined && !isOwnSource)
  );
}
