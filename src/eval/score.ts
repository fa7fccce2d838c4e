import type { Claim } from '../generated/findings.js';
import { rangeOf } from '../ledger/finding.js';

export type Location = Pick<Claim, 'file' | 'side' | 'line' | 'end_line'>;

export interface Counts {
  findings: number;
  references: number;
  matched: number;
}

/** The most pairs of a finding and a reference whose lines overlap, with each used at most once. */
export function countMatches(findings: Location[], references: Location[]): number {
  const partners = new Map<Location, Location>();
  const pair = (finding: Location, tried: Set<Location>): boolean =>
    references.some((reference) => {
      if (tried.has(reference) || !locationsOverlap(finding, reference)) return false;
      tried.add(reference);
      // A reference that is taken is free after all if its finding can move to another.
      const rival = partners.get(reference);
      if (rival && !pair(rival, tried)) return false;
      partners.set(reference, finding);
      return true;
    });
  return findings.filter((finding) => pair(finding, new Set())).length;
}

export function locationsOverlap(a: Location, b: Location): boolean {
  const [x, y] = [rangeOf(a), rangeOf(b)];
  return a.file === b.file && a.side === b.side && x.first <= y.last && y.first <= x.last;
}

export function scoresOf({ findings, references, matched }: Counts): { precision: number; recall: number; f1: number } {
  const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);
  return {
    precision: share(matched, findings),
    recall: share(matched, references),
    f1: share(2 * matched, findings + references),
  };
}
