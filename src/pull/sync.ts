import { failedAs, UNLOCK_ADVICE } from '../forge/error.js';
import type { CommitStatus } from '../forge/pulls.js';
import { type Ledger, noReviewOf, type Review } from '../ledger/ledger.js';
import { lateContribution, withChecksUndone, withoutClosings } from '../ledger/merge.js';
import { sameVersion } from '../ledger/versions.js';
import { isSuperseded } from '../ledger/visit.js';
import { isSkippedAuthor } from '../settings/skip.js';
import type { PullSnapshot } from '../store/pull-ledger.js';
import { messageOf, Problem } from '../support/errors.js';
import { listings } from './commands/seen.js';
import type { Job, PullTrigger } from './job.js';
import { commentWrite } from './publish/ensure-comment.js';
import { newThreads } from './publish/new-threads.js';
import { missingReplies } from './publish/replies.js';
import { NEW_BASE, UNREAD } from './publish/status-wording.js';
import { ownStatusUpdate, statusAfterLeaving, statusUpdate, statusWrite } from './publish/status.js';
import { hasSummary, summaryUpdate, wantedSummary } from './publish/summary.js';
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
  const writer = writerFor(start.trigger, job);
  let state = withEvents(start, { kind: 'spent', run: job.run.id, usd: job.models.spent.usd });
  let newest = newestStanding(state, job, attempt);
  const missing = async (): Promise<Write[]> => {
    state = await joined(state, job, attempt, writer.hasWritten('summary'));
    newest = newestStanding(state, job, attempt);
    const isOwn = attempt !== undefined && sameVersion(attempt.review, state.pull);
    const shown = isOwn || newest.verdict.gate === 'success' ? undefined : await shownStatus(state, job);
    if (shown) newest = newestStanding(state, job, attempt, shown);
    const comments = commentUpdates(state, job, newest, writer, isOwn && attempt.result === 'broke');
    if (comments.length > 0) return comments;
    const isOlder = attempt && attempt.review.head !== state.pull.head;
    const older = isOlder ? await statusUpdate(state, job, ownStanding(start, job, attempt)) : [];
    return writer.stillToDo([...older, ...(await statusUpdate(state, job, newest, shown))]);
  };
  try {
    await writer.writeAllMissing(missing, (events) => (state = withEvents(state, ...events)));
    return { state, newest, errors: writer.errors };
  } catch (error) {
    // After a failed read, write only a failing status: any other write could be stale, and so could a success just written.
    const review = attempt?.review ?? (writer.hasWritten(`status ${state.pull.head}`) && noReviewOf(state.pull));
    const broken = review && ownStanding(start, job, { review, at: 0, result: 'broke', asked: true });
    const standing = newest.verdict.gate === 'failure' ? newest : broken;
    const writes = standing && standing.verdict.gate !== 'success' ? ownStatusUpdate(state, job, standing) : [];
    await writer.writeAll(writes);
    return { state, newest, errors: [messageOf(error), ...writer.errors] };
  }
}

/** An outsider's token may write nothing, which is nobody's mistake. */
const writerFor = ({ outsider }: PullTrigger, job: Job): Writer =>
  new Writer(job, (error) => outsider !== undefined && failedAs(error, 'denied'));

/** A new base makes a new version, whose status starts from nothing, even if the run can read no more than its event. */
export async function markNewBase(trigger: PullTrigger, job: Job): Promise<void> {
  if (trigger.pushed?.formerBase) await markFromEvent(NEW_BASE, trigger, job);
}

/** A pull request that cannot be read must not pass on the status that another has given its head. */
export async function markUnread(trigger: PullTrigger, job: Job): Promise<void> {
  if (trigger.pushed?.arrives) await markFromEvent(UNREAD, trigger, job);
}

async function markFromEvent(words: Omit<CommitStatus, 'url'>, trigger: PullTrigger, job: Job): Promise<void> {
  const writer = writerFor(trigger, job);
  await writer.writeAll(trigger.pushed ? statusWrite(trigger.pushed.head, { ...words, url: job.run.url }, job) : []);
  for (const error of writer.errors) job.host.log.warn(error);
}

/** Lets the other pull requests at a commit stop waiting for one that has left it. Gives what could not be written. */
export async function releaseCommit(sha: string, trigger: PullTrigger, job: Job): Promise<string[]> {
  const writer = writerFor(trigger, job);
  await writer.writeAllMissing(async () => writer.stillToDo(await statusAfterLeaving(sha, job)));
  return writer.errors;
}

async function shownStatus({ pull }: PullState, { forge, statusCheck }: Job): Promise<CommitStatus | undefined> {
  return statusCheck ? (await forge.pulls.readStatuses(pull.head, statusCheck).catch(() => []))[0] : undefined;
}

/** Marks a commit as under review. A failure shows again at the end, where it no longer stands in the review's way. */
export async function markStart(state: PullState, job: Job, attempt: ReviewAttempt): Promise<void> {
  const standing = newestStanding(state, job, attempt);
  if (!sameVersion(attempt.review, state.pull) || standing.verdict.progress !== 'under review') return;
  for (const { send } of ownStatusUpdate(state, job, standing)) await send().catch(() => undefined);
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
  const isLate = attempt && isSuperseded(snapshot.stored, attempt.review, attempt.at, snapshot.pull);
  const ledger = attempt ? contribution(state.ledger, attempt.review, snapshot, isLate === true) : state.ledger;
  let next = withSnapshot({ ...state, ledger }, snapshot);
  if (attempt?.result === 'made' && !isLate && !isSaved)
    next = withEvents(next, { kind: 'reviewed', at: attempt.at, review: attempt.review });
  return withDecisions(withEvents(next, ...listings(next)), job);
}

/** What counts of a run's ledger. One whose version is no longer the newest closes no finding. */
function contribution(own: Ledger, review: Review, { stored, pull }: PullSnapshot, isLate: boolean): Ledger {
  if (sameVersion(review, pull)) return own;
  const ledger = isLate ? lateContribution(own, stored) : withoutClosings(own, stored);
  return review.head === pull.head ? withChecksUndone(ledger, stored, review) : ledger;
}

/** The first kind of comment of which something is missing. */
function commentUpdates(state: PullState, job: Job, { report }: Standing, writer: Writer, hasFailed: boolean): Write[] {
  const { pulls } = job.forge;
  const kinds = [
    () => newThreads(state, report, job),
    () => [...missingReplies(state, state.outbox, pulls), ...threadUpdates(state, report, pulls)],
    // The job of a comment does not show on the pull request, so a failure is worth a summary of its own.
    () =>
      (hasFailed && !job.host.cancelled()) || hasSummary(state) || endsSkip(state)
        ? summaryUpdate(state, report, job)
        : [],
  ];
  for (const kind of kinds) {
    const writes = writer.stillToDo(kind());
    if (writes.length > 0) return writes;
  }
  return [];
}

/** That somebody else has pushed must be saved even on a draft, or `skip.authors` would count again. */
const endsSkip = ({ ledger, settings, pull }: PullState): boolean =>
  ledger.pushedBy !== null && settings !== undefined && isSkippedAuthor(settings, pull.author);
