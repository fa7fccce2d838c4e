import type { Review } from '../../findings/ledger.js';
import { isSuperseded } from '../../findings/visit.js';
import { draftComments, postComments } from '../../publish/new-comments.js';
import { ensureReply } from '../../publish/replies.js';
import { route, type Routing } from '../../publish/routing.js';
import { updateThreads } from '../../publish/threads.js';
import { summaryMarkdown } from '../../render/summary.js';
import { groupBy, unique } from '../../support/lists.js';
import type { Reviewed } from '../review.js';
import { holdOn } from './hold.js';
import { type PullRun, standingReview } from './open.js';
import { pullReport } from './pull-report.js';

/**
 * Puts a review on its pull request. Runs can overlap, so the PR is read again after each kind of write.
 * The summary goes last: once the ledger says that a file was reviewed, its findings must be safe.
 */
export async function deliverReview(
  run: PullRun,
  { review, at }: Reviewed,
  routing: Routing | undefined,
): Promise<void> {
  const { memory, step } = run;
  const { store } = memory;
  const superseded = (): boolean => isSuperseded(memory.ledger, { head: review.head, at });
  await memory.mustBeCurrent();

  if (store.pull.head === review.head) await postNewComments(run, review);
  else step.host.log.info('The pull request has a newer commit, whose run posts the comments.');
  if (superseded()) return memory.saveContribution();
  const routed = routing ? await route(store.github, store.pull.number, routing, memory.ledger, step.applyLabels) : [];
  memory.record(...routed);
  const updated = await updateThreads(store, memory.ledger);
  await saveAfter(sendOutbox(run), async (sent) => {
    if (updated || sent || routed.length > 0) await readBack(run, review);
    if (superseded()) return memory.saveContribution();
    // A commit that was held back has had no review, rather than a failed one.
    if (!review.whole && holdOn(run)) return saveSummary(run, review);
    memory.record({ kind: 'reviewed', at, review });
    await saveSummary(run, memory.ledger.review?.value ?? review);
  });
}

/** Shows people's decisions and Proofmark's answers on the pull request, beside the review that it already has. */
export async function deliverDecisions(run: PullRun): Promise<void> {
  const { memory } = run;
  await memory.mustBeCurrent();
  await memory.takeResolvings(standingReview(run));
  const updated = await updateThreads(memory.store, memory.ledger);
  await saveAfter(sendOutbox(run), async (sent) => {
    if (updated || sent) await readBack(run, standingReview(run));
    await saveSummary(run, standingReview(run));
  });
}

/** Says what the run has to say, with one comment for each subject. Tells whether there was anything. */
export async function sendOutbox({ memory, step }: PullRun): Promise<boolean> {
  const messages = memory.outbox.splice(0);
  for (const group of groupBy(messages, ({ subject, thread }) => `${subject} ${thread?.id ?? ''}`).values()) {
    const text = step.host.secrets.redact(unique(group.map((message) => message.text)).join('\n\n'));
    for (const first of group.slice(0, 1)) await ensureReply(memory.store, { ...first, text });
  }
  return messages.length > 0;
}

/** A reply that cannot be posted fails the run, but what was paid for is saved first. */
async function saveAfter(sending: Promise<boolean>, save: (sent: boolean) => Promise<void>): Promise<void> {
  await save(await sending.catch(() => true));
  await sending;
}

async function postNewComments(run: PullRun, review: Review): Promise<void> {
  const { memory } = run;
  const { name, host, github } = run.step;
  const style = { name, repositoryUrl: github.repositoryUrl, secrets: host.secrets };
  const drafts = draftComments(pullReport(run, review), memory.ledger, style);
  if (drafts.length === 0) return;
  const target = { number: memory.store.pull.number, head: review.head };
  memory.record(...(await postComments(github.until(host.postSignal), target, drafts)));
  await readBack(run, review);
}

async function readBack({ memory }: PullRun, review: Review): Promise<void> {
  await memory.reload();
  await memory.takeResolvings(review);
}

async function saveSummary(run: PullRun, review: Review): Promise<void> {
  const { style, host } = run.step;
  const report = pullReport(run, review);
  // Rendering can join the pieces of a secret that the model's Markdown had kept apart.
  await run.memory.save((maxChars) => host.secrets.redact(summaryMarkdown(report, { ...style, maxChars })));
}
