import { posix } from 'node:path';
import binaryExtensions from 'binary-extensions';
import type { ReportedFile } from '../generated/report.js';
import { isOn, type Marks } from '../git/attributes.js';
import { type Change, linesOf } from '../git/diff.js';
import { isUtf16 } from '../git/encodings.js';
import type { RepositoryView } from '../git/repository.js';
import { isLfsPointer, type Snapshot } from '../git/snapshot.js';
import { namedAsBinary, SUBMODULE_MODE } from '../git/tree.js';
import { NEVER_SEND } from '../ledger/ledger.js';
import type { TeamSettings } from '../settings/settings.js';
import { sum, unique } from '../support/lists.js';
import { generatedAmong } from './generated-header.js';
import { changesOnlyOutputs, isCellChange } from './notebook.js';
import { hasVendorName, vendoredAmong } from './vendored.js';

export interface Scope {
  included: Change[];
  excluded: ReportedFile[];
}

export interface ChangeCommits {
  repository: RepositoryView;
  /** The tip of the base branch. */
  trusted: Snapshot;
  /** The merge base. */
  base: Snapshot;
  head: Snapshot;
  /** Why a change that is kept from the model does not pass unread. Undefined if someone who may has left it out. */
  unreadBecause: (change: Change) => string | undefined;
}

export interface ScopeRules extends Pick<TeamSettings, 'ignores' | 'locksIgnore'> {
  /** Findings can fail the job, so a source file that cannot be read must fail it too. */
  isGate: boolean;
}

/** What the base branch says of paths. */
interface BaseFacts extends ScopeRules {
  marks: Marks;
  isVendored: (path: string) => boolean;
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
export async function chooseScope(changes: Change[], commits: ChangeCommits, rules: ScopeRules): Promise<Scope> {
  const paths = unique(changes.flatMap(({ path, oldPath }) => [path, oldPath]));
  const marks = await commits.repository.attributes.of(paths, ['linguist-generated', 'linguist-vendored', 'filter']);
  const base = { ...rules, marks, isVendored: vendoredAmong(await commits.trusted.entries()) };
  const mayBeGenerated = (change: Change): boolean =>
    change.opaque !== 'withheld' &&
    !skippedByBase(change, base) &&
    !isCellChange(change) &&
    markOf(change.path, 'linguist-generated', base) !== false;
  const generated = await generatedAmong(changes.filter(mayBeGenerated), commits.base, commits.head);
  const scope: Scope = { included: [], excluded: [] };
  for (const change of changes) {
    const { path } = change;
    if (change.opaque === 'withheld') {
      const isLeftOutAnyway = skippedByBase(change, base) !== undefined || namedAsBinary(path);
      const cause = isLeftOutAnyway ? undefined : commits.unreadBecause(change);
      scope.excluded.push({ path, state: cause ? 'unreviewed' : 'skipped', reason: cause ?? NEVER_SEND });
      continue;
    }
    const inLfs = isInLfs(change, marks.get(path)?.get('filter')) ? 'stored in Git LFS' : undefined;
    const harmless = generated.has(change) ? 'generated, as its header says' : harmlessBecause(change, base, inLfs);
    const reason = harmless ?? inLfs ?? skippedByContent(change);
    // Content is the PR's own choice, so padding a file must not get its code past the gate.
    const hidesCode = !harmless && rules.isGate && addsCode(change);
    if (reason) scope.excluded.push({ path, state: hidesCode ? 'unreviewed' : 'skipped', reason });
    else scope.included.push(change);
  }
  return scope;
}

const markOf = (path: string, name: string, { marks }: BaseFacts): boolean | undefined =>
  isOn(marks.get(path)?.get(name));

const addsCode = ({ path, status }: Change): boolean =>
  status !== 'deleted' && (BUILD_TEXT.test(path) || !NOT_SOURCE.has(extensionOf(path)));

function harmlessBecause(change: Change, base: BaseFacts, inLfs: string | undefined): string | undefined {
  const onlyOutputs = changesOnlyOutputs(change) ? 'only its outputs or metadata changed' : undefined;
  return skippedByBase(change, base) ?? onlyOutputs ?? (namedAsBinary(change.path) ? inLfs : undefined);
}

function skippedByBase({ path, oldPath, mode, oldMode, status }: Change, base: BaseFacts): string | undefined {
  if ((status === 'deleted' ? oldMode : mode) === SUBMODULE_MODE) return 'submodule';
  // Moving source to where nobody looks is itself a change to review.
  return skippedByPath(oldPath, base) && skippedByPath(path, base);
}

function skippedByPath(path: string, base: BaseFacts): string | undefined {
  if (base.ignores(path)) return 'ignored by the settings';
  const isGenerated = markOf(path, 'linguist-generated', base);
  if (isGenerated && !base.locksIgnore) return 'marked linguist-generated';
  const byName = skippedByName(path);
  // Teams set linguist-vendored on their own code to correct GitHub's language bar, so it counts only for a vendor folder's name.
  const isMarkedVendored = markOf(path, 'linguist-vendored', base);
  if (byName === 'vendored')
    return (isMarkedVendored && !base.locksIgnore) || (isMarkedVendored !== false && base.isVendored(path))
      ? byName
      : undefined;
  return isGenerated === false ? undefined : byName;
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
