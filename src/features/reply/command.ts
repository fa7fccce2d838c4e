import { locateSteps, MAX_STEPS } from '../../change/evidence.js';
import { groundsOfWithdrawal } from '../../change/grounds.js';
import type { Reply } from '../../generated/reply.js';
import type { LocatedStep } from '../../generated/report.js';
import { type Finding, wasReopened } from '../../ledger/finding.js';
import { blockingRail, type GuardRails } from '../../ledger/guard-rails.js';
import { findingsOf } from '../../ledger/ledger.js';
import { isProven } from '../../ledger/proof.js';
import {
  type Command,
  type CommandResult,
  MAX_REASON_CHARS,
  type PaidKind,
  type UserComment,
} from '../../pull/commands/command.js';
import { textWithShortQuotes } from '../../pull/commands/lines.js';
import type { Job } from '../../pull/job.js';
import { threadOf } from '../../pull/publish/replies.js';
import { remarksAmong } from '../../pull/remarks.js';
import { type PullState, railsOf, refreshed, withDecisions, withEvents, withFailure } from '../../pull/state.js';
import { noAnswer } from '../../pull/wording.js';
import { clip, squeeze } from '../../support/text.js';
import { PRIVATE_FINDING } from '../../workspace/prompt-parts.js';
import { pullLimit } from '../../workspace/spend-limit.js';
import type { SendableFinding, Workspace } from '../../workspace/workspace.js';
import { type Conversation, replyQuestion } from './question.js';
import { answerComment, type Effect } from './wording.js';

export const askCommand: PaidKind = {
  name: 'ask',
  help: { usage: 'ask QUESTION', effect: "Answers a question about this change. In a finding's thread, just reply." },
  type: 'paid',
  topic: 'answer',
  retry: true,
  takesPlainReplies: true,
  parse({ rest, below }) {
    const text = `${rest}\n${textWithShortQuotes(below)}`.trim();
    return text ? { ids: [], text } : undefined;
  },
  run: answer,
};

/** Answers a writer's reply or question with one model run. */
async function answer(command: Command, start: PullState, job: Job, workspace: Workspace): Promise<CommandResult> {
  const { comment } = command;
  const finding = findingOf(comment, start);
  if (finding && !workspace.isSendable(finding)) return { state: start, answer: [noAnswer(PRIVATE_FINDING)] };
  const question = replyQuestion(await conversationOf(command, finding, start, job), workspace);
  const limit = pullLimit(workspace, start.ledger, job.run.id);
  const engine = await workspace.startModel(limit);
  const [{ answer: reply, stop } = {}] = await engine.askAll([{ weight: 1, question: () => question }]);
  // What is said of the finding must be true after what people did meanwhile.
  const state = await withDecisions(await refreshed(start, job), job);
  // The usual advice on a limit is about reviews: it would not bring an answer.
  const cause = stop?.kind === 'budget' ? `The budget ran out. Raise ${limit.name}.` : (stop?.message ?? '');
  const errors = stop ? [`The answer did not finish. ${cause}`] : [];
  if (reply) return { ...(await resultOfReply(reply, command, state, job, workspace)), errors };
  // A plain reply is no command, and a later run tries it again. That would not mend a budget.
  const tells = !command.isPlainReply || stop?.kind === 'budget';
  return { state: tells ? withFailure(state, comment, cause) : state, answer: undefined, errors };
}

const findingOf = (comment: UserComment, state: PullState): Finding | undefined =>
  state.ledger.findings.get(threadOf(comment, state)?.marked.id ?? '');

async function resultOfReply(
  reply: Reply,
  { key, comment, text }: Command,
  state: PullState,
  job: Job,
  { change, settings }: Workspace,
): Promise<CommandResult> {
  const cited = reply.evidence.slice(0, MAX_STEPS);
  const sources = await change.sourcesOf(cited.map(({ file }) => file));
  const evidence = locateSteps(cited, sources, job.host.secrets);
  const finding = findingOf(comment, state);
  const rails = railsOf(state, settings, job);
  const effect = effectOf(finding, { ...reply, evidence: cited }, evidence, comment, rails);
  const said = (reply.reply ?? '').trim();
  const mayDismiss = !finding || blockingRail(finding, { by: comment.author, reason: text }, rails) !== 'by-author';
  const question = threadOf(comment, state) ? '' : text;
  const answer = [answerComment({ question, reply: said, evidence, effect, mayDismiss }, job.forge.url)];
  if (!finding || effect !== 'withdrawn') return { state, answer: said ? answer : [] };
  const reason = clip(squeeze(`after a reply by ${comment.author}. ${said}`), MAX_REASON_CHARS);
  const grounds = groundsOfWithdrawal(evidence, sources);
  return {
    state: withEvents(state, { kind: 'withdrawn', id: finding.id, key, reason, grounds, head: change.head.sha }),
    answer,
  };
}

async function conversationOf(
  { comment, text }: Command,
  finding: SendableFinding | undefined,
  state: PullState,
  { forge }: Job,
): Promise<Conversation> {
  const thread = threadOf(comment, state);
  const before = thread ? [thread.first, ...thread.replies.filter(({ id }) => id < comment.id)] : [];
  return {
    finding,
    earlier: await remarksAmong(before, state.pull.author, forge.pulls),
    message: { login: comment.author, text },
    others: findingsOf(state.ledger).filter((other) => other.state === 'open' && other !== finding),
  };
}

/** A concession counts only if every line that it cites is in the head commit. */
function effectOf(
  finding: Finding | undefined,
  reply: Reply,
  found: LocatedStep[],
  { author, body }: UserComment,
  rails: GuardRails,
): Effect {
  if (finding?.state !== 'open') return 'none';
  if (reply.stands) return 'stands';
  if (isProven(finding)) return 'proven';
  if (wasReopened(finding)) return 'reopened';
  if (found.length === 0 || found.length < reply.evidence.length) return 'unproven';
  return blockingRail(finding, { by: author, reason: body }, rails) === 'by-author' ? 'by-author' : 'withdrawn';
}
