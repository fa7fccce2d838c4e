import type { Written } from '../../commands/comment.js';
import { lacksReview } from '../../findings/verdict.js';
import { repliesOn, topicOf } from '../../publish/replies.js';
import { OVERRIDE_REFUSALS, overrideText } from '../../render/override.js';
import { isLeadingStep } from '../../store/steps.js';
import { shortSha } from '../../support/text.js';
import type { Step } from '../step.js';
import { newestStanding } from './standing.js';
import { type PullState, withDecisions, withEvents, withMessages } from './state.js';

/**
 * Carries out `/proofmark override`, with no model and no settings. Only the comment's own run takes it, and only once,
 * also when it is refused: any other run might see a commit that the person has not.
 */
export async function withOverride(read: PullState, comment: Written, words: string, step: Step): Promise<PullState> {
  const { forge, host, statusCheck, isRerun, repositoryUrl } = step;
  const { head } = read.pull;
  const topic = topicOf('override', comment, read);
  if (read.ledger.taken.includes(topic.subject) || repliesOn(read, topic).length > 0) return read;
  if (!statusCheck && !isLeadingStep(read.pull, read.name)) return read;
  const state = await withDecisions(read, step);
  const told = (text: string): PullState =>
    withMessages(withEvents(state, { kind: 'taken', key: topic.subject }), { ...topic, text });
  const refuse = (text: string): PullState => {
    host.log.warn(text);
    return told(text);
  };

  const { named, reason } = splitCommit(words, head);
  if (!statusCheck) return refuse(OVERRIDE_REFUSALS.noStatus);
  if (!(await forge.canMaintain(comment.author))) return refuse(OVERRIDE_REFUSALS.role);
  if (!/[\p{L}\p{N}]/u.test(reason)) return refuse(OVERRIDE_REFUSALS.noReason);
  if (named && !head.startsWith(named)) return refuse(OVERRIDE_REFUSALS.notNewest(named, head));
  if (!named && isRerun) return refuse(OVERRIDE_REFUSALS.rerun(head));
  // GitHub does not say when a commit was pushed, but none is pushed before it is made.
  if (!named && (await forge.committedAt(head)) > Date.parse(comment.createdAt))
    return refuse(OVERRIDE_REFUSALS.newer(head));
  const { progress, blocking, override: earlier } = newestStanding(state, step, undefined).verdict;
  if (earlier) return told(OVERRIDE_REFUSALS.done(head, earlier.by));
  // Another pull request with this commit may hold its status back.
  if (!lacksReview(progress) && (await forge.pullsAt(head)).length <= 1)
    return refuse(OVERRIDE_REFUSALS.needless(head, blocking));

  const override = { by: comment.author, reason: host.secrets.redact(reason) };
  host.log.info(`${override.by} let ${shortSha(head)} pass without its review.`);
  const recorded = told(overrideText({ ...override, commit: head }, repositoryUrl));
  return withEvents(recorded, { kind: 'overridden', commit: head, override });
}

/** A commit's id may stand before the reason. Digits alone are a ticket's number, unless the head starts with them. */
function splitCommit(words: string, head: string): { named: string | undefined; reason: string } {
  const [, id = '', rest = ''] = /^`?([\da-f]{7,64})`?[:,]?(?: |$)(.*)/i.exec(words) ?? [];
  const named = id.toLowerCase();
  return /[a-f]/.test(named) || (named && head.startsWith(named))
    ? { named, reason: rest }
    : { named: undefined, reason: words };
}
