import type { Report } from '../generated/report.js';
import { readBaseCommits } from '../github/commits.js';
import { react, writerCheck } from '../github/people.js';
import { readPull } from '../github/pull.js';
import { PullStore } from '../store/pull-store.js';
import { Skip } from '../support/stop.js';
import { decide } from './decide.js';
import { type Command, COMMAND_HELP, commandsIn } from './pull/commands.js';
import { PullMemory } from './pull/pull-memory.js';
import type { PullRequest, Step } from './pull/step.js';
import { reviewPull } from './review-pull.js';

/** Reads a pull request, and starts the workflow that the event asks for. Throws a Skip when it asks for none. */
export async function handlePull(request: PullRequest, step: Step): Promise<Report> {
  const { github, host, name, options } = step;
  const { comment, pushed } = request;
  const publishing = github.until(host.publishSignal);
  const isWriter = writerCheck(publishing);
  if (comment && !(await isWriter(comment.author)))
    throw new Skip(`${comment.author} has no write access, so the command is ignored.`);

  // The event already names the base branch, so both questions go out together.
  const compared = pushed && readBaseCommits(github, pushed.baseBranch, pushed.head);
  compared?.catch(() => undefined);
  const pull = await readPull(github, request.number);
  if (!pull.open) throw new Skip('The pull request is closed.');
  const memory = new PullMemory(new PullStore(publishing, pull, name), { isWriter, secrets: host.secrets }, comment);
  await memory.takeCommands();
  if (!comment)
    return reviewPull(request, memory, step, {
      compared: pushed?.baseBranch === pull.baseBranch ? compared : undefined,
    });

  const commands = commandsIn(comment);
  const refusals = commands.flatMap((command) => refusalsOf(command, memory));
  for (const refusal of refusals) host.log.warn(refusal);
  const asked = commands.find((command) => command.name === 'review');
  const decided = commands.some(
    (command) => 'ids' in command && command.ids.some((id) => memory.ledger.findings.has(id)),
  );
  const acknowledge = async (reaction: Parameters<typeof react>[2]): Promise<void> => {
    if (!options.dryRun) await react(publishing, comment.id, reaction);
  };
  if (asked) {
    await acknowledge('eyes');
    return reviewPull(request, memory, step, { asked });
  }
  const report = decided ? await decide(request, memory, step) : undefined;
  await acknowledge(decided ? '+1' : 'confused');
  // Not a failure: the id may belong to another Proofmark step on this pull request.
  if (!report) throw new Skip(refusals.join(' '));
  return report;
}

function refusalsOf(command: Command, { ledger }: PullMemory): string[] {
  if (command.name === 'unknown') return [COMMAND_HELP];
  const unknown = 'ids' in command ? command.ids.filter((id) => !ledger.findings.has(id)) : [];
  return unknown.map((id) => `This step has no finding ${id}. Copy the id from the summary.`);
}
