import { NO_USAGE } from '../../engine/engine.js';
import type { Review } from '../../findings/ledger.js';
import { isSuperseded } from '../../findings/visit.js';
import type { Report } from '../../generated/report.js';
import { GitHubError } from '../../github/client.js';
import { draftComments, postComments } from '../../publish/new-comments.js';
import { route, type Routing } from '../../publish/routing.js';
import { updateThreads } from '../../publish/threads.js';
import { summaryMarkdown } from '../../render/summary.js';
import { reportOf } from '../../report/report.js';
import { messageOf } from '../../support/errors.js';
import type { Reviewed } from '../review.js';
import type { PullMemory } from './pull-memory.js';
import type { PullRequest, Step } from './step.js';

type Result = Pick<Reviewed, 'review'> & Partial<Reviewed>;

export function pullReport(memory: PullMemory, { review, usage = NO_USAGE }: Result, { options, host }: Step): Report {
  return host.secrets.redactAll(reportOf(memory.ledger, { review, usage, options, urls: memory.urls }));
}

/**
 * Puts a review on its pull request. Runs can overlap, so the PR is read again after each kind of write.
 * The summary goes last: once the ledger says that a file was reviewed, its findings must be safe.
 */
export async function deliverReview(
  memory: PullMemory,
  reviewed: Reviewed,
  routing: Routing | undefined,
  step: Step,
): Promise<void> {
  const { store } = memory;
  const { review, at } = reviewed;
  const superseded = (): boolean => isSuperseded(memory.ledger, { head: review.head, at });
  await memory.mustBeCurrent();

  if (store.pull.head === review.head) await postNewComments(memory, reviewed, step);
  else step.host.log.info('The pull request has a newer commit, whose run posts the comments.');
  if (!superseded()) {
    const routed = routing
      ? await route(store.github, store.pull.number, routing, memory.ledger, step.applyLabels)
      : [];
    memory.record(...routed);
    const updated = await updateThreads(store, memory.ledger);
    if (updated || routed.length > 0) await readBack(memory, review);
  }
  if (superseded()) return memory.saveContribution();
  memory.record({ kind: 'reviewed', at, review });
  await saveSummary(memory, { ...reviewed, review: memory.ledger.review?.value ?? review }, step);
}

/** Shows people's decisions on the pull request, beside the review that it already has. */
export async function deliverDecisions(memory: PullMemory, review: Review, step: Step): Promise<void> {
  if (await updateThreads(memory.store, memory.ledger)) await readBack(memory, review);
  await saveSummary(memory, { review }, step);
}

/** An earlier review as a run sees it that adds nothing to it. Once every file is reviewed, its errors are past. */
export function standingReview(review: Review): Review {
  return review.whole ? { ...review, errors: [] } : { ...review, failed: false };
}

/** The report once `delivery` has ended. It is there also when GitHub could not be written to. */
export async function reportAfter(
  delivery: Promise<void>,
  report: () => Report,
  { outsider }: PullRequest,
  { host }: Step,
): Promise<Report> {
  try {
    await delivery;
  } catch (error) {
    // An outsider's token is read-only by GitHub's choice, which is nobody's mistake.
    if (outsider && error instanceof GitHubError && error.kind === 'denied') host.log.warn(error.message);
    else return { ...report(), status: 'failed', reason: null, errors: [...report().errors, messageOf(error)] };
  }
  return report();
}

async function postNewComments(memory: PullMemory, reviewed: Reviewed, step: Step): Promise<void> {
  const { name, host, github } = step;
  const style = { name, repositoryUrl: github.repositoryUrl, secrets: host.secrets };
  const drafts = draftComments(pullReport(memory, reviewed, step), memory.ledger, style);
  if (drafts.length === 0) return;
  const target = { number: memory.store.pull.number, head: reviewed.review.head };
  memory.record(...(await postComments(github.until(host.postSignal), target, drafts)));
  await readBack(memory, reviewed.review);
}

async function readBack(memory: PullMemory, review: Review): Promise<void> {
  await memory.reload();
  await memory.takeResolvings(review);
}

async function saveSummary(memory: PullMemory, result: Result, step: Step): Promise<void> {
  const report = pullReport(memory, result, step);
  // Rendering can join the pieces of a secret that the model's Markdown had kept apart.
  await memory.store.save(memory.ledger, (maxChars) =>
    step.host.secrets.redact(summaryMarkdown(report, { ...step.style, maxChars })),
  );
}
