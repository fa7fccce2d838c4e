import type { Report } from '../generated/report.js';
import { outcomeOfVersion, sameVersion } from '../ledger/versions.js';
import { skipped, withErrors } from '../output/report.js';
import { shortSha } from '../support/text.js';
import type { Job } from './job.js';
import { decides, type EventRequest, mayAskModel } from './request.js';
import { ownStanding, type ReviewAttempt, type Standing } from './standing.js';
import type { PullState } from './state.js';
import type { Synced } from './sync.js';
import { NOT_CARRIED_OUT } from './wording.js';
import type { WorkResults } from './work.js';

/** A review's job answers for its own commit, and any other for the newest. */
export function jobReport(request: EventRequest, results: WorkResults, { state, newest }: Synced, job: Job): Report {
  const { attempt, skippedBecause } = results;
  if (skippedBecause) return skipped(skippedBecause);
  if (results.commit) return skipped('A fix was committed, and its own run reviews it.');
  if (attempt) return reviewReport(sameVersion(attempt.review, state.pull) ? state : results.state, job, attempt);
  if (!state.trigger.comment) return skipped('The pull request is a draft.');
  if (request.review || (decides(request) && !newest.verdict.override)) return newest.report;
  const outcome = request.commands.length === 0 ? NOT_CARRIED_OUT : results.outcome;
  return outcome && !mayAskModel(request) ? skipped(outcome) : withoutDemandForReview(newest);
}

function reviewReport(state: PullState, job: Job, attempt: ReviewAttempt): Report {
  const { outsider } = state.trigger;
  const { report, verdict } = ownStanding(state, job, attempt);
  if (!outsider || attempt.result !== 'held' || verdict.progress !== 'waiting') return report;
  const reason = `A run from ${outsider} gets no secrets. Someone with write access can comment /proofmark review.`;
  return { ...report, status: 'skipped', reason, errors: [] };
}

/** Nobody asked for a review, so the lack of one is no failure of this run. An open blocker still fails it. */
function withoutDemandForReview({ report, verdict }: Standing): Report {
  if (report.status !== 'incomplete' || verdict.gate === 'failure') return report;
  const reason = verdict.override ? 'An override stands in for the review.' : report.errors.join(' ');
  return { ...report, status: 'skipped', reason, errors: [] };
}

/**
 * The report of a job whose commit has been replaced, and is not worth paying for: it has had its review, or the job is
 * run again. Undefined if the commit is still to be reviewed.
 */
export function replacedReport(
  { trigger: { pushed }, pull, stored }: PullState,
  { run, options }: Job,
): Report | undefined {
  if (!pushed || pushed.head === pull.head) return undefined;
  // The job would review its commit on the base of now, which need not be that of its event.
  const outcome = outcomeOfVersion(stored, pushed) ?? outcomeOfVersion(stored, { ...pull, head: pushed.head });
  if (!outcome && !run.isRerun) return undefined;
  const replaced = `Commit ${shortSha(pushed.head)} is no longer the newest, so it gets no further review.`;
  // The job's check stays on that commit, where another pull request may need it.
  const errors = outcome === 'passed' || options.failOn === 'none' ? [] : [`${replaced} It had not passed one.`];
  return withErrors(skipped(replaced), errors);
}
