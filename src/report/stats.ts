import { posix } from 'node:path';
import { findingsOf, type Ledger, spentUsd } from '../findings/ledger.js';
import type { Finding } from '../findings/finding.js';
import { worstFirst } from '../findings/severity.js';
import { compareText, groupBy, sum, unique } from '../support/lists.js';

/** What became of some findings. Those that Proofmark itself rejected are in no count. */
export interface Tally {
  total: number;
  fixed: number;
  dismissed: number;
  open: number;
  /** Those of the open ones whose pull request was merged. */
  merged_open: number;
  fixed_share: number | null;
}

export interface Stats {
  pulls: number;
  findings: Tally;
  by_severity: Record<string, Tally>;
  by_category: Record<string, Tally>;
  most_dismissed: (Tally & { folder: string })[];
  cost_usd: number;
  cost_per_pull_usd: number | null;
  cost_per_fix_usd: number | null;
  unreadable: number;
  untrusted: number;
}

interface StoredReview {
  pull: { number: number; merged: boolean };
  ledger: Ledger;
}

type Counted = Finding & { merged: boolean };

const MAX_FOLDERS = 5;

const rounded = (value: number): number => Number(value.toFixed(6));
const ratio = (part: number, whole: number): number | null => (whole > 0 ? rounded(part / whole) : null);

/** A pull request can have a summary and no review, for instance while it is paused. */
const wasReviewed = ({ findings, review }: Ledger): boolean =>
  findings.size > 0 || (review !== null && (review.value.whole || review.value.digests.length > 0));

export function statsOf(reviews: StoredReview[], leftOut: Pick<Stats, 'unreadable' | 'untrusted'>): Stats {
  const findings = reviews
    .flatMap(({ pull, ledger }) => findingsOf(ledger).map((finding) => ({ ...finding, merged: pull.merged })))
    .filter(({ state }) => state !== 'rejected');
  const pulls = unique(reviews.filter(({ ledger }) => wasReviewed(ledger)).map(({ pull }) => pull.number)).length;
  const cost = sum(reviews, ({ ledger }) => spentUsd(ledger));
  const all = tallyOf(findings);
  const categories = tallies(findings, ({ category }) => category);
  return {
    pulls,
    findings: all,
    by_severity: Object.fromEntries(tallies(findings.toSorted(worstFirst), ({ severity }) => severity)),
    by_category: Object.fromEntries(categories.sort(([a, x], [b, y]) => y.total - x.total || compareText(a, b))),
    most_dismissed: tallies(findings, ({ file }) => posix.dirname(file))
      .map(([folder, tally]) => ({ folder, ...tally }))
      .filter(({ dismissed }) => dismissed > 0)
      .sort((a, b) => b.dismissed - a.dismissed || compareText(a.folder, b.folder))
      .slice(0, MAX_FOLDERS),
    cost_usd: rounded(cost),
    cost_per_pull_usd: ratio(cost, pulls),
    cost_per_fix_usd: ratio(cost, all.fixed),
    ...leftOut,
  };
}

function tallies(findings: Counted[], keyOf: (finding: Counted) => string): [string, Tally][] {
  return [...groupBy(findings, keyOf)].map(([key, group]) => [key, tallyOf(group)]);
}

function tallyOf(findings: Counted[]): Tally {
  const inState = (wanted: Finding['state']): Counted[] => findings.filter(({ state }) => state === wanted);
  const fixed = inState('fixed').length;
  return {
    total: findings.length,
    fixed,
    dismissed: inState('dismissed').length,
    open: inState('open').length,
    merged_open: inState('open').filter(({ merged }) => merged).length,
    fixed_share: ratio(fixed, findings.length),
  };
}
