import type { Collected } from '../../change/collect.js';
import type { BudgetedEngine } from '../../engine/budgeted-engine.js';
import type { LedgerEvent } from '../../findings/events.js';
import { noReviewOf } from '../../findings/ledger.js';
import { isSuperseded, stampFor } from '../../findings/visit.js';
import type { Remark } from '../../passes/discussion.js';
import { pullLimit } from '../../passes/spend-limit.js';
import { placements } from '../../publish/placement.js';
import { route, routingOf } from '../../publish/routing.js';
import { askModel, needsModel } from '../review/ask.js';
import { planReview } from '../review/plan.js';
import { isNew, recordProofs } from '../review/prove.js';
import { recordClaims, recordEarlierFindings } from '../review/record.js';
import type { Step } from '../step.js';
import type { Order } from './decisions.js';
import { remarksByFinding } from './remarks.js';
import { type Attempt, holdOn } from './standing.js';
import { caughtUp, type PullState, withDecisions, withEvents } from './state.js';
import { markStart, mustBeWritable } from './sync.js';

/** Reviews one commit of a pull request. `orders` are the commands to review everything that this review carries out. */
export async function reviewCommit(
  start: PullState,
  step: Step,
  collected: Collected,
  { pastCap, orders }: { pastCap: boolean; orders: Order[] },
): Promise<[PullState, Attempt]> {
  const { models, forge, contents, host } = step;
  const { haveAccount } = models;
  const { head } = collected;
  const asked = pastCap || orders.length > 0;
  const at = stampFor(start.ledger, head, head === start.pull.head, step.clock.now());
  const mode = !asked && holdOn(start) ? 'none' : orders.length > 0 ? 'full' : 'changed';
  const planned = await planReview(collected, start.ledger, { mode, at, haveAccount });
  // An outsider's run has no secrets. It still tells which findings are open and which files wait for a review.
  const isHeld = mode === 'none' || (!haveAccount && start.trigger.outsider !== undefined);
  const asks = !isHeld && needsModel(planned, haveAccount);
  // The lease of an order has done both already.
  if (asks && orders.length === 0 && haveAccount) await mustBeWritable(start, step);
  if (asks && orders.length === 0)
    await markStart(start, step, { review: noReviewOf(head), at, result: 'under way', asked });

  const startEngine = (): Promise<BudgetedEngine> =>
    models.start(pullLimit(collected, pastCap ? undefined : start.ledger, step.runId), collected.tools);
  // GitHub is asked for more only if a model will read it.
  const [remarks, issues] =
    asks && planned.plan.batches.length > 0
      ? await Promise.all([remarksByFinding(start, forge), contents.linkedIssues(start.pull.number)])
      : [new Map<string, Remark[]>(), []];
  const answered = await askModel(planned, asks ? startEngine : undefined, { remarks, issues });

  // A claim must meet the findings that another run has raised meanwhile, or it would be said twice.
  let state = answered.answers.flat().length + planned.known.length > 0 && asks ? await caughtUp(start, step) : start;
  state = { ...state, ledger: await recordEarlierFindings(state.ledger, answered) };
  // Fixes come before resolvings, so that a resolved fix is no dismissal.
  state = await withDecisions(state, step, answered.review);
  const { ledger, review } = await recordProofs(await recordClaims(state.ledger, answered), answered, isNew);
  state = { ...state, ledger };
  if (head === state.pull.head)
    state = withEvents(state, ...(await placements(ledger, start.ledger, collected, mode === 'full')));
  if (review.whole) state = withEvents(state, ...orders.map(({ key }): LedgerEvent => ({ kind: 'taken', key })));
  if (answered.newTriage && !isSuperseded(state.stored, { head, at }, state.pull.head)) {
    const routing = routingOf(answered.newTriage, collected.settings, state.pull.author);
    state = withEvents(state, ...(await route(step, state.pull.number, routing, ledger)));
  }

  const wasCancelledEarly = host.cancelled() && models.spent.tokens === 0;
  const result = wasCancelledEarly ? 'broke' : isHeld && !review.whole ? 'held' : 'made';
  return [state, { review, at, result, asked }];
}
