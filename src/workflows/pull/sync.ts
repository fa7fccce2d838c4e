import { contribution } from '../../findings/merge.js';
import { isSuperseded } from '../../findings/visit.js';
import { failedAs, UNLOCK_ADVICE } from '../../forge/error.js';
import { newThreads } from '../../publish/new-threads.js';
import { missingReplies } from '../../publish/replies.js';
import { summaryUpdate, summaryWrite } from '../../publish/summary.js';
import { threadUpdates } from '../../publish/threads.js';
import type { Write } from '../../publish/write.js';
import { summaryStyle } from '../../render/summary.js';
import { messageOf, Problem } from '../../support/errors.js';
import type { Step } from '../step.js';
import { statusUpdate } from './commit-status.js';
import { type Attempt, newestStanding, ownStanding, type Standing } from './standing.js';
import { caughtUp, type PullState, readSnapshot, withDecisions, withEvents, withSnapshot } from './state.js';
import { Writer } from './writer.js';

export interface Synced {
  state: PullState;
  newest: Standing;
  /** What could not be written. */
  errors: string[];
}

// Each round ends in a write. Only runs that keep undoing each other's could need this many.
const MAX_ROUNDS = 30;

/**
 * Makes the pull request show the merged ledger: reads, writes one kind of thing that is missing, and starts over.
 * So every write is worked out from a fresh read, and the last act is a read that finds nothing missing.
 * The summary comes after the threads: once it says that a file was reviewed, its findings must be safe.
 */
export async function sync(start: PullState, step: Step, attempt?: Attempt): Promise<Synced> {
  const writer = new Writer(step, (error) => start.trigger.outsider !== undefined && failedAs(error, 'denied'));
  let state = withEvents(start, { kind: 'spent', run: step.runId, usd: step.models.spent.usd });
  let newest = newestStanding(state, step, attempt);
  try {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      state = await joined(state, step, attempt, writer.hasWritten('summary'));
      newest = newestStanding(state, step, attempt);
      const isOwn = attempt?.review.head === state.pull.head;
      const shown =
        step.statusCheck && !isOwn && newest.verdict.gate !== 'success'
          ? await step.forge.readStatus(state.pull.head, step.statusCheck).catch(() => undefined)
          : undefined;
      if (shown) newest = newestStanding(state, step, attempt, shown);

      let writes = commentUpdates(state, step, newest, writer);
      if (writes.length === 0) {
        const older = attempt && !isOwn ? await statusUpdate(state, step, ownStanding(start, step, attempt)) : [];
        writes = writer.stillToDo([...older, ...(await statusUpdate(state, step, newest, shown))]);
      }
      if (writes.length === 0) return { state, newest, errors: writer.errors };
      state = withEvents(state, ...(await writer.send(writes)));
    }
    return {
      state,
      newest,
      errors: [...writer.errors, 'Other runs kept changing the pull request. Run the job again.'],
    };
  } catch (error) {
    // What cannot be read again is never written, except to keep the commit from passing.
    const broken = attempt && ownStanding(start, step, { ...attempt, result: 'broke', asked: true });
    const standing = newest.verdict.gate === 'failure' ? newest : broken;
    if (standing) await writer.send(await statusUpdate(state, step, standing));
    return { state, newest, errors: [messageOf(error), ...writer.errors] };
  }
}

/** Marks a commit as under review. A failure shows again at the end, where it no longer stands in the review's way. */
export async function markStart(state: PullState, step: Step, attempt: Attempt): Promise<void> {
  const standing = newestStanding(state, step, attempt);
  if (attempt.review.head !== state.pull.head || standing.verdict.progress !== 'under review') return;
  for (const { send } of await statusUpdate(state, step, standing)) await send(step.forge).catch(() => undefined);
}

/** A lock keeps some tokens out. What a model says could then be neither posted nor saved, and would be paid for again. */
export async function mustBeWritable(start: PullState, step: Step): Promise<void> {
  if (!start.pull.locked) return;
  const state = await caughtUp(start, step);
  const { report } = newestStanding(state, step, undefined);
  await summaryWrite(state, report, summaryStyle(step), step.host.secrets)
    .send(step.forge)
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
  step: Step,
  attempt: Attempt | undefined,
  isSaved: boolean,
): Promise<PullState> {
  const snapshot = await readSnapshot(state.pull.number, step);
  const { stored, pull } = snapshot;
  const isLate = attempt && isSuperseded(stored, { head: attempt.review.head, at: attempt.at }, pull.head);
  let next = withSnapshot(isLate ? { ...state, ledger: contribution(state.ledger, stored) } : state, snapshot);
  if (attempt?.result === 'made' && !isLate && !isSaved)
    next = withEvents(next, { kind: 'reviewed', at: attempt.at, review: attempt.review });
  return withDecisions(next, step);
}

/** The first kind of comment of which something is missing. */
function commentUpdates(state: PullState, step: Step, { report }: Standing, writer: Writer): Write[] {
  const { secrets } = step.host;
  const outbox = state.outbox.map((message) => ({ ...message, text: secrets.redact(message.text) }));
  const kinds = [
    () => newThreads(state, report, step),
    () => [...missingReplies(state, outbox), ...threadUpdates(state, report)],
    () => summaryUpdate(state, report, summaryStyle(step), secrets),
  ];
  for (const kind of kinds) {
    const writes = writer.stillToDo(kind());
    if (writes.length > 0) return writes;
  }
  return [];
}
