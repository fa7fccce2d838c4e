import { posix } from 'node:path';
import binaryExtensions from 'binary-extensions';
import { NEVER_SEND } from '../findings/ledger.js';
import type { ReportedFile } from '../generated/report.js';
import { isOn } from '../repo/attributes.js';
import { type Change, linesOf } from '../repo/diff.js';
import { isUtf16 } from '../repo/encodings.js';
import { isLfsPointer } from '../repo/lfs.js';
import { namedAsBinary, SUBMODULE_MODE } from '../repo/snapshot.js';
import { sum, unique } from '../support/lists.js';
import { generatedAmong } from './generated-header.js';
import type { Assignment } from './assignment.js';
import { changesOnlyOutputs, isCellChange } from './notebook.js';
import { hasVendorName, vendoredAmong } from './vendored.js';

export interface Scope {
  included: Change[];
  excluded: ReportedFile[];
}

const LOCK_FILE =
  /(^|\/)([^/]+\.lock|[^/]*[.-]lock\.(json|ya?ml|hcl)|npm-shrinkwrap\.json|go(\.work)?\.sum|bun\.lockb|[^/]+\.lockfile|Package\.resolved)$/;
const MINIFIED_FILE = /[.-]min\.(m?js|css)$|\.(m?js|css)\.map$/;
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
const MAX_POINTER_LINES = 15;

export const isLockFile = (path: string): boolean => LOCK_FILE.test(path);

/** Why a path is probably not the team's own source, judged by its name alone. */
export function skippedByName(path: string): string | undefined {
  if (isLockFile(path)) return 'lock file';
  if (MINIFIED_FILE.test(path)) return 'minified';
  return hasVendorName(path) ? 'vendored' : undefined;
}

/** Sorts the changed files into those to review and those to leave out. Only the base branch has a say. */
export async function chooseScope(changes: Change[], assignment: Assignment): Promise<Scope> {
  const { repository, trusted, options, settings } = assignment;
  const paths = unique(changes.flatMap(({ path, oldPath }) => [path, oldPath]));
  const attributes = await repository
    .attributesAt(trusted)
    .of(paths, ['linguist-generated', 'linguist-vendored', 'filter']);
  const mark = (path: string, name: string): boolean | undefined => isOn(attributes.get(path)?.get(name));
  const isVendored = vendoredAmong(await repository.at(trusted).entries());
  const skippedByPath = (path: string): string | undefined => {
    if (settings.ignores(path)) return 'ignored by the settings';
    if (mark(path, 'linguist-generated')) return 'marked linguist-generated';
    // Teams set linguist-vendored on their own code to correct GitHub's language bar, so it counts only for a vendor folder's name.
    const byName = skippedByName(path);
    if (byName === 'vendored') return (mark(path, 'linguist-vendored') ?? isVendored(path)) ? byName : undefined;
    return mark(path, 'linguist-generated') === false ? undefined : byName;
  };
  const skippedByBase = ({ path, oldPath, mode, oldMode, status, opaque }: Change): string | undefined => {
    if (opaque === 'withheld') return NEVER_SEND;
    if ((status === 'deleted' ? oldMode : mode) === SUBMODULE_MODE) return 'submodule';
    // Moving source to where nobody looks is itself a change to review.
    return skippedByPath(oldPath) && skippedByPath(path);
  };

  const mayBeGenerated = (change: Change): boolean =>
    !skippedByBase(change) && !isCellChange(change) && mark(change.path, 'linguist-generated') !== false;
  const generated = await generatedAmong(
    changes.filter(mayBeGenerated),
    repository.at(assignment.base),
    repository.at(assignment.head),
  );
  const harmlessBecause = (change: Change): string | undefined => {
    if (generated.has(change)) return 'generated, as its header says';
    return skippedByBase(change) ?? (changesOnlyOutputs(change) ? 'only its outputs or metadata changed' : undefined);
  };

  const scope: Scope = { included: [], excluded: [] };
  for (const change of changes) {
    const { path } = change;
    const inLfs = isInLfs(change, attributes.get(path)?.get('filter')) ? 'stored in Git LFS' : undefined;
    const harmless = harmlessBecause(change) ?? (namedAsBinary(path) ? inLfs : undefined);
    const reason = harmless ?? inLfs ?? skippedByContent(change);
    // Content is the PR's own choice, so padding a file must not get its code past the gate.
    const hidesCode =
      !harmless &&
      options.failOn !== 'none' &&
      change.status !== 'deleted' &&
      (BUILD_TEXT.test(path) || !NOT_SOURCE.has(extensionOf(path)));
    if (reason) scope.excluded.push({ path, state: hidesCode ? 'unreviewed' : 'skipped', reason });
    else scope.included.push(change);
  }
  return scope;
}

/** A pointer is so short that its diff shows all of it. A file that only moved has no diff, so its filter must tell. */
function isInLfs({ hunks, status, opaque }: Change, filter: string | undefined): boolean {
  const hunk = hunks.at(-1);
  if (!hunk) return filter === 'lfs' && !opaque && status !== 'added';
  const [start, length, other] =
    status === 'deleted' ? [hunk.oldStart, hunk.oldLines, '+'] : [hunk.newStart, hunk.newLines, '-'];
  if (start > 1 || length > MAX_POINTER_LINES) return false;
  const lines = linesOf(hunk).filter(({ mark }) => mark !== other);
  return isLfsPointer(lines.map(({ text }) => text).join('\n'));
}

function skippedByContent({ path, opaque, hunks, encoding }: Change): string | undefined {
  if (opaque === 'binary' && isUtf16(encoding)) return 'not readable as UTF-16, or changed in over 2,000 lines';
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
