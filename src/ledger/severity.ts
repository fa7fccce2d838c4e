import type { Severity } from '../generated/findings.js';

export type Threshold = Severity | 'none';

const RANKS: Record<Severity, number> = { nit: 0, minor: 1, major: 2, critical: 3 };

export function atLeast(severity: Severity, threshold: Threshold): boolean {
  return threshold !== 'none' && RANKS[severity] >= RANKS[threshold];
}

export function worstFirst(a: { severity: Severity }, b: { severity: Severity }): number {
  return RANKS[b.severity] - RANKS[a.severity];
}
