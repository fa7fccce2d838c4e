import { posix } from 'node:path';
import binaryExtensions from 'binary-extensions';
import type { ReportedFile } from '../generated/report.js';
import { readAttributes } from '../repo/attributes.js';
import type { Change } from '../repo/diff.js';
import { SUBMODULE_MODE } from '../repo/snapshot.js';
import { sum, unique } from '../support/lists.js';
import type { Job } from './job.js';

export interface Scope {
  included: Change[];
  excluded: ReportedFile[];
}

const LOCK_FILE =
  /(^|\/)([^/]+\.lock|[^/]*[.-]lock\.(json|ya?ml|hcl)|npm-shrinkwrap\.json|go(\.work)?\.sum|bun\.lockb|[^/]+\.lockfile|Package\.resolved)$/;
const MINIFIED_FILE = /[.-]min\.(m?js|css)$|\.(m?js|css)\.map$/;
const VENDORED_FILE = /(^|\/)(vendor|node_modules|third[_-]party|bower_components|Pods|\.yarn)\//;
const PROSE = new Set(['md', 'markdown', 'rst', 'txt', 'adoc']);
/** Files that nothing runs, so that leaving one out hides no code from the gate. */
const NOT_SOURCE = new Set([
  ...binaryExtensions,
  ...PROSE,
  'svg',
  'csv',
  'tsv',
  'snap',
  'log',
  'po',
  'avif',
  'heic',
  'parquet',
  'sqlite',
  'db',
]);
const BUILD_TEXT = /(CMakeLists|requirements|constraints|conanfile).*\.txt$/i;
const LONG_LINE_CHARS = 2000;
const MAX_LINE_CHARS = 50_000;

/** Why a path is not the team's own source, judged by its name. */
export function skippedByName(path: string): string | undefined {
  if (LOCK_FILE.test(path)) return 'lock file';
  if (MINIFIED_FILE.test(path)) return 'minified';
  return VENDORED_FILE.test(path) ? 'vendored' : undefined;
}

/** Sorts the changed files into those to review and those to leave out. Only the base branch has a say. */
export async function chooseScope(changes: Change[], { repository, trusted, options, settings }: Job): Promise<Scope> {
  const paths = unique(changes.flatMap(({ path, oldPath }) => [path, oldPath]));
  const attributes = await readAttributes(repository, trusted, paths, ['linguist-generated', 'linguist-vendored']);
  const skippedByPath = (path: string): string | undefined => {
    if (settings.ignores(path)) return 'ignored by the settings';
    const marks = attributes.get(path);
    if (marks?.get('linguist-generated')) return 'marked linguist-generated';
    // Teams set linguist-vendored on their own code to correct GitHub's language bar, so it only ever overrules a name.
    const byName = skippedByName(path);
    return marks?.get(byName === 'vendored' ? 'linguist-vendored' : 'linguist-generated') === false
      ? undefined
      : byName;
  };
  const skippedByBase = ({ path, oldPath, mode, oldMode, status }: Change): string | undefined => {
    if ((status === 'deleted' ? oldMode : mode) === SUBMODULE_MODE) return 'submodule';
    // Moving source to where nobody looks is itself a change to review.
    return skippedByPath(oldPath) && skippedByPath(path);
  };

  const scope: Scope = { included: [], excluded: [] };
  for (const change of changes) {
    const { path } = change;
    const byBase = skippedByBase(change);
    const reason = byBase ?? skippedByContent(change);
    // Content is the PR's own choice, so padding a file must not get its code past the gate.
    const hidesCode =
      !byBase &&
      options.failOn !== 'none' &&
      change.status !== 'deleted' &&
      (BUILD_TEXT.test(path) || !NOT_SOURCE.has(extensionOf(path)));
    if (reason) scope.excluded.push({ path, state: hidesCode ? 'unreviewed' : 'skipped', reason });
    else scope.included.push(change);
  }
  return scope;
}

function skippedByContent({ path, opaque, hunks }: Change): string | undefined {
  if (opaque) return opaque === 'binary' ? 'binary, it has a NUL byte' : 'its diff is over 1 MB';
  if (hunks.length === 0) return binaryExtensions.includes(extensionOf(path)) ? 'binary' : undefined;
  const lengths = hunks.flatMap(({ lines }) =>
    lines.filter((line) => line.startsWith('+')).map(({ length }) => length),
  );
  const inLongLines = sum(lengths, (length) => (length > LONG_LINE_CHARS ? length : 0));
  const mostlyLong = !PROSE.has(extensionOf(path)) && inLongLines * 2 > sum(lengths, (length) => length);
  return mostlyLong || lengths.some((length) => length > MAX_LINE_CHARS)
    ? 'minified, it has very long lines'
    : undefined;
}

const extensionOf = (path: string): string => posix.extname(path).slice(1).toLowerCase();
