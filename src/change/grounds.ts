import type { LocatedStep } from '../generated/report.js';
import { type Finding, type Ground, rangeOf } from '../ledger/finding.js';
import { groupBy, unique } from '../support/lists.js';
import { reviewedLines } from './cells.js';
import { changedSinceSeen, fromEarlier } from './earlier.js';
import { lineKeys } from './enclosing.js';
import type { ChangeContext } from './load.js';
import type { Sources } from './sources.js';

type Cited = Pick<LocatedStep, 'file' | 'line' | 'end_line'>;

// A fix of more lines is held to its file's whole change.
const MAX_LINES = 30;

/** A withdrawal rests on the lines that it cites. */
export function groundsOfWithdrawal(cited: Cited[], sources: Sources): Ground[] {
  return [...groupBy(cited, ({ file }) => file)].map(([file, steps]) => {
    return { file, lines: keysIn(sources.lines(file, 'new') ?? [], steps), change: null, inDiff: false };
  });
}

/**
 * The change on which the model's word "fixed" rests: in the files that it cites, or else in the finding's own.
 * Empty if none of them has changed since the model last saw the defect, and the word then counts for nothing.
 */
export async function groundsOfFix(
  finding: Finding,
  cited: Cited[],
  sources: Sources,
  context: ChangeContext,
): Promise<Ground[]> {
  const hasChanged = await changedSinceSeen(finding, context);
  const byFile = groupBy(
    cited.filter(({ file }) => hasChanged(file)),
    ({ file }) => file,
  );
  if (byFile.size === 0 && hasChanged(finding.file))
    byFile.set(finding.file, finding.lines === 'edited' ? [finding] : []);
  if (byFile.size === 0) return [];
  const texts = await fromEarlier(finding.seen.commit, context, (snapshot) => snapshot.read(byFile.keys()));
  return [...byFile].map(([file, places]) => {
    const now = sources.lines(file, 'new') ?? [];
    const before = new Set(lineKeys(reviewedLines(file, texts?.get(file) ?? '')));
    const added = (some: Cited[] | undefined): string[] => keysIn(now, some).filter((key) => !before.has(key));
    // A fix that deleted the quoted lines holds until they are back, which following them shows.
    const deletedQuote = file === finding.file && finding.lines === 'gone';
    const found = added(places).length > 0 || deletedQuote || !texts ? added(places) : added(undefined);
    const lines = found.length > MAX_LINES ? [] : found;
    return {
      file,
      lines,
      change: lines.length > 0 || deletedQuote ? null : context.change.digestOf(file),
      inDiff: false,
    };
  });
}

export function groundHolds(
  { file, lines, change, inDiff }: Ground,
  sources: Sources,
  context: ChangeContext,
): boolean {
  const standing = new Set(lines.length > 0 ? lineKeys(sources.lines(file, 'new') ?? []) : []);
  return (
    lines.every((key) => standing.has(key)) &&
    (change === null || change === context.change.digestOf(file)) &&
    (!inDiff || sources.changes.has(file))
  );
}

/** The keys of the lines at these places, or of all. Lines without a word in them prove nothing. */
function keysIn(lines: string[], places: Cited[] | undefined): string[] {
  const ranges = places?.map(rangeOf);
  const isCited = (line: number): boolean => ranges?.some(({ first, last }) => line >= first && line <= last) ?? true;
  return unique(lineKeys(lines).filter((_, index) => isCited(index + 1) && /[\p{L}\p{N}]/u.test(lines[index] ?? '')));
}
