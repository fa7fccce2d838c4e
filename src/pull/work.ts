import { UnreadableRepository } from '../forge/error.js';
import { noReviewOf } from '../ledger/ledger.js';
import { messageOf } from '../support/errors.js';
import type { Workspace } from '../workspace/workspace.js';
import { isPaid, type PendingCommand } from './commands/command.js';
import { takeLeases, withLeasesReleased } from './commands/pending.js';
import { type CommandResults, runFreeCommands, runPaidCommands } from './commands/run-commands.js';
import type { Job } from './job.js';
import { decides, type EventRequest, mayAskModel } from './request.js';
import { holdOn, type ReviewAttempt } from './standing.js';
import { isOverridden, type PullState, withDecisions, withFailure, withSettings } from './state.js';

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
  baseBranch: string;
  review: ReviewCommit;
}

/** How far the work has come, so that a failure loses none of it. */
interface Progress {
  results: WorkResults;
}

/** Does what an event wants with one commit. It never throws, so that `sync` can end the run however it went. */
export async function doWork(start: PullState, work: Work): Promise<WorkResults> {
  const progress = { results: { state: start, errors: [] } };
  const results = await runAll(progress, work).catch((error: unknown) => afterFailure(error, progress, work));
  return { ...results, state: withLeasesReleased(withFailureTold(results, work), work.job) };
}

async function runAll(progress: Progress, work: Work): Promise<WorkResults> {
  const { job, request } = work;
  progress.results = await runFreeCommands(progress.results.state, job, request.commands);
  return mayAskModel(request) ? askModels(progress, work) : readSettings(progress.results, work);
}

/** The job of a command does not show on the pull request, so its failure is told there. */
function withFailureTold({ state, attempt, thrown }: WorkResults, { job, request }: Work): PullState {
  const { comment } = state.trigger;
  if (!comment || request.commands.every(({ isPlainReply }) => isPlainReply)) return state;
  const hasStopped = request.review === 'asked' && attempt?.result === 'made' && !attempt.review.whole;
  const causes = thrown ? [messageOf(thrown.error)] : hasStopped ? attempt.review.errors : [];
  return causes.length > 0 ? withFailure(state, comment, job.host.secrets.redact(causes.join(' '))) : state;
}

async function readSettings(results: CommandResults, { job, request }: Work): Promise<WorkResults> {
  const { state } = results;
  const settled = job.workspaces.settingsFor(state.pull).then((settings) => withSettings(state, settings, job));
  const read = await settled.catch((error: unknown) => {
    // Broken settings are one of the outages that an override is for, and only a decision needs them.
    if (decides(request) && !isOverridden(state)) throw error;
    job.host.log.warn(messageOf(error));
    return state;
  });
  return { ...results, state: read };
}

async function askModels(progress: Progress, { job, request, head, review }: Work): Promise<WorkResults> {
  const advance = (state: PullState): PullState => (progress.results = { ...progress.results, state }).state;
  const start = progress.results.state;
  const needsReview = start.ledger.review?.value.head !== head && !holdOn(start);
  if (needsReview || request.commands.some(isPaid)) job.models.prepare();
  const version = await job.workspaces.fetch(start.pull, head);
  const decided = advance(await withDecisions(await withSettings(start, version.settings, job), job));
  const [leased, commands] = await takeLeases(decided, request, job);
  advance(leased);
  // Commands come before the review, so that a fork's code runs only on a commit whose review the writer could read.
  await runPaidCommands(progress, job, commands, version);
  const fullReviews = commands.filter(({ kind }) => kind.type === 'review');
  const pastCap = request.review === 'asked';
  const isDraft = leased.pull.draft && !version.settings.drafts;
  const reviews = request.review && (pastCap || fullReviews.length > 0 || !isDraft);
  if (!reviews || progress.results.commit) return progress.results;
  const [state, attempt] = await review(progress.results.state, job, await version.open(), { pastCap, fullReviews });
  return { ...progress.results, state, attempt };
}

function afterFailure(error: unknown, { results }: Progress, { job, request, head, baseBranch }: Work): WorkResults {
  const { outsider } = results.state.trigger;
  if (outsider && error instanceof UnreadableRepository) {
    const skippedBecause = `A run from ${outsider} gets no secrets, and cannot read the shared settings. Someone with write access can comment /proofmark review.`;
    return { ...results, skippedBecause };
  }
  const review = {
    ...noReviewOf({ head, baseBranch }),
    failed: true,
    errors: [job.host.secrets.redact(messageOf(error))],
  };
  return { ...results, attempt: request.review && { review, at: 0, result: 'broke', asked: true }, thrown: { error } };
}
