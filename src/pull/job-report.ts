import type { Report } from '../generated/report.js';
import { skipped } from '../output/report.js';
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
  if (attempt) return reviewReport(attempt.review.head === state.pull.head ? state : results.state, job, attempt);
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
