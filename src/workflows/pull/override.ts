import type { Written } from '../../commands/comment.js';
import { lacksReview } from '../../findings/verdict.js';
import { repliesOn, topicOf } from '../../publish/replies.js';
import { OVERRIDE_REFUSALS, overrideText } from '../../render/override.js';
import { isLeadingStep } from '../../store/steps.js';
import { shortSha } from '../../support/text.js';
import type { Step } from '../step.js';
import { newestStanding } from './standing.js';
import { type PullState, withEvents, withMessages } from './state.js';

/**
 * Carries out `/proofmark override`, with no model and no settings. Only the comment's own run takes it, and only once,
 * also when it is refused: any other run might see a commit that the person has not.
 */
export async function withOverride(state: PullState, comment: Written, given: string, step: Step): Promise<PullState> {
  const { forge, host, statusCheck, isRerun, repositoryUrl } = step;
  const { pull, ledger, name } = state;
  const topic = topicOf('override', comment, state);
  if (ledger.taken.includes(topic.subject) || repliesOn(state, topic).length > 0) return state;
  const told = (text: string): PullState =>
    withMessages(withEvents(state, { kind: 'taken', key: topic.subject }), { ...topic, text });
  const refuse = (text: string): PullState => {
    host.log.warn(text);
    return told(text);
  };

  if (!statusCheck) return isLeadingStep(pull, name) ? refuse(OVERRIDE_REFUSALS.noStatus) : state;
  if (!(await forge.canMaintain(comment.author))) return refuse(OVERRIDE_REFUSALS.role);
  if (!/[\p{L}\p{N}]/u.test(given)) return refuse(OVERRIDE_REFUSALS.noReason);
  if (isRerun) return refuse(OVERRIDE_REFUSALS.rerun);
  const { progress, blocking, override: earlier } = newestStanding(state, step, undefined).verdict;
  if (earlier) return told(OVERRIDE_REFUSALS.done(pull.head, earlier.by));
  // Another pull request with this commit may hold its status back.
  const isShared = (await forge.pullsAt(pull.head)).length > 1;
  if (!lacksReview(progress) && !isShared) return refuse(OVERRIDE_REFUSALS.needless(pull.head, blocking));

  const [commit, override] = [pull.head, { by: comment.author, reason: host.secrets.redact(given) }];
  host.log.info(`${override.by} let ${shortSha(commit)} pass without its review.`);
  const recorded = told(overrideText({ ...override, commit, blocking }, repositoryUrl));
  return withEvents(recorded, { kind: 'overridden', commit, override });
}
