import type { Written } from '../../commands/comment.js';
import { mayReturn } from '../../findings/finding.js';
import { findingsOf } from '../../findings/ledger.js';
import type { Reaction } from '../../forge/forge.js';
import type { Report } from '../../generated/report.js';
import { repliesOn, topicOf } from '../../publish/replies.js';
import { skipped, withErrors } from '../../report/report.js';
import { messageOf } from '../../support/errors.js';
import type { Step } from '../step.js';
import type { PullTrigger } from '../trigger.js';
import { CHECK, type Intent, intentOf, mayAskModel, NOTHING } from './intent.js';
import { withOverride } from './override.js';
import { holdOn, ownStanding } from './standing.js';
import { caughtUp, isOverridden, type PullState, readSnapshot, stateOf, storedReview, withMessages } from './state.js';
import { sync, type Synced } from './sync.js';
import { type Done, work } from './work.js';

interface Round {
  report: Report;
  state: PullState;
  failures: string[];
  commit: string | undefined;
}

// GitHub takes a moment to show a new commit as the pull request's head.
const HEAD_WAITS_MS = [500, 1000, 2000, 4000, 8000];

/** One run on one pull request: read it, do what the event wants, and sync. */
export async function handlePull(trigger: PullTrigger, step: Step): Promise<Report> {
  const { comment, outsider } = trigger;
  if (comment && !(await canWrite(comment, trigger, step)))
    return skipped(`${comment.author} has no write access, so the comment is ignored.`);
  const snapshot = await readSnapshot(trigger.number, step);
  if (!snapshot.pull.open) return skipped('The pull request is closed.');
  const intent = intentOf(comment, snapshot);
  if (typeof intent === 'string') return skipped(intent);
  if ((intent.question ?? intent.tasks[0]) && outsider && !step.models.haveAccount)
    return skipped(
      `A reply on a pull request from ${outsider} gets no secrets. Comment /proofmark ${intent.tasks[0] ? `${intent.tasks[0].name} ID` : 'ask QUESTION'} on its page instead.`,
    );

  const notice = comment && topicOf('notice', comment, snapshot);
  const notices = notice ? [...intent.mistakes, ...intent.help].map((text) => ({ ...notice, text })) : [];
  for (const mistake of intent.mistakes) step.host.log.warn(mistake);
  if (comment && (intent.review ?? intent.tasks[0] ?? intent.question === 'command'))
    await react(comment, 'eyes', step);

  const read = withMessages(stateOf(snapshot, trigger), ...notices);
  const start =
    comment && intent.override !== undefined ? await withOverride(read, comment, intent.override, step) : read;
  const first = await workAndSync(start, step, intent, trigger.pushed?.head ?? snapshot.pull.head);
  const { report, state, failures } = first.commit ? await reviewOwnCommit(first, first.commit, step, intent) : first;
  if (comment && notice && !mayAskModel(intent)) {
    const wasRefused =
      intent.mistakes.length > 0 ||
      (intent.override !== undefined && !isOverridden(state)) ||
      (repliesOn(state, notice).length > 0 && intent.help.length === 0);
    await react(comment, wasRefused ? 'confused' : '+1', step);
  }
  if (!mayAskModel(intent) || !hasUncheckedFindings(state) || step.host.cancelled()) return report;

  // Runs have overlapped, and the newest commit's own run may be over. So this one checks what they left each other.
  const later = await workAndSync({ ...state, outbox: [] }, step, CHECK, state.pull.head);
  if (report.head_sha === later.report.head_sha && failures.length === 0) return later.report;
  return withErrors({ ...report, cost_usd: later.report.cost_usd, tokens: later.report.tokens }, later.failures);
}

/** A command that cannot be judged waits for the next run. If it may turn the commit red, the status must wait with it. */
async function canWrite({ author }: Written, trigger: PullTrigger, step: Step): Promise<boolean> {
  try {
    return await step.forge.canWrite(author);
  } catch (error) {
    const snapshot = await readSnapshot(trigger.number, step);
    if (snapshot.pull.open) await workAndSync(stateOf(snapshot, trigger), step, NOTHING, snapshot.pull.head);
    throw error;
  }
}

async function workAndSync(start: PullState, step: Step, intent: Intent, head: string): Promise<Round> {
  const done = await work(start, step, intent, head);
  const synced = await sync(done.state, step, done.attempt);
  if (done.thrown) {
    for (const error of synced.errors) step.host.log.warn(error);
    throw done.thrown.error;
  }
  const errors = [...done.errors, ...synced.errors];
  const failures = [...(done.attempt?.result === 'made' ? done.attempt.review.errors : []), ...errors];
  const report = withErrors(jobReport(intent, done, synced, step), errors);
  return { report, state: synced.state, failures, commit: done.commit };
}

/** A commit by the job's token starts no run by itself, so the run that made it reviews it as it would a push. */
async function reviewOwnCommit(made: Round, commit: string, step: Step, { review = 'due' }: Intent): Promise<Round> {
  let state: PullState = { ...made.state, outbox: [] };
  for (const wait of HEAD_WAITS_MS) {
    if (state.pull.head === commit) break;
    await step.clock.sleep(wait, step.host.publishSignal);
    state = await caughtUp(state, step);
  }
  if (state.pull.head !== commit) {
    step.host.log.warn("The fix is not the pull request's newest commit, so this run does not review it.");
    return made;
  }
  const reviewed = await workAndSync(state, step, { ...NOTHING, review }, commit);
  const failures = [...made.failures, ...reviewed.failures];
  return { ...reviewed, report: withErrors(reviewed.report, made.failures), failures };
}

/** A review's job answers for its own commit, and any other for the newest. */
function jobReport(
  intent: Intent,
  { attempt, state: before, skippedBecause }: Done,
  { state, newest }: Synced,
  step: Step,
): Report {
  const { outsider, comment } = state.trigger;
  if (skippedBecause) return skipped(skippedBecause);
  if (attempt) {
    const { report, verdict } = ownStanding(attempt.review.head === state.pull.head ? state : before, step, attempt);
    if (!outsider || attempt.result !== 'held' || verdict.progress !== 'waiting') return report;
    const reason = `A run from ${outsider} gets no secrets. Someone with write access can comment /proofmark review.`;
    return { ...report, status: 'skipped', reason, errors: [] };
  }
  if (!comment) return skipped('The pull request is a draft.');
  const { report, verdict } = newest;
  if (intent.review || (intent.decides && !verdict.override)) return report;
  if (!mayAskModel(intent) && !verdict.override && intent.override !== undefined)
    return skipped(isOverridden(state) ? 'The override is on record.' : 'Nothing was overridden.');
  if (!mayAskModel(intent) && !intent.decides && intent.override === undefined)
    return skipped(intent.mistakes.length > 0 ? 'The command could not be carried out.' : 'The commands were listed.');
  // Nobody asked for a review, so the lack of one is no failure of this run. An open blocker still fails it.
  if (report.status !== 'incomplete' || verdict.gate === 'failure') return report;
  const reason = verdict.override ? 'An override stands in for the review.' : report.errors.join(' ');
  return { ...report, status: 'skipped', reason, errors: [] };
}

function hasUncheckedFindings(state: PullState): boolean {
  const unchecked = findingsOf(state.ledger).filter(({ checkedAtCommit }) => checkedAtCommit !== state.pull.head);
  const needsNoReview = storedReview(state)?.whole === true || holdOn(state)?.cause === 'left out';
  return needsNoReview && unchecked.some((finding) => finding.state === 'open' || mayReturn(finding));
}

/** A reaction is a courtesy, so a failure is only a warning. */
async function react({ id, inReplyTo, isReview }: Written, reaction: Reaction, { forge, host }: Step): Promise<void> {
  // A review takes none.
  if (isReview) return;
  await forge.react({ id, inThread: inReplyTo !== undefined }, reaction).catch((error: unknown) => {
    host.log.warn(messageOf(error));
  });
}
