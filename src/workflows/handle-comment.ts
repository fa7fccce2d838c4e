import type { Report } from '../generated/report.js';
import { react, type Reaction } from '../github/people.js';
import { replyOn } from '../publish/replies.js';
import { REFUSALS } from '../render/refusals.js';
import { HELP, unknownCommand } from '../render/replies.js';
import { anyStepShows, speaksForAll } from '../store/steps.js';
import { Skip } from '../support/stop.js';
import { squeeze } from '../support/text.js';
import { answer, answerQuestion } from './answer.js';
import { decide } from './decide.js';
import { type Command, commandsIn, type Written } from './pull/commands.js';
import { noticeOn, threadOf } from './pull/decisions.js';
import { sendOutbox } from './pull/deliver.js';
import { unlessOutsider } from './pull/pull-report.js';
import type { PullRun } from './pull/open.js';
import { keepingStatus } from './pull/status-check.js';
import { reviewPull } from './review-pull.js';

/** Starts the workflows that a writer's command or reply asks for. Throws a Skip when it asks for none. */
export async function handleComment(run: PullRun, comment: Written): Promise<Report> {
  const { memory, step } = run;
  const { store } = memory;
  const thread = threadOf(comment, store.threads);
  if (comment.inReplyTo && !thread) throw new Skip("The reply is not in the thread of one of this step's findings.");
  const commands = commandsIn(comment, thread?.marked.id);
  if (commands.length === 0 && memory.ledger.pausedBy?.value)
    throw new Skip('This pull request is paused, so replies get no answer. Use /proofmark ask or /proofmark resume.');
  if (commands.length === 0) return keepingStatus(run, false, () => answer(run, comment, comment.body));

  const speaks = thread !== undefined || speaksForAll(store.pull, step.name);
  const notice = noticeOn(comment, store.threads);
  const mistakes = speaks ? commands.flatMap((command) => mistakesIn(command, run)) : [];
  for (const mistake of mistakes) step.host.log.warn(squeeze(mistake));
  const wantsHelp = speaks && commands.some(({ name }) => name === 'help');
  memory.outbox.push(...[...mistakes, ...(wantsHelp ? [HELP] : [])].map((text) => ({ ...notice, text })));
  const acknowledge = async (reaction: Reaction): Promise<void> => {
    if (!step.options.dryRun) await react(store.github, { id: comment.id, inThread: thread !== undefined }, reaction);
  };

  const asked = commands.find((command) => command.name === 'review');
  const question = commands
    .flatMap((command) => (speaks && command.name === 'ask' ? [command.question] : []))
    .join('\n\n');
  const resumed = commands.findLast(({ name }) => name === 'pause' || name === 'resume')?.name === 'resume';
  if (asked ?? (resumed || question)) await acknowledge('eyes');
  if (asked ?? resumed) {
    return keepingStatus(run, true, async () => {
      const answered = question ? await answerQuestion(run, comment, question) : undefined;
      const report = await reviewPull(run, asked).catch((error: unknown) => {
        // A resumed draft gets no review, but its summary must stop saying that it is paused.
        if (error instanceof Skip) return decide(run);
        throw error;
      });
      return answered?.status === 'failed'
        ? { ...report, status: 'failed', errors: [...answered.errors, ...report.errors] }
        : report;
    });
  }
  if (question) return keepingStatus(run, false, () => answerQuestion(run, comment, question));
  if (commands.some((command) => isDecision(command, run))) {
    const report = await keepingStatus(run, false, () => decide(run));
    await acknowledge(replyOn(store, notice) && !wantsHelp ? 'confused' : '+1');
    return report;
  }
  if (memory.outbox.length === 0) throw new Skip('The command is for another Proofmark step.');
  await acknowledge(mistakes.length > 0 ? 'confused' : '+1');
  if (!step.options.dryRun) await sendOutbox(run).catch(unlessOutsider(run));
  throw new Skip(mistakes.length > 0 ? 'The command could not be carried out.' : 'The commands were listed.');
}

const isDecision = (command: Command, { memory }: PullRun): boolean =>
  command.name === 'pause' || ('ids' in command && command.ids.some((id) => memory.ledger.findings.has(id)));

function mistakesIn(command: Command, { memory }: PullRun): string[] {
  if (command.name === 'unknown') return [unknownCommand(command.words)];
  const ids = 'ids' in command ? command.ids : [];
  return ids
    .filter((id) => !memory.ledger.findings.has(id) && !anyStepShows(memory.store.pull, id))
    .map(REFUSALS.unknownId);
}
