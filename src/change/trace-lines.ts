import { diffArrays } from 'diff';
import type { LineRange } from '../generated/report.js';
import type { Place } from '../ledger/finding.js';
import { digest, squeeze } from '../support/text.js';

export interface Traced extends LineRange {
  lines: Place['lines'];
}

/** Where quoted lines stood, and the digest by which they are known. */
export interface Quoted extends Traced {
  quoteDigest: string;
}

/** A stretch of the old text, and what stands in its place in the new one. Both count lines from 1. */
interface Stretch {
  same: boolean;
  oldStart: number;
  oldLength: number;
  start: number;
  length: number;
}

// The work of a diff grows with the square of this.
const MAX_EDITS = 2000;

export const quoteDigestOf = (lines: string[]): string => digest(lines.map(squeeze));

/** The quoted lines nearest to where they stood, among the ranges that are allowed. */
export function findQuoted(
  { first, last, quoteDigest }: Quoted,
  lines: string[],
  allowed: (range: LineRange) => boolean = () => true,
): LineRange | undefined {
  const from = Math.min(first, lines.length);
  for (let distance = 0; distance < lines.length; distance++) {
    for (const start of new Set([from + distance, from - distance])) {
      const range = { first: start, last: start + last - first };
      const inside = start >= 1 && range.last <= lines.length && allowed(range);
      if (inside && quoteDigestOf(lines.slice(start - 1, range.last)) === quoteDigest) return range;
    }
  }
  return undefined;
}

/**
 * Follows quoted lines from one version of a file to the next by a diff of the two, so that a copy
 * of the lines elsewhere is not taken for them. Without the old version, the nearest copy must do.
 */
export function lineTracer(before: string[] | undefined, after: string[]): (quoted: Quoted) => Traced {
  const stretches = before && stretchesOf(before, after);
  return (quoted) => {
    const length = quoted.last - quoted.first;
    const startingAt = (line: number, lines: Place['lines']): Traced => {
      const first = Math.max(1, Math.min(line, after.length));
      return { first, last: first + length, lines };
    };
    if (!stretches) {
      const nearest = findQuoted(quoted, after);
      return nearest ? { ...nearest, lines: 'intact' } : startingAt(quoted.first, 'gone');
    }
    const touched = stretches.filter(
      ({ oldStart, oldLength }) => oldStart <= quoted.last && oldStart + oldLength > quoted.first,
    );
    const opening = touched.at(0);
    const offset = opening ? Math.min(quoted.first - opening.oldStart, Math.max(0, opening.length - 1)) : 0;
    const first = opening ? opening.start + offset : after.length;
    const within = (some: Stretch[]) => (range: LineRange) =>
      some.some(({ same, start, length: size }) => !same && start <= range.last && start + size > range.first);
    const search = (allowed: (range: LineRange) => boolean): LineRange | undefined =>
      findQuoted({ ...quoted, first, last: first + length }, after, allowed);

    const replaced = quoted.lines !== 'gone' && touched.some((stretch) => stretch.length > 0);
    // Lines that were edited in place have not moved, even if the same push adds a copy of them.
    const editedInPlace = replaced && touched.every(({ same, oldLength }) => same || oldLength <= length + 2);
    const mayHaveMoved = quoted.lines !== 'intact' || !editedInPlace;
    const found =
      search((range) => range.first === first || within(touched)(range)) ??
      (mayHaveMoved ? search(within(stretches)) : undefined);
    return found ? { ...found, lines: 'intact' } : startingAt(first, replaced ? 'edited' : 'gone');
  };
}

function stretchesOf(before: string[], after: string[]): Stretch[] | undefined {
  const parts = diffArrays(before.map(squeeze), after.map(squeeze), { maxEditLength: MAX_EDITS });
  if (!parts) return undefined;
  const stretches: Stretch[] = [];
  let [oldStart, start] = [1, 1];
  for (const { added, removed, count } of parts) {
    const [oldLength, length] = [added ? 0 : count, removed ? 0 : count];
    const [same, previous] = [!added && !removed, stretches.at(-1)];
    if (!same && previous?.same === false) {
      previous.oldLength += oldLength;
      previous.length += length;
    } else stretches.push({ same, oldStart, oldLength, start, length });
    oldStart += oldLength;
    start += length;
  }
  return stretches;
}
