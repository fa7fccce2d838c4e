import type { Claim } from '../generated/findings.js';
import type { LineRange } from '../generated/report.js';

type Lines = Pick<Claim, 'line' | 'end_line'>;

export function rangeOf({ line, end_line }: Lines): LineRange {
  return { first: Math.min(line, end_line ?? line), last: Math.max(line, end_line ?? line) };
}

export function linesAt({ first, last }: LineRange): Lines {
  return { line: first, end_line: last > first ? last : null };
}

export const overlap = (a: LineRange, b: LineRange): boolean => a.first <= b.last && b.first <= a.last;
