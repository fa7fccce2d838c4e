import type { Finding } from '../../ledger/finding.js';
import { findingsOf, type Ledger } from '../../ledger/ledger.js';
import { isProven } from '../../ledger/proof.js';

/** What one step stored on one pull request. */
export interface StoredReview {
  repository: string;
  pull: { number: number; merged: boolean; createdAt: string };
  ledger: Ledger;
}

/** What became of a finding. `by` and `reason` are empty unless a person closed it. */
export interface PastFinding extends Pick<Finding, 'id' | 'severity' | 'category' | 'file' | 'summary'> {
  repository: string;
  pull: number;
  state: 'open' | 'fixed' | 'dismissed' | 'withdrawn';
  by: string;
  reason: string;
  merged: boolean;
  proven: boolean;
}

/** A claim that failed Proofmark's own checks, or that the settings leave out, is none. */
export function pastFindings({ repository, pull, ledger }: StoredReview): PastFinding[] {
  return findingsOf(ledger).flatMap((finding) => {
    const { id, severity, category, file, summary } = finding;
    const facts = { repository, pull: pull.number, merged: pull.merged, proven: isProven(finding) };
    const ending = endingOf(finding);
    return ending ? [{ id, severity, category, file, summary, ...facts, ...ending }] : [];
  });
}

export function endingOf({ state, ending }: Finding): Pick<PastFinding, 'state' | 'by' | 'reason'> | undefined {
  if (state === 'dismissed') return { state, by: ending.by, reason: ending.reason };
  if (state !== 'rejected') return { state, by: '', reason: '' };
  // The stored reason of a withdrawal is a sentence that names the person, and then the model's own words.
  const [, by = '', reason = ending.reason] = /^after a reply by (\S+)\. ?(.*)/s.exec(ending.reason) ?? [];
  return ending.cause === 'withdrawn' ? { state: 'withdrawn', by, reason } : undefined;
}
