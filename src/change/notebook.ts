import { structuredPatch } from 'diff';
import { type Change, type Hunk, linesOf } from '../git/diff.js';
import type { Snapshot } from '../git/snapshot.js';
import { type CellLine, cellLinesOf, isNotebook } from './cells.js';

/** A notebook's change, whose hunks hold the source of its cells. */
interface CellChange extends Change {
  cells: Record<'old' | 'new', CellLine[]>;
  /** The diff of the JSON, which is what GitHub shows. */
  rawHunks: Hunk[];
}

// A notebook gets no other context.
const CONTEXT_LINES = 20;
// The work of a diff grows with the square of this.
const MAX_EDITS = 2000;

export const isCellChange = (change: Change | undefined): change is CellChange =>
  change !== undefined && 'cells' in change;

export const changesOnlyOutputs = (change: Change): boolean =>
  isCellChange(change) && change.status === 'modified' && change.hunks.length === 0;

/** Replaces the diff of each valid notebook with a diff of its cells' source. */
export async function withCellDiffs(changes: Change[], base: Snapshot, head: Snapshot): Promise<Change[]> {
  const notebooks = changes.filter(({ path }) => isNotebook(path));
  const [oldTexts, newTexts] = await Promise.all([
    base.read(notebooks.map(({ oldPath }) => oldPath)),
    head.read(notebooks.map(({ path }) => path)),
  ]);
  return changes.map((change): Change | CellChange => {
    const before = cellLinesOf(change.oldPath, oldTexts.get(change.oldPath));
    const after = change.status === 'deleted' ? before && [] : cellLinesOf(change.path, newTexts.get(change.path));
    if (!after) return change;
    // If the old copy cannot be read, every cell counts as new.
    const cells = { old: before ?? [], new: after };
    return { ...change, opaque: undefined, hunks: hunksOf(cells), cells, rawHunks: change.hunks };
  });
}

/** The numbers jump from one cell to the next, so each cell starts a hunk. */
function hunksOf(cells: CellChange['cells']): Hunk[] {
  const hunks: Hunk[] = [];
  for (const whole of diffOf(cells)) {
    let hunk: Hunk | undefined;
    for (const { mark, text, ...position } of linesOf(whole)) {
      const [old, next] = [cells.old[position.old - 1], cells.new[position.new - 1]];
      if (!hunk || (mark !== '+' && old?.opensCell) || (mark !== '-' && next?.opensCell)) {
        hunk = { oldStart: old?.number ?? 1, newStart: next?.number ?? 1, oldLines: 0, newLines: 0, lines: [] };
        hunks.push(hunk);
      }
      hunk.lines.push(mark + text);
      if (mark !== '+') hunk.oldLines++;
      if (mark !== '-') hunk.newLines++;
    }
  }
  return hunks;
}

function diffOf({ old, new: next }: CellChange['cells']): Hunk[] {
  const joined = (lines: CellLine[]): string => lines.map(({ text }) => `${text}\n`).join('');
  const options = { context: CONTEXT_LINES, maxEditLength: MAX_EDITS };
  const patch = structuredPatch('', '', joined(old), joined(next), '', '', options);
  if (patch) return patch.hunks;
  const lines = [...old.map(({ text }) => `-${text}`), ...next.map(({ text }) => `+${text}`)];
  return [{ oldStart: 1, oldLines: old.length, newStart: 1, newLines: next.length, lines }];
}
