import type { Side } from '../generated/findings.js';
import type { LineRange } from '../generated/report.js';
import { type Change, linesOf } from '../repo/diff.js';
import { best } from '../support/lists.js';

/**
 * The part of a range that can carry a comment. GitHub wants both ends in one hunk, so a longer
 * range is narrowed to the hunk where most of it changed. On the old side only deleted lines count.
 */
export function anchorIn(change: Change | undefined, side: Side, { first, last }: LineRange): LineRange | null {
  const parts = (change?.hunks ?? [])
    .map((hunk) =>
      linesOf(hunk).filter(
        (line) => (line.mark === '-') === (side === 'old') && line[side] >= first && line[side] <= last,
      ),
    )
    .filter((lines) => lines.length > 0);
  const lines = best(parts, (part) => part.filter(({ mark }) => mark !== ' ').length);
  const [start, end] = [lines?.at(0), lines?.at(-1)];
  return start && end ? { first: start[side], last: end[side] } : null;
}
