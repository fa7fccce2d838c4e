import type { Batch } from '../../change/plan.js';
import type { BudgetedEngine } from '../../engine/budgeted-engine.js';
import type { LedgerEvent } from '../../ledger/events.js';
import { EMPTY_LEDGER, findingsOf, noReviewOf, type Review } from '../../ledger/ledger.js';
import { blocks } from '../../ledger/verdict.js';
import { sameVersion } from '../../ledger/versions.js';
import { isSuperseded, stampFor } from '../../ledger/visit.js';
import { guardBlocks } from '../../output/guard.js';
import { markHandled } from '../../pull/commands/once.js';
import type { Job } from '../../pull/job.js';
import { remarksByFinding } from '../../pull/remarks.js';
import { holdOn, type ReviewAttempt } from '../../pull/standing.js';
import { type PullState, refreshed, withDecisions, withEvents } from '../../pull/state.js';
import { markStart, mustBeWritable } from '../../pull/sync.js';
import type { ReviewCommit } from '../../pull/work.js';
import { readSummary, stateBlock } from '../../store/state-block.js';
import { parserFor } from '../../syntax/parse.js';
import { pullLimit } from '../../workspace/spend-limit.js';
import { route, routingOf } from '../classify/routing.js';
import { type AnsweredReview, askModel, needsModel } from './ask.js';
import { placements } from './placement.js';
import { type PlannedReview, planReview } from './plan.js';
import { isNew, recordProofs } from './proofs.js';
import { recordClaims, recordEarlierFindings } from './record.js';

// By then the model's CLI has started, and has been told its tools.
const CLI_START_MS = 250;

/** Reviews one commit of a pull request. */
export const reviewCommit: ReviewCommit = async (start, job, workspace, { pastCap, fullReviews }) => {
  const { haveAccount } = job.models;
  const { version } = workspace;
  const isFull = fullReviews.length > 0;
  const asked = pastCap || isFull;
  const at = stampFor(start.ledger, version, sameVersion(version, start.pull), job.clock.now());
  const mode = isFull ? 'full' : !asked && holdOn(start) ? 'none' : 'changed';
  const planned = await planReview(workspace, start.ledger, { mode, at, haveAccount });
  // An outsider's run has no secrets. It still tells which findings are open and which files wait for a review.
  const isHeld = mode === 'none' || (!haveAccount && start.trigger.outsider !== undefined);
  const asks = !isHeld && needsModel(planned, haveAccount);
  const answered = await (asks ? askOnPull(planned, start, job, { pastCap, asked }) : askModel(planned, undefined));
  const { state, review } = await recordOnPull(answered, start, job);
  const isBlocked = findingsOf(state.ledger).some((finding) => blocks(finding, job.options.failOn));
  const record = { ...version, state: isBlocked ? 'blocked' : 'passed', at: state.pull.readAt } as const;
  const done: LedgerEvent[] = [
    { kind: 'version seen', record },
    ...fullReviews.flatMap((command) => markHandled(command)),
  ];
  return [
    review.whole ? withEvents(state, ...done) : state,
    { review, at, result: resultOf(review, isHeld, job), asked },
  ];
};

async function askOnPull(
  planned: PlannedReview,
  state: PullState,
  job: Job,
  { pastCap, asked }: { pastCap: boolean; asked: boolean },
): Promise<AnsweredReview> {
  const { workspace, visit, mode, plan } = planned;
  // The lease of a full review has done both already.
  if (mode !== 'full') {
    if (job.models.haveAccount) await mustBeWritable(state, job);
    await markStart(state, job, { review: noReviewOf(workspace.version), at: visit.at, result: 'under way', asked });
  }
  const startEngine = (): Promise<BudgetedEngine> =>
    workspace.startModel(pullLimit(workspace, pastCap ? undefined : state.ledger, job.run.id));
  // GitHub is asked for more only if a model will read it.
  if (plan.batches.length === 0) return askModel(planned, startEngine);
  warmUp(plan.batches);
  const [remarks, issues] = await Promise.all([
    remarksByFinding(state, job),
    job.forge.contents.linkedIssues(state.pull.number),
  ]);
  return askModel(planned, startEngine, { remarks, issues });
}

/** Uses the waits for GitHub and the model for slow first calls. Without it, a small review exceeds the benchmark's limit. */
function warmUp(batches: Batch[]): void {
  parserFor(batches[0]?.[0]?.change.path ?? '').catch(() => undefined);
  setTimeout(() => {
    guardBlocks('A **first** text.');
    readSummary(stateBlock(EMPTY_LEDGER));
  }, CLI_START_MS).unref();
}

async function recordOnPull(
  answered: AnsweredReview,
  start: PullState,
  job: Job,
): Promise<{ state: PullState; review: Review }> {
  const { workspace, visit, mode, newTriage } = answered;
  // A claim must meet the findings that another run has raised meanwhile, or it would be said twice.
  const mayRepeat = answered.engine && answered.answers.flat().length + answered.known.length > 0;
  let state = mayRepeat ? await refreshed(start, job) : start;
  state = { ...state, ledger: await recordEarlierFindings(state.ledger, answered) };
  // Fixes come before resolvings, so that a resolved fix is no dismissal.
  state = await withDecisions(state, job, answered.review);
  const { ledger, review } = await recordProofs(await recordClaims(state.ledger, answered), answered, isNew);
  state = { ...state, ledger };
  if (sameVersion(workspace.version, state.pull))
    state = withEvents(state, ...(await placements(ledger, start.ledger, workspace, mode === 'full')));
  if (newTriage && !isSuperseded(state.stored, workspace.version, visit.at, state.pull)) {
    const routing = routingOf(newTriage, workspace.settings, state.pull.author);
    state = withEvents(state, ...(await route(job, state.pull.number, routing, ledger)));
  }
  return { state, review };
}

function resultOf(review: Review, isHeld: boolean, { host, models }: Job): ReviewAttempt['result'] {
  if (host.cancelled() && models.spent.tokens === 0) return 'broke';
  return isHeld && !review.whole ? 'held' : 'made';
}
