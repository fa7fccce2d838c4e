import type { RunOptions } from '../config/options.js';
import { NO_USAGE } from '../engine/engine.js';
import { byId, EMPTY_LEDGER, findingsOf, type Ledger, noReviewOf } from '../findings/ledger.js';
import { merge } from '../findings/merge.js';
import { verdictOf } from '../findings/verdict.js';
import type { Report } from '../generated/report.js';
import { reportOf, skipped } from '../report/report.js';
import type { Store } from '../store/git-store.js';
import type { KnownPull } from '../store/past-reviews.js';
import { shortSha } from '../support/text.js';

/** What the terminal knows of a branch or a pull request, with no model run. */
export interface Known {
  ledger: Ledger;
  /** Undefined for a branch. */
  pull: KnownPull['pull'] | undefined;
}

/** Where the branch's kinds of review differ on a finding, the one that ran last counts. */
export async function knownOfBranch(stores: Store[]): Promise<Known> {
  const ledgers = await Promise.all(stores.map((store) => store.load()));
  ledgers.sort((a, b) => (a.review?.at ?? 0) - (b.review?.at ?? 0));
  return {
    ledger: { ...(ledgers.at(-1) ?? EMPTY_LEDGER), findings: byId(ledgers.flatMap(findingsOf)) },
    pull: undefined,
  };
}

/** A finding that any of its steps has open is open. */
export function knownOfPull({ pull, ledgers }: KnownPull): Known {
  const openLast = ledgers.flatMap(findingsOf).sort((a, b) => Number(a.state === 'open') - Number(b.state === 'open'));
  return { ledger: { ...ledgers.reduce(merge, EMPTY_LEDGER), findings: byId(openLast) }, pull };
}

export function reportOfKnown({ ledger, pull }: Known, options: RunOptions): Report {
  const last = ledger.review?.value;
  if (!last && ledger.findings.size === 0)
    return skipped(`Nothing is known of this ${pull ? 'pull request' : 'branch'} yet. Run proofmark review.`);
  const review = last ?? noReviewOf(pull?.head ?? '');
  const verdict = verdictOf({ head: review.head, findings: findingsOf(ledger), review, failOn: options.failOn });
  const report = reportOf(ledger, { review, verdict, options, usage: NO_USAGE });
  if (!pull) return { ...report, pr_cost_usd: null };
  if (pull.head === review.head) return report;
  const stale = `The newest commit, ${shortSha(pull.head)}, has no review. These are the findings of ${shortSha(review.head)}.`;
  return { ...report, status: 'incomplete', errors: [stale, ...report.errors] };
}
