import type { FetchedVersion } from '../../workspace/on-forge.js';
import type { Job } from '../job.js';
import { threadOf } from '../publish/replies.js';
import { type PullState, withEvents, withMessages } from '../state.js';
import { NOT_CARRIED_OUT, REFUSALS } from '../wording.js';
import type { Command, CommandResult, PendingCommand } from './command.js';
import { isHandled, markHandled } from './once.js';

/** What a run's commands have done, and have yet to put on the pull request. */
export interface CommandResults {
  state: PullState;
  /** They fail the job. */
  errors: string[];
  wasRefused?: boolean;
  /** The job's outcome, where it says nothing of the commit. */
  outcome?: string | undefined;
  /** The commit that a command made, which has no review yet. */
  commit?: string | undefined;
}

/** Carries out the free commands of the run's own comment. */
export async function runFreeCommands(start: PullState, job: Job, commands: Command[]): Promise<CommandResults> {
  let results: CommandResults = { state: start, errors: [] };
  const outcomes: (string | undefined)[] = [];
  for (const command of commands) {
    const { kind } = command;
    if (kind.type !== 'free') continue;
    const { state } = results;
    const result = isHandled(command, state, state.ledger)
      ? { state, answer: undefined, outcome: 'The command has had its answer.' }
      : ((await refusalByRole(command, state, job)) ?? (await kind.run(command, state, job)));
    results = withCommand(results, command, result);
    outcomes.push(result.outcome);
  }
  return { ...results, outcome: outcomes.includes(undefined) ? undefined : outcomes[0] };
}

/** Carries out leased commands, in order. It stops after a commit, since the rest would work on the commit before. */
export async function runPaidCommands(
  progress: { results: CommandResults },
  job: Job,
  commands: PendingCommand[],
  version: FetchedVersion,
): Promise<void> {
  for (const command of commands) {
    const { kind } = command;
    if (kind.type !== 'paid' || progress.results.commit) continue;
    const { state } = progress.results;
    const result =
      (await refusalByRole(command, state, job)) ?? (await kind.run(command, state, job, await version.open(kind)));
    progress.results = withCommand(progress.results, command, result);
  }
}

async function refusalByRole(
  { kind, comment }: Command,
  state: PullState,
  job: Job,
): Promise<CommandResult | undefined> {
  if (!('role' in kind) || (await job.forge.pulls.canMaintain(comment.author))) return undefined;
  const refusal = REFUSALS.role(kind.name);
  job.host.log.warn(refusal);
  return { state, answer: [refusal], wasRefused: true, outcome: NOT_CARRIED_OUT };
}

function withCommand(before: CommandResults, command: Command, result: CommandResult): CommandResults {
  return {
    state: withResult(command, result),
    errors: [...before.errors, ...(result.errors ?? [])],
    wasRefused: Boolean(before.wasRefused) || Boolean(result.wasRefused),
    commit: result.commit,
  };
}

/** Ends a command with its one answer. One that may be retried is done only once that answer is posted. */
export function withResult(command: Command, { state, answer }: CommandResult): PullState {
  if (!answer) return state;
  const { kind, key, comment } = command;
  const messages = answer.filter(Boolean).map((text) => ({ subject: key, thread: threadOf(comment, state), text }));
  const waitsForPost = kind.type === 'paid' && kind.retry && messages.length > 0;
  return withMessages(withEvents(state, ...(waitsForPost ? [] : markHandled(command))), ...messages);
}
