import type { CommitStatus } from '../forge/pulls.js';
import type { Report } from '../generated/report.js';
import { findingsOf, noReviewOf, type Review } from '../ledger/ledger.js';
import { type Evidence, type Verdict, verdictOf } from '../ledger/verdict.js';
import { overrideFor, sameVersion } from '../ledger/versions.js';
import { reportOf } from '../output/report.js';
import { liveThreads } from '../store/finding-threads.js';
import type { Job } from './job.js';
import { attemptShownBy } from './publish/status-wording.js';
import { leftOutBecause, type PullState, storedReview } from './state.js';

/** This run's review of one commit. */
export interface ReviewAttempt {
  review: Review;
  /** The stamp of its visit. */
  at: number;
  /** Only one that was `made` goes into the ledger. One that was `held` asked no model, and one that `broke` has no result. */
  result: 'under way' | 'made' | 'held' | 'broke';
  /** A writer asked for it, which overrides any hold. */
  asked: boolean;
}

/** A commit's verdict, with the report that explains it. */
export interface Standing {
  verdict: Verdict;
  report: Report;
}

const ATTEMPTS = { 'under way': 'under review', broke: 'unfinished', made: undefined, held: undefined } as const;

/** Why no model reviews a pull request's pushes. */
export function holdOn(state: PullState): { cause: NonNullable<Evidence['hold']>; reason: string } | undefined {
  const { settings, pull, ledger } = state;
  const listed = leftOutBecause(state);
  const pausedBy = ledger.pausedBy?.value;
  if (listed) {
    const reason = `This pull request is not reviewed, because ${listed}. Someone with write access can comment /proofmark review.`;
    return { cause: 'left out', reason };
  }
  if (pausedBy)
    return {
      cause: 'paused',
      reason: `Reviews were paused by ${pausedBy}. Comment /proofmark resume to review what was missed.`,
    };
  return pull.draft && !settings?.drafts ? { cause: 'draft', reason: 'The pull request is a draft.' } : undefined;
}

/** How the newest commit stands by the merged ledger. `shown` is the status that it has now, if that was read. */
export function newestStanding(
  state: PullState,
  job: Job,
  attempt: ReviewAttempt | undefined,
  shown?: CommitStatus,
): Standing {
  const { pull, ledger, pending } = state;
  const own = attempt && sameVersion(attempt.review, pull) ? attempt : undefined;
  const review = storedReview(state);
  // An unfinished `review full` may have found a blocker that was never saved, so stay pending.
  const leases = pending.filter(({ kind }) => kind.type === 'review').map(({ key }) => ledger.leases[key]);
  const isLeased = leases.some((lease) => lease && lease.until > job.clock.now());
  const evidence = {
    head: pull.head,
    review,
    attempt: isLeased ? 'under review' : own ? ATTEMPTS[own.result] : attemptShownBy(shown),
    commandWaits: state.reopenWaits || leases.some((lease) => lease?.until !== 0),
  } as const;
  return standingOf(state, job, evidence, reviewToShow(review, own) ?? noReviewOf(pull), own);
}

function reviewToShow(stored: Review | undefined, own: ReviewAttempt | undefined): Review | undefined {
  if (!stored || (own?.result === 'broke' && !stored.whole)) return own?.review;
  if (own?.result === 'made') return stored;
  // Once every file is reviewed, the errors of an earlier run are past.
  return { ...stored, failed: false, ...(stored.whole && { errors: [] }) };
}

/** How a commit stands by this run's own review, which is what its job answers for. */
export function ownStanding(state: PullState, job: Job, attempt: ReviewAttempt): Standing {
  const { review, result } = attempt;
  const evidence = { head: review.head, review: result === 'made' ? review : undefined, attempt: ATTEMPTS[result] };
  return standingOf(state, job, evidence, review, attempt);
}

function standingOf(
  state: PullState,
  { options, statusCheck, models }: Job,
  evidence: Omit<Evidence, 'findings' | 'failOn'>,
  review: Review,
  own: ReviewAttempt | undefined,
): Standing {
  const { ledger, threads, settings } = state;
  const findings = findingsOf(ledger);
  const hold = own?.asked ? undefined : holdOn(state);
  // A reopen that waits may bring a blocker back, and an override clears none.
  const override = state.reopenWaits ? undefined : overrideFor(ledger, review);
  const verdict = verdictOf({ ...evidence, findings, override, failOn: options.failOn, hold: hold?.cause });
  const urls = new Map(findings.map((finding) => [finding.id, liveThreads(finding, threads)[0]?.first.url]));
  const report = reportOf(ledger, {
    ...{ review, verdict, options, urls, usage: models.spent },
    pull: {
      holdReason: hold?.reason,
      jobIsTheGate: !statusCheck,
      authorMayDismiss: settings?.dismissals.byAuthor ?? true,
    },
  });
  return { verdict, report };
}
