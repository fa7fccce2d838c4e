import { posix } from 'node:path';
import type { LoadedChange } from '../change/load.js';
import { isTest } from '../change/order.js';
import { type FileContents, foldersOf } from '../git/paths.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import { unique } from '../support/lists.js';
import { languageOf } from '../syntax/language.js';
import { SPOILT, spoilt, type TestRun } from './test-run.js';

const OUTPUT_FOLDERS = ['dist', 'build', 'lib', 'out'];

/**
 * The checkout's built scripts around the changed code, spoilt. Nothing tells which commit they were built from, and
 * JavaScript's runners, unlike Go's or Cargo's, do not rebuild them.
 */
export async function spoiltOldBuild(
  sandbox: Pick<Sandbox, 'untrackedIn'>,
  { changes, headFiles }: LoadedChange,
): Promise<FileContents> {
  const sources = changes.map(({ path }) => path).filter((path) => languageOf(path) === 'js' && !isTest(path));
  const packages = unique(sources.flatMap((path) => ['', ...foldersOf(path)]));
  const folders = packages.flatMap((folder) => OUTPUT_FOLDERS.map((name) => posix.join(folder, name)));
  const built = (await sandbox.untrackedIn(folders)).filter((path) => /\.[cm]?js$/.test(path) && !headFiles.has(path));
  return new Map(built.map((path) => [path, spoilt(path)]));
}

/** Node.js links a module's exports before it runs the line that throws. */
const MISSING_EXPORT = /does not provide an export named|Named export .* not found/;

/** Whether a test went another way once the old build was spoilt. */
export const usesOldBuild = (whenSpoilt: TestRun, asItIs: TestRun): boolean =>
  whenSpoilt.result !== asItIs.result || whenSpoilt.output.includes(SPOILT) || MISSING_EXPORT.test(whenSpoilt.output);
