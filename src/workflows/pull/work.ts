import { collect } from '../../change/collect.js';
import { noReviewOf } from '../../findings/ledger.js';
import { UnreadableRepository } from '../../forge/error.js';
import { topicOf } from '../../publish/replies.js';
import { noAnswer } from '../../render/replies.js';
import { messageOf } from '../../support/errors.js';
import type { Step } from '../step.js';
import { answer } from './answer.js';
import { fetchAssignment, readSettings } from './assignment.js';
import { fix } from './fix.js';
import { type Intent, mayAskModel } from './intent.js';
import { lease, ordersDue, released } from './orders.js';
import { prove } from './prove.js';
import { reviewCommit } from './review.js';
import { type Attempt, holdOn } from './standing.js';
import { isOverridden, type PullState, withDecisions, withMessages } from './state.js';

/** What a run has done, and has yet to put on the pull request. */
export interface Done {
  state: PullState;
  attempt: Attempt | undefined;
  /** Why an answer did not finish. */
  errors: string[];
  /** The commit that it made, which has no review yet. */
  commit?: string;
  /** Why nothing could be done, where that is nobody's mistake. */
  skippedBecause?: string;
  /** What ended the work early. */
  thrown?: { error: unknown };
}

/** Does what an event wants with one commit. It never throws, so that `sync` can end the run however it went. */
export async function work(start: PullState, step: Step, intent: Intent, head: string): Promise<Done> {
  let state = start;
  let attempt: Attempt | undefined;
  const errors: string[] = [];
  let isAnswering = intent.question === 'command' || intent.tasks.length > 0;
  try {
    if (!mayAskModel(intent)) {
      const settings = await readSettings(state.pull, step).catch((error: unknown) => {
        // Broken settings are one of the outages that an override is for.
        if (!isOverridden(state) && (intent.override === undefined || intent.decides)) throw error;
        step.host.log.warn(messageOf(error));
        return undefined;
      });
      return { state: { ...state, settings }, attempt, errors };
    }

    const isLikelyToAsk =
      intent.question ?? intent.tasks[0] ?? (state.ledger.review?.value.head !== head && !holdOn(state));
    if (isLikelyToAsk) step.models.prepare();
    const assignment = await fetchAssignment(state.pull, head, step);
    state = await withDecisions({ ...state, settings: assignment.settings }, step);
    const [leased, orders] = await lease(ordersDue(state, intent, step), state, step);
    state = leased;
    const questions = orders.filter(({ question }) => question);
    const tasks = orders.flatMap(({ task, ...order }) => (task ? [{ ...order, task }] : []));
    const fullReviews = orders.filter(({ question, task }) => !question && !task);
    const pastCap = intent.review === 'asked';
    const isDraft = state.pull.draft && !assignment.settings.drafts;
    const reviews = intent.review && (pastCap || fullReviews.length > 0 || !isDraft);
    if (!reviews && tasks.length + questions.length === 0) return { state: released(state, step), attempt, errors };

    const collected = await collect(assignment);
    for (const question of questions) {
      const [answered, unfinished] = await answer(state, step, collected, question);
      state = answered;
      errors.push(...unfinished);
    }
    // They come before the review, so that a fork's code runs only on a commit whose review the writer could read.
    for (const order of tasks) {
      const { commit, ...done } = await (order.task.name === 'fix' ? fix : prove)(state, step, collected, order);
      state = done.state;
      errors.push(...done.errors);
      if (commit) return { state: released(state, step), attempt, errors, commit };
    }
    isAnswering = false;
    if (reviews) [state, attempt] = await reviewCommit(state, step, collected, { pastCap, orders: fullReviews });
    return { state: released(state, step), attempt, errors };
  } catch (error) {
    const { comment, outsider } = state.trigger;
    if (outsider && error instanceof UnreadableRepository) {
      const skippedBecause = `A run from ${outsider} gets no secrets, and cannot read the shared settings. Someone with write access can comment /proofmark review.`;
      return { state, attempt, errors, skippedBecause };
    }
    const cause = step.host.secrets.redact(messageOf(error));
    // The job of a question on the page does not show on the pull request, so a mistake in the setup is told there.
    if (comment && isAnswering)
      state = withMessages(state, { ...topicOf('notice', comment, state), text: noAnswer(cause) });
    const review = { ...noReviewOf(head), failed: true, errors: [cause] };
    if (intent.review) attempt = { review, at: 0, result: 'broke', asked: true };
    return { state: released(state, step), attempt, errors, thrown: { error } };
  }
}
