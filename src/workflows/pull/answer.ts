import type { Collected } from '../../change/collect.js';
import { locateSteps, MAX_STEPS } from '../../change/evidence.js';
import { groundsOfWithdrawal } from '../../change/grounds.js';
import type { Written } from '../../commands/comment.js';
import { MAX_REASON_CHARS } from '../../commands/table.js';
import type { Finding } from '../../findings/finding.js';
import { type GuardRails, railAgainst } from '../../findings/guard-rails.js';
import { findingsOf } from '../../findings/ledger.js';
import { isProven } from '../../findings/proof.js';
import type { Reply } from '../../generated/reply.js';
import type { LocatedStep } from '../../generated/report.js';
import { PRIVATE_FINDING } from '../../passes/prompt-parts.js';
import { type Conversation, replyQuestion } from '../../passes/reply/question.js';
import { pullLimit } from '../../passes/spend-limit.js';
import { threadOf, topicOf } from '../../publish/replies.js';
import { answerComment, type Effect, noAnswer } from '../../render/replies.js';
import { clip, squeeze } from '../../support/text.js';
import type { Step } from '../step.js';
import type { Order } from './decisions.js';
import { remarksAmong } from './remarks.js';
import { caughtUp, type PullState, railsOf, withDecisions, withEvents, withMessages } from './state.js';

/** Answers a writer's reply or question with one model run. It also gives the errors that fail the job. */
export async function answer(
  start: PullState,
  step: Step,
  collected: Collected,
  { key, comment, question: text = '' }: Order,
): Promise<[PullState, string[]]> {
  const conversation = await conversationOf(start, step, comment, text);
  if (conversation.finding && collected.isPrivate(conversation.finding))
    return [withMessages(start, { ...topicOf('answer', comment, start), text: noAnswer(PRIVATE_FINDING) }), []];
  const question = replyQuestion(conversation, collected);
  const limit = pullLimit(collected, start.ledger, step.runId);
  const engine = await step.models.start(limit, collected.tools);
  const [{ answer: reply, stop } = {}] = await engine.askAll([{ weight: 1, question: () => question }]);
  // What is said of the finding must be true after what people did meanwhile.
  const state = await withDecisions(await caughtUp(start, step), step);

  // The usual advice on a limit is about reviews: it would not bring an answer.
  const cause = stop?.kind === 'budget' ? `The budget ran out. Raise ${limit.name}.` : (stop?.message ?? '');
  const errors = stop ? [`The answer did not finish. ${cause}`] : [];
  if (reply) return [await withReply(state, step, collected, { key, comment, text }, reply), errors];
  // The job of a comment on the page does not show on the pull request, and trying again would not mend a budget.
  const tells = !threadOf(comment, state) || stop?.kind === 'budget';
  return [tells ? withMessages(state, { ...topicOf('notice', comment, state), text: noAnswer(cause) }) : state, errors];
}

async function withReply(
  state: PullState,
  step: Step,
  collected: Collected,
  { key, comment, text }: { key: string; comment: Written; text: string },
  reply: Reply,
): Promise<PullState> {
  const { secrets } = step.host;
  const topic = topicOf('answer', comment, state);
  const cited = reply.evidence.slice(0, MAX_STEPS);
  const sources = await collected.sourcesOf(cited.map(({ file }) => file));
  const evidence = locateSteps(cited, sources, secrets);
  const finding = state.ledger.findings.get(threadOf(comment, state)?.marked.id ?? '');
  const rails = railsOf(state, collected.settings, step);
  const effect = effectOf(finding, { ...reply, evidence: cited }, evidence, comment, rails);
  const said = secrets.redact(reply.reply ?? '').trim();
  const mayDismiss = !finding || railAgainst(finding, { by: comment.author, reason: text }, rails) !== 'by-author';
  const parts = { question: topic.thread ? '' : text, reply: said, evidence, effect, mayDismiss };
  const told = withMessages(state, { ...topic, text: answerComment(parts, step.repositoryUrl) });
  // An answer that is posted marks its question as done. One that has nothing to say must be recorded.
  if (!finding || effect !== 'withdrawn') return said ? told : withEvents(state, { kind: 'taken', key });
  const reason = clip(squeeze(`after a reply by ${comment.author}. ${said}`), MAX_REASON_CHARS);
  const grounds = groundsOfWithdrawal(evidence, sources);
  return withEvents(told, { kind: 'withdrawn', id: finding.id, key, reason, grounds, head: collected.head });
}

async function conversationOf(
  state: PullState,
  { forge }: Step,
  comment: Written,
  text: string,
): Promise<Conversation> {
  const thread = threadOf(comment, state);
  const finding = thread && state.ledger.findings.get(thread.marked.id);
  const before = thread ? [thread.first, ...thread.replies.filter(({ id }) => id < comment.id)] : [];
  return {
    finding,
    earlier: await remarksAmong(before, state.pull.author, forge),
    message: { login: comment.author, text },
    others: findingsOf(state.ledger).filter((other) => other.state === 'open' && other !== finding),
  };
}

/** A concession counts only if every line that it cites is in the head commit. */
function effectOf(
  finding: Finding | undefined,
  reply: Reply,
  found: LocatedStep[],
  { author, body }: Written,
  rails: GuardRails,
): Effect {
  if (finding?.state !== 'open') return 'none';
  if (reply.stands) return 'stands';
  if (isProven(finding)) return 'proven';
  if (found.length === 0 || found.length < reply.evidence.length) return 'unproven';
  return railAgainst(finding, { by: author, reason: body }, rails) === 'by-author' ? 'by-author' : 'withdrawn';
}
