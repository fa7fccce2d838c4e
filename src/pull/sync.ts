import { failedAs, UNLOCK_ADVICE } from '../forge/error.js';
import type { CommitStatus } from '../forge/pulls.js';
import { lateContribution } from '../ledger/merge.js';
import { isSuperseded } from '../ledger/visit.js';
import { messageOf, Problem } from '../support/errors.js';
import type { Job } from './job.js';
import { commentWrite } from './publish/ensure-comment.js';
import { newThreads } from './publish/new-threads.js';
import { missingReplies } from './publish/replies.js';
import { statusUpdate } from './publish/status.js';
import { summaryUpdate, wantedSummary } from './publish/summary.js';
import { threadUpdates } from './publish/threads.js';
import { type Write, Writer } from './publish/writer.js';
import { newestStanding, ownStanding, type ReviewAttempt, type Standing } from './standing.js';
import { type PullState, readSnapshot, refreshed, withDecisions, withEvents, withSnapshot } from './state.js';

export interface Synced {
  state: PullState;
  newest: Standing;
  /** What could not be written. */
  errors: string[];
}

/**
 * Makes the pull request show the merged ledger, with one kind of write after each fresh read.
 * The summary comes after the threads: once it says that a file was reviewed, its findings must be safe.
 */
export async function sync(start: PullState, job: Job, attempt?: ReviewAttempt): Promise<Synced> {
  const writer = new Writer(job, (error) => start.trigger.outsider !== undefined && failedAs(error, 'denied'));
  let state = withEvents(start, { kind: 'spent', run: job.run.id, usd: job.models.spent.usd });
  let newest = newestStanding(state, job, attempt);
  const missing = async (): Promise<Write[]> => {
    state = await joined(state, job, attempt, writer.hasWritten('summary'));
    newest = newestStanding(state, job, attempt);
    const isOwn = attempt?.review.head === state.pull.head;
    const shown = isOwn || newest.verdict.gate === 'success' ? undefined : await shownStatus(state, job);
    if (shown) newest = newestStanding(state, job, attempt, shown);
    const comments = commentUpdates(state, job, newest, writer);
    if (comments.length > 0) return comments;
    const older = attempt && !isOwn ? await statusUpdate(state, job, ownStanding(start, job, attempt)) : [];
    return writer.stillToDo([...older, ...(await statusUpdate(state, job, newest, shown))]);
  };
  try {
    await writer.writeAllMissing(missing, (events) => (state = withEvents(state, ...events)));
    return { state, newest, errors: writer.errors };
  } catch (error) {
    // After a failed read, write only a failing status: any other write could be stale.
    const broken = attempt && ownStanding(start, job, { ...attempt, result: 'broke', asked: true });
    const standing = newest.verdict.gate === 'failure' ? newest : broken;
    if (standing) await writer.send(await statusUpdate(state, job, standing));
    return { state, newest, errors: [messageOf(error), ...writer.errors] };
  }
}

async function shownStatus({ pull }: PullState, { forge, statusCheck }: Job): Promise<CommitStatus | undefined> {
  return statusCheck ? forge.pulls.readStatus(pull.head, statusCheck).catch(() => undefined) : undefined;
}

/** Marks a commit as under review. A failure shows again at the end, where it no longer stands in the review's way. */
export async function markStart(state: PullState, job: Job, attempt: ReviewAttempt): Promise<void> {
  const standing = newestStanding(state, job, attempt);
  if (attempt.review.head !== state.pull.head || standing.verdict.progress !== 'under review') return;
  for (const { send } of await statusUpdate(state, job, standing)) await send().catch(() => undefined);
}

/** A lock keeps some tokens out. What a model says could then be neither posted nor saved, and would be paid for again. */
export async function mustBeWritable(start: PullState, job: Job): Promise<void> {
  if (!start.pull.locked) return;
  const state = await refreshed(start, job);
  const { report } = newestStanding(state, job, undefined);
  await commentWrite(wantedSummary(state, report, job), state.summaries[0], job.forge.pulls)
    .send()
    .catch((error: unknown) => {
      if (!failedAs(error, 'denied')) throw error;
      throw new Problem(
        `The conversation is locked, so Proofmark cannot post there. No model was run. ${UNLOCK_ADVICE}`,
      );
    });
}

/** This run's ledger, joined with what the pull request holds now and with what people have decided there. */
async function joined(
  state: PullState,
  job: Job,
  attempt: ReviewAttempt | undefined,
  isSaved: boolean,
): Promise<PullState> {
  const snapshot = await readSnapshot(state.pull.number, job);
  const { stored, pull } = snapshot;
  const isLate = attempt && isSuperseded(stored, { head: attempt.review.head, at: attempt.at }, pull.head);
  let next = withSnapshot(isLate ? { ...state, ledger: lateContribution(state.ledger, stored) } : state, snapshot);
  if (attempt?.result === 'made' && !isLate && !isSaved)
    next = withEvents(next, { kind: 'reviewed', at: attempt.at, review: attempt.review });
  return withDecisions(next, job);
}

/** The first kind of comment of which something is missing. */
function commentUpdates(state: PullState, job: Job, { report }: Standing, writer: Writer): Write[] {
  const { pulls } = job.forge;
  const kinds = [
    () => newThreads(state, report, job),
    () => [...missingReplies(state, state.outbox, pulls), ...threadUpdates(state, report, pulls)],
    () => summaryUpdate(state, report, job),
  ];
  for (const kind of kinds) {
    const writes = writer.stillToDo(kind());
    if (writes.length > 0) return writes;
  }
  return [];
}
