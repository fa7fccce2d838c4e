import { keyOf } from '../../commands/comment.js';
import { linesOf, textWithShortQuotes } from '../../commands/lines.js';
import type { LedgerEvent } from '../../findings/events.js';
import { repliesOn, topicOf } from '../../publish/replies.js';
import type { Step } from '../step.js';
import { isAnswered, type Order } from './decisions.js';
import type { Intent } from './intent.js';
import { type PullState, withEvents } from './state.js';
import { mustBeWritable, sync } from './sync.js';

// One try by the command's own run, and one by a later run. More could pay without end for what cannot succeed.
const MAX_TRIES = 2;

/** The orders that this run should carry out: those of its own comment, and in a review also those that other runs left. */
export function ordersDue(state: PullState, intent: Intent, { clock, models }: Step): Order[] {
  const { trigger, ledger } = state;
  const own = intent.review === 'check' ? undefined : trigger.comment;
  const reply =
    own && intent.question === 'reply' && !isAnswered(own, state, ledger)
      ? [
          {
            key: topicOf('answer', own, state).subject,
            comment: own,
            question: textWithShortQuotes(linesOf(own.body)) || own.body,
          },
        ]
      : [];
  // Only the comment's own run takes these: a later one might see a commit that the writer has not.
  const tasks = intent.tasks.flatMap((task) => {
    const topic = own && topicOf(task.name, own, state);
    const isDue = topic && !ledger.taken.includes(topic.subject) && repliesOn(state, topic).length === 0;
    return isDue ? [{ key: topic.subject, comment: own, task }] : [];
  });
  const orders: Order[] = [...state.orders, ...reply, ...tasks];
  const takesUp = intent.review === 'asked' || (intent.review === 'due' && !ledger.pausedBy?.value);
  return orders.filter(({ key, comment, question }) => {
    const { until = 0, tries = 0 } = ledger.leases[key] ?? {};
    const isRunning = until > clock.now();
    if (own && keyOf(own) === keyOf(comment)) return !isRunning;
    if (!takesUp || !models.haveAccount) return false;
    // A review of everything that was never seen to end holds the commit back, so a writer can insist on it.
    if (until !== 0 && !question) return !isRunning || intent.review === 'asked';
    return !isRunning && tries < MAX_TRIES;
  });
}

/** Records on the pull request that this run does these orders. Gives those that no other run has taken meanwhile. */
export async function lease(orders: Order[], state: PullState, step: Step): Promise<[PullState, Order[]]> {
  if (orders.length === 0) return [state, []];
  await mustBeWritable(state, step);
  const { runId: run, clock, options } = step;
  const until = Math.ceil(clock.now() + options.timeoutMinutes * 60_000);
  const events = orders.map(({ key }): LedgerEvent => {
    return { kind: 'leased', key, lease: { run, until, tries: (state.ledger.leases[key]?.tries ?? 0) + 1 } };
  });
  // What the run has to say may still grow, and each topic gets one comment.
  const synced = (await sync({ ...withEvents(state, ...events), outbox: [] }, step)).state;
  const { leases, taken } = synced.ledger;
  const ours = orders.filter(({ key }) => leases[key]?.run === run && !taken.includes(key));
  return [{ ...synced, outbox: [...state.outbox, ...synced.outbox] }, ours];
}

export function released(state: PullState, { runId }: Step): PullState {
  const held = Object.entries(state.ledger.leases).filter(([, { run }]) => run === runId);
  return withEvents(
    state,
    ...held.map(([key, lease]): LedgerEvent => ({ kind: 'leased', key, lease: { ...lease, until: 0 } })),
  );
}
