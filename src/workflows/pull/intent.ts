import { type Command, commandsIn, type Written } from '../../commands/comment.js';
import type { Task } from '../../commands/table.js';
import { threadOf } from '../../publish/replies.js';
import { REFUSALS } from '../../render/refusals.js';
import { HELP, mistakeIn } from '../../render/replies.js';
import type { PullSnapshot } from '../../store/pull-ledger.js';
import { anyStepShows, isLeadingStep } from '../../store/steps.js';

/** What an event wants of one step. */
export interface Intent {
  /** `asked` is a writer's command, which overrides any hold and the lifetime cap. A `check` carries out no command. */
  review: 'asked' | 'due' | 'check' | undefined;
  /** A command's question, or a plain reply in a finding's thread. */
  question: 'command' | 'reply' | undefined;
  /** At most one of each kind, with `prove` first. */
  tasks: Task[];
  /** The reason that is given for an override, which may be empty. */
  override: string | undefined;
  /** It changes a finding, or pauses. */
  decides: boolean;
  /** What the writer is told of commands that cannot be carried out. */
  mistakes: string[];
  help: string[];
}

export const NOTHING: Intent = {
  review: undefined,
  question: undefined,
  tasks: [],
  override: undefined,
  decides: false,
  mistakes: [],
  help: [],
};

export const CHECK: Intent = { ...NOTHING, review: 'check' };

export const mayAskModel = ({ review, question, tasks }: Intent): boolean => Boolean(review ?? question ?? tasks[0]);

/** Gives a text if the event is not for this step, which says why. */
export function intentOf(comment: Written | undefined, snapshot: PullSnapshot): Intent | string {
  if (!comment) return { ...NOTHING, review: 'due' };
  const { pull, name, stored } = snapshot;
  const thread = threadOf(comment, snapshot);
  if (comment.inReplyTo && !thread) return "The reply is not in the thread of one of this step's findings.";
  const commands = commandsIn(comment, thread?.marked.id);
  if (commands.length === 0)
    return stored.pausedBy?.value
      ? 'This pull request is paused, so replies get no answer. Use /proofmark ask or /proofmark resume.'
      : { ...NOTHING, question: 'reply' };

  const has = (wanted: Command['name']): boolean => commands.some((command) => command.name === wanted);
  const ids = commands.flatMap((command) => ('ids' in command ? command.ids : []));
  const tasks = commands.filter((command) => 'targets' in command);
  const targets = tasks.flatMap((task) => task.targets);
  const resumes =
    commands.findLast((command) => command.name === 'pause' || command.name === 'resume')?.name === 'resume';
  const speaks = thread !== undefined || isLeadingStep(pull, name);
  const mistakes = [
    ...commands.flatMap((command) => mistakeIn(command) ?? []),
    ...[...ids, ...targets].filter((id) => !stored.findings.has(id) && !anyStepShows(pull, id)).map(REFUSALS.unknownId),
  ];
  const taskOf = (kind: Task['name']): Task[] => {
    const lists = tasks.flatMap((task) => (task.name === kind ? [task.targets] : []));
    if (lists.some(({ length }) => length === 0) && (speaks || stored.findings.size > 0))
      return [{ name: kind, targets: [] }];
    return lists.flat().some((id) => stored.findings.has(id)) ? [{ name: kind, targets: lists.flat() }] : [];
  };
  const intent: Intent = {
    review: has('review') ? 'asked' : resumes ? 'due' : undefined,
    question: speaks && has('ask') ? 'command' : undefined,
    tasks: [...taskOf('prove'), ...taskOf('fix')],
    override: commands.find((command) => command.name === 'override')?.reason,
    decides: has('pause') || ids.some((id) => stored.findings.has(id)),
    mistakes: speaks ? mistakes : [],
    help: speaks && (has('help') || has('unknown')) ? [HELP] : [],
  };
  const isIdle =
    !mayAskModel(intent) && !intent.decides && !has('override') && intent.mistakes.length + intent.help.length === 0;
  return isIdle ? 'The command is for another Proofmark step.' : intent;
}
