import type { Report } from '../generated/report.js';
import { readLinkedIssues } from '../github/linked-issues.js';
import { MissingAccount } from '../passes/start-engine.js';
import { routingOf } from '../publish/routing.js';
import { Skip } from '../support/stop.js';
import type { Command } from './pull/commands.js';
import { pullReport, reportAfter } from './pull/pull-report.js';
import { holdOn } from './pull/hold.js';
import { refuseIfLocked } from './pull/locked.js';
import { fetchJob, type PullRun } from './pull/open.js';
import { review, type Reviewed } from './review.js';
import type { ReviewJob } from './review-steps/work.js';

// Measured: the Markdown libraries must load while the model's CLI starts, or a small review passes the benchmark's limit.
const loadDelivery = (): Promise<typeof import('./pull/deliver.js')> => import('./pull/deliver.js');

/** Reviews a pull request and publishes the result there. `asked` is a writer's command. Throws a Skip when there is no reason to. */
export async function reviewPull(run: PullRun, asked?: Extract<Command, { name: 'review' }>): Promise<Report> {
  const { request, memory, step } = run;
  const { draft, author } = memory.store.pull;
  run.reviewWasAsked = asked !== undefined;
  if (memory.ledger.review?.value.head !== run.head && !draft && !memory.ledger.pausedBy?.value) step.access.prepare();
  const fetched = await fetchJob(run);
  const hold = holdOn(run);
  // A command counts once, so the re-run of its job does not pay for everything again.
  const full = asked?.full && !memory.ledger.taken.includes(asked.key);
  const job: ReviewJob = {
    ...fetched,
    mode: hold ? 'none' : full ? 'full' : 'changed',
    linkedIssues: () => readLinkedIssues(step.github, request.number),
    pastCap: asked !== undefined,
    beforeModel: () => {
      refuseIfLocked(run);
      void loadDelivery();
    },
  };
  if (draft && !job.settings.drafts && !asked) throw new Skip('The pull request is a draft.');

  let reviewed: Reviewed;
  try {
    reviewed = await review(job, memory);
  } catch (error) {
    if (!(error instanceof MissingAccount && request.outsider)) throw error;
    // The report still tells which findings are open and which files wait for a review.
    const report = pullReport(run, (await review({ ...job, mode: 'none' }, memory)).review);
    const reason = `A run from ${request.outsider} gets no secrets. Someone with write access can comment /proofmark review.`;
    return { ...report, status: 'skipped', reason, errors: [] };
  }
  if (asked && job.mode === 'full' && reviewed.review.whole) memory.record({ kind: 'taken', key: asked.key });

  const report = (): Report => pullReport(run, reviewed.review);
  const cancelledEarly = step.host.cancelled() && memory.usage.tokens === 0;
  // A pull request that was left out from the start gets no comment.
  const silent = hold?.cause === 'left out' && memory.store.summaries.length === 0;
  if (step.options.dryRun || cancelledEarly || silent) return report();
  const routing = reviewed.newTriage ? routingOf(reviewed.newTriage, job.settings, author) : undefined;
  const { deliverReview } = await loadDelivery();
  return reportAfter(deliverReview(run, reviewed, routing), report, run);
}
