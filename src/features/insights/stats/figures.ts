import { posix } from 'node:path';
import { type Ledger, type Override, spentUsd } from '../../../ledger/ledger.js';
import { worstFirst } from '../../../ledger/severity.js';
import { commitOfOverride } from '../../../ledger/versions.js';
import { compareText, groupBy, lastOfEach, sum, unique } from '../../../support/lists.js';
import { type PastFinding, pastFindings, type StoredReview } from '../outcomes.js';

/** What became of some findings. */
export interface Tally {
  total: number;
  fixed: number;
  dismissed: number;
  /** Those that the model took back after a person's reply. */
  withdrawn: number;
  open: number;
  /** Those of the open ones whose pull request was merged. */
  merged_open: number;
  fixed_share: number | null;
}

/** The figures of some pull requests. */
export interface Section extends Tally {
  pulls: number;
  overrides: number;
  cost_usd: number;
}

export interface LeftOut {
  unreadable: number;
  untrusted: number;
  unreadable_repositories: { repository: string; reason: string }[];
}

export interface Stats extends LeftOut {
  pulls: number;
  findings: Tally;
  by_severity: Record<string, Tally>;
  by_category: Record<string, Tally>;
  by_proof: Record<'proven' | 'others', Tally>;
  by_repository: Record<string, Section>;
  /** By the month in which the pull request was opened. */
  by_month: Record<string, Section>;
  most_dismissed: (Tally & { folder: string })[];
  overrides: number;
  overridden: (Override & { repository: string; pull: number; commit: string })[];
  cost_usd: number;
  cost_per_pull_usd: number | null;
  cost_per_fix_usd: number | null;
}

const MAX_FOLDERS = 5;

const rounded = (value: number): number => Number(value.toFixed(6));
const ratio = (part: number, whole: number): number | null => (whole > 0 ? rounded(part / whole) : null);

/** A pull request can have a summary and no review, for instance while it is paused. */
const wasReviewed = ({ findings, review }: Ledger): boolean =>
  findings.size > 0 || (review !== null && (review.value.whole || review.value.digests.length > 0));

export function statsOf(reviews: StoredReview[], leftOut: LeftOut): Stats {
  const findings = reviews.flatMap(pastFindings);
  const { pulls, overrides, cost_usd, ...all } = sectionOf(reviews);
  const categories = tallies(findings, ({ category }) => category);
  const isOfSeveral = reviews.some(({ repository }) => repository !== reviews[0]?.repository);
  const folderOf = ({ repository, file }: PastFinding): string =>
    posix.join(isOfSeveral ? repository : '', posix.dirname(file));
  return {
    pulls,
    findings: all,
    by_severity: Object.fromEntries(tallies(findings.toSorted(worstFirst), ({ severity }) => severity)),
    by_category: Object.fromEntries(categories.sort(([a, x], [b, y]) => y.total - x.total || compareText(a, b))),
    by_proof: {
      proven: tallyOf(findings.filter(({ proven }) => proven)),
      others: tallyOf(findings.filter(({ proven }) => !proven)),
    },
    by_repository: sections(reviews, ({ repository }) => repository),
    by_month: sections(reviews, ({ pull }) => pull.createdAt.slice(0, 'YYYY-MM'.length)),
    most_dismissed: tallies(findings, folderOf)
      .map(([folder, tally]) => ({ folder, ...tally }))
      .filter(({ dismissed }) => dismissed > 0)
      .sort((a, b) => b.dismissed - a.dismissed || compareText(a.folder, b.folder))
      .slice(0, MAX_FOLDERS),
    overrides,
    overridden: overridesIn(reviews),
    cost_usd,
    cost_per_pull_usd: ratio(cost_usd, pulls),
    cost_per_fix_usd: ratio(cost_usd, all.fixed),
    ...leftOut,
  };
}

const pullOf = ({ repository, pull }: StoredReview): string => `${repository} ${pull.number}`;

/** One command overrides every step, and counts once. */
function overridesIn(reviews: StoredReview[]): Stats['overridden'] {
  const all = reviews.flatMap(({ repository, pull, ledger }) =>
    Object.entries(ledger.overrides).map(([key, override]) => ({
      repository,
      pull: pull.number,
      commit: commitOfOverride(key),
      ...override,
    })),
  );
  return lastOfEach(all, ({ repository, pull, commit }) => `${repository} ${pull} ${commit}`);
}

function sections(reviews: StoredReview[], keyOf: (review: StoredReview) => string): Record<string, Section> {
  const groups = [...groupBy(reviews, keyOf)].sort(([a], [b]) => compareText(a, b));
  return Object.fromEntries(groups.map(([key, group]) => [key, sectionOf(group)]));
}

function sectionOf(reviews: StoredReview[]): Section {
  return {
    pulls: unique(reviews.filter(({ ledger }) => wasReviewed(ledger)).map(pullOf)).length,
    ...tallyOf(reviews.flatMap(pastFindings)),
    overrides: overridesIn(reviews).length,
    cost_usd: rounded(sum(reviews, ({ ledger }) => spentUsd(ledger))),
  };
}

function tallies(findings: PastFinding[], keyOf: (finding: PastFinding) => string): [string, Tally][] {
  return [...groupBy(findings, keyOf)].map(([key, group]) => [key, tallyOf(group)]);
}

function tallyOf(findings: PastFinding[]): Tally {
  const inState = (wanted: PastFinding['state']): PastFinding[] => findings.filter(({ state }) => state === wanted);
  const fixed = inState('fixed').length;
  return {
    total: findings.length,
    fixed,
    dismissed: inState('dismissed').length,
    withdrawn: inState('withdrawn').length,
    open: inState('open').length,
    merged_open: inState('open').filter(({ merged }) => merged).length,
    fixed_share: ratio(fixed, findings.length),
  };
}
