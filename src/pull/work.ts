import { UnreadableRepository } from '../forge/error.js';
import { noReviewOf } from '../ledger/ledger.js';
import { messageOf } from '../support/errors.js';
import type { Workspace } from '../workspace/workspace.js';
import { isPaid, type PendingCommand } from './commands/command.js';
import { commandsDue, takeLeases, withLeasesReleased } from './commands/pending.js';
import { type CommandResults, runPaidCommands } from './commands/run-commands.js';
import type { Job } from './job.js';
import { decides, type EventRequest, mayAskModel } from './request.js';
import { holdOn, type ReviewAttempt } from './standing.js';
import { isOverridden, type PullState, withDecisions, withNotices } from './state.js';
import { noAnswer } from './wording.js';

/** Reviews one commit. `fullReviews` are the leased `review full` commands that it carries out. */
export type ReviewCommit = (
  state: PullState,
  job: Job,
  workspace: Workspace,
  how: { pastCap: boolean; fullReviews: PendingCommand[] },
) => Promise<[PullState, ReviewAttempt]>;

/** What a run has done with one commit. */
export interface WorkResults extends CommandResults {
  attempt?: ReviewAttempt | undefined;
  /** Why nothing could be done, where that is nobody's mistake. */
  skippedBecause?: string;
  /** What ended the work early. */
  thrown?: { error: unknown };
}

interface Work {
  job: Job;
  request: EventRequest;
  head: string;
  review: ReviewCommit;
}

/** How far the work has come, so that a failure loses none of it. */
interface Progress {
  results: WorkResults;
  hasRunCommands: boolean;
}

/** Does what an event wants with one commit. It never throws, so that `sync` can end the run however it went. */
export async function doWork(start: CommandResults, work: Work): Promise<WorkResults> {
  const progress = { results: start, hasRunCommands: false };
  const results = await (mayAskModel(work.request) ? askModels(progress, work) : readSettings(start, work)).catch(
    (error: unknown) => afterFailure(error, progress, work),
  );
  return { ...results, state: withLeasesReleased(results.state, work.job) };
}

async function readSettings(results: CommandResults, { job, request }: Work): Promise<WorkResults> {
  const { state } = results;
  const settings = await job.workspaces.settingsFor(state.pull).catch((error: unknown) => {
    // Broken settings are one of the outages that an override is for, and only a decision needs them.
    if (decides(request) && !isOverridden(state)) throw error;
    job.host.log.warn(messageOf(error));
    return undefined;
  });
  return { ...results, state: { ...state, settings } };
}

async function askModels(progress: Progress, { job, request, head, review }: Work): Promise<WorkResults> {
  const advance = (state: PullState): PullState => (progress.results = { ...progress.results, state }).state;
  const start = progress.results.state;
  const needsReview = start.ledger.review?.value.head !== head && !holdOn(start);
  if (needsReview || request.commands.some(isPaid)) job.models.prepare();
  const version = await job.workspaces.fetch(start.pull, head, start.ledger.review?.value.underNeverSend ?? false);
  const decided = advance(await withDecisions({ ...start, settings: version.settings }, job));
  const [leased, commands] = await takeLeases(commandsDue(decided, request, job), decided, job);
  advance(leased);
  // Commands come before the review, so that a fork's code runs only on a commit whose review the writer could read.
  await runPaidCommands(progress, job, commands, version);
  progress.hasRunCommands = true;
  const fullReviews = commands.filter(({ kind }) => kind.type === 'review');
  const pastCap = request.review === 'asked';
  const isDraft = leased.pull.draft && !version.settings.drafts;
  const reviews = request.review && (pastCap || fullReviews.length > 0 || !isDraft);
  if (!reviews || progress.results.commit) return progress.results;
  const [state, attempt] = await review(progress.results.state, job, await version.open(), { pastCap, fullReviews });
  return { ...progress.results, state, attempt };
}

function afterFailure(
  error: unknown,
  { results, hasRunCommands }: Progress,
  { job, request, head }: Work,
): WorkResults {
  const { comment, outsider } = results.state.trigger;
  if (outsider && error instanceof UnreadableRepository) {
    const skippedBecause = `A run from ${outsider} gets no secrets, and cannot read the shared settings. Someone with write access can comment /proofmark review.`;
    return { ...results, skippedBecause };
  }
  const cause = job.host.secrets.redact(messageOf(error));
  // The job of a command on the page does not show on the pull request, so a mistake in the setup is told there.
  const owesAnswer =
    !hasRunCommands && request.commands.some(({ kind, isPlainReply }) => kind.type === 'paid' && !isPlainReply);
  const review = { ...noReviewOf(head), failed: true, errors: [cause] };
  return {
    ...results,
    state: comment && owesAnswer ? withNotices(results.state, comment, noAnswer(cause)) : results.state,
    attempt: request.review && { review, at: 0, result: 'broke', asked: true },
    thrown: { error },
  };
}
