import type { Side } from '../generated/findings.js';
import type { LineRange } from '../generated/report.js';
import { type Change, type Hunk, linesOf } from '../git/diff.js';
import { maxBy } from '../support/lists.js';
import { isCellChange } from './notebook.js';

/** The lines of GitHub's diff that can carry a comment on a range. For a notebook, those are lines of its JSON. */
export function anchorIn(change: Change | undefined, side: Side, range: LineRange): LineRange | null {
  if (!isCellChange(change)) return inDiff(change?.hunks, side, range);
  const lines = change.cells[side].filter(({ number }) => number >= range.first && number <= range.last);
  const [start, end] = [lines.at(0), lines.at(-1)];
  return start && end ? inDiff(change.rawHunks, side, { first: start.rawNumber, last: end.rawNumber }) : null;
}

/**
 * The part of a range that the hunks show. GitHub wants both ends in one hunk, so a longer
 * range is narrowed to the hunk where most of it changed. On the old side only deleted lines count.
 */
export function inDiff(hunks: Hunk[] | undefined, side: Side, { first, last }: LineRange): LineRange | null {
  const parts = (hunks ?? [])
    .map((hunk) =>
      linesOf(hunk).filter(
        (line) => (line.mark === '-') === (side === 'old') && line[side] >= first && line[side] <= last,
      ),
    )
    .filter((lines) => lines.length > 0);
  const lines = maxBy(parts, (part) => part.filter(({ mark }) => mark !== ' ').length);
  const [start, end] = [lines?.at(0), lines?.at(-1)];
  return start && end ? { first: start[side], last: end[side] } : null;
}
