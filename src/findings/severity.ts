import type { Severity } from '../generated/findings.js';

const RANKS: Record<Severity, number> = { nit: 0, minor: 1, major: 2, critical: 3 };

export function atLeast(severity: Severity, threshold: Severity | 'none'): boolean {
  return threshold !== 'none' && RANKS[severity] >= RANKS[threshold];
}

export function worstFirst(a: { severity: Severity }, b: { severity: Severity }): number {
  return RANKS[b.severity] - RANKS[a.severity];
}
