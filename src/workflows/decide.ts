import { noReviewOf } from '../findings/ledger.js';
import type { Report } from '../generated/report.js';
import { deliverDecisions, pullReport, reportAfter, standingReview } from './pull/deliver.js';
import type { PullMemory } from './pull/pull-memory.js';
import type { PullRequest, Step } from './pull/step.js';

/** Publishes what people have dismissed or reopened. It fetches no commit and asks no model. */
export async function decide(request: PullRequest, memory: PullMemory, step: Step): Promise<Report> {
  const { head, baseBranch } = memory.store.pull;
  const stored = memory.ledger.review?.value;
  const isCurrent = stored?.head === head && (stored.baseBranch ?? baseBranch) === baseBranch;
  const review = isCurrent ? standingReview(stored) : noReviewOf(head);
  await memory.takeResolvings(review);
  const report = (): Report => pullReport(memory, { review }, step);
  return step.options.dryRun ? report() : reportAfter(deliverDecisions(memory, review, step), report, request, step);
}
