import { collect } from '../change/collect.js';
import { locateSteps, MAX_STEPS } from '../change/evidence.js';
import type { Finding } from '../findings/finding.js';
import { type GuardRails, railAgainst } from '../findings/guard-rails.js';
import { spentUsd } from '../findings/ledger.js';
import type { Reply } from '../generated/reply.js';
import type { LocatedStep, Report } from '../generated/report.js';
import { type Conversation, replyQuestion } from '../passes/reply/question.js';
import { remainingLimit } from '../passes/spend-limit.js';
import { startEngine } from '../passes/start-engine.js';
import { replyOn } from '../publish/replies.js';
import { answerComment, noAnswer, type Outcome } from '../render/replies.js';
import { messageOf, Problem } from '../support/errors.js';
import { Skip } from '../support/stop.js';
import { clip, squeeze } from '../support/text.js';
import { decide } from './decide.js';
import { keyOf, MAX_REASON_CHARS, type Written } from './pull/commands.js';
import { noticeOn, threadOf } from './pull/decisions.js';
import { deliverDecisions, sendOutbox } from './pull/deliver.js';
import { pullReport, reportAfter, withFailure } from './pull/pull-report.js';
import { refuseIfLocked } from './pull/locked.js';
import { fetchJob, type PullRun, railsOf, standingReview } from './pull/open.js';

/** Answers a writer's reply or question with one model run, once however often the event is delivered. */
export async function answer(run: PullRun, comment: Written, text: string): Promise<Report> {
  const { memory, step, request } = run;
  const { host, github, options } = step;
  const topic = { subject: `answer-${keyOf(comment)}`, thread: threadOf(comment, memory.store.threads) };
  if (replyOn(memory.store, topic) || memory.ledger.taken.includes(topic.subject))
    return afterAnswer(await decide(run), run);
  if (request.outsider && !step.access.account)
    throw new Skip(
      `A reply on a pull request from ${request.outsider} gets no secrets. Comment /proofmark ask QUESTION instead.`,
    );

  refuseIfLocked(run);
  step.access.prepare();
  const job = await fetchJob(run);
  const collected = await collect(job);
  const question = replyQuestion(await conversationOf(run, comment, text), collected, job);
  const limit = remainingLimit(job, memory.usage, spentUsd(memory.ledger));
  const engine = await startEngine(job, limit, { head: job.repository.at(job.head), servers: collected.servers });
  if (options.dryRun) {
    engine.show([question], host.log);
    throw new Skip('This is a dry run.');
  }
  const [{ answer: reply, stop } = {}] = await engine.askAll([{ weight: 1, question: () => question }]);
  memory.spend(engine.spent);
  await memory.catchUp();

  // The usual advice on a limit is about reviews: it would not bring an answer.
  const cause = stop?.kind === 'budget' ? `The budget ran out. Raise ${limit.name}.` : (stop?.message ?? '');
  if (reply) {
    const cited = reply.evidence.slice(0, MAX_STEPS);
    const evidence = locateSteps(cited, await collected.sourcesOf(cited), host.secrets);
    const finding = memory.ledger.findings.get(topic.thread?.marked.id ?? '');
    const outcome = outcomeOf(finding, { ...reply, evidence: cited }, evidence, comment, railsOf(run, job.settings));
    const said = host.secrets.redact(reply.reply ?? '').trim();
    if (finding && outcome === 'withdrawn') {
      const reason = clip(squeeze(`after a reply by ${comment.author}. ${said}`), MAX_REASON_CHARS);
      memory.record({ kind: 'withdrawn', id: finding.id, key: topic.subject, reason });
    }
    const parts = { question: topic.thread ? '' : text, reply: said, evidence, outcome };
    if (said || outcome === 'withdrawn')
      memory.outbox.push({ ...topic, text: answerComment(parts, github.repositoryUrl) });
    else memory.record({ kind: 'taken', key: topic.subject });
  } else if (stop && (!topic.thread || stop.kind === 'budget')) {
    // The job of a comment on the page does not show on the pull request, and trying again would not mend a budget.
    memory.outbox.push({ ...noticeOn(comment, memory.store.threads), text: noAnswer(cause) });
  }
  const report = await reportAfter(
    deliverDecisions(run),
    () => afterAnswer(pullReport(run, standingReview(run)), run),
    run,
  );
  return stop ? withFailure(report, `The answer did not finish. ${cause}`) : report;
}

/** Answers `/proofmark ask`. Its job does not show on the pull request, so a mistake in the setup is told there too. */
export async function answerQuestion(run: PullRun, comment: Written, question: string): Promise<Report> {
  try {
    return await answer(run, comment, question);
  } catch (error) {
    const { memory, step } = run;
    if (error instanceof Problem && !step.options.dryRun) {
      memory.outbox.push({ ...noticeOn(comment, memory.store.threads), text: noAnswer(error.message) });
      await sendOutbox(run).catch((failure: unknown) => {
        step.host.log.warn(messageOf(failure));
      });
    }
    throw error;
  }
}

async function conversationOf({ memory }: PullRun, comment: Written, text: string): Promise<Conversation> {
  const thread = threadOf(comment, memory.store.threads);
  const finding = thread && memory.ledger.findings.get(thread.marked.id);
  const before = thread ? [thread.first, ...thread.replies.filter(({ id }) => id < comment.id)] : [];
  return {
    finding,
    earlier: await memory.heardOf(before),
    message: { login: comment.author, text },
    others: memory.findings.filter((other) => other.state === 'open' && other !== finding),
  };
}

/** A concession counts only if every line that it cites is in the head commit. */
function outcomeOf(
  finding: Finding | undefined,
  reply: Reply,
  found: LocatedStep[],
  { author, body }: Written,
  rails: GuardRails,
): Outcome {
  if (finding?.state !== 'open') return 'none';
  if (reply.stands) return 'stands';
  if (found.length === 0 || found.length < reply.evidence.length) return 'unproven';
  return railAgainst(finding, { by: author, reason: body }, rails) === 'by-author' ? 'by-author' : 'withdrawn';
}

/** Nobody asked for a review, so the lack of one is no failure of this run. An open blocker still fails it. */
function afterAnswer(report: Report, run: PullRun): Report {
  if (report.status !== 'incomplete' || report.findings.some(({ blocking }) => blocking)) return report;
  return { ...report, status: 'skipped', errors: [], reason: standingReview(run).errors.join(' ') };
}
