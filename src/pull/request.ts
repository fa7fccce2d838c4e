import type { PullSnapshot } from '../store/pull-ledger.js';
import { anyStepShows, isLeadingStep } from '../store/steps.js';
import { unique } from '../support/lists.js';
import { type Command, type CommandKind, isPaid, type UserComment } from './commands/command.js';
import { addressesProofmark, parseComment, type ParsedComment, plainReply } from './commands/parse.js';
import type { Job } from './job.js';
import { threadOf } from './publish/replies.js';
import { helpWith, mistakeText, REFUSALS } from './wording.js';

/** What an event wants of one step. */
export interface EventRequest {
  /** `asked` is a writer's command, which overrides any hold and the lifetime cap. A `check` carries out no command. */
  review: 'asked' | 'due' | 'check' | undefined;
  /** Those commands of the event's comment that concern this step. */
  commands: Command[];
  /** What the writer is told of commands that cannot be carried out. */
  mistakes: string[];
}

export const NO_REQUEST: EventRequest = { review: undefined, commands: [], mistakes: [] };

export const mayAskModel = ({ review, commands }: EventRequest): boolean =>
  review !== undefined || commands.some(isPaid);

export const decides = ({ commands }: EventRequest): boolean => commands.some(({ kind }) => kind.type === 'decision');

export function requestOf(
  comment: UserComment | undefined,
  snapshot: PullSnapshot,
  job: Job,
): EventRequest | { skippedBecause: string } {
  if (!comment) return { ...NO_REQUEST, review: 'due' };
  const thread = threadOf(comment, snapshot);
  if (comment.inReplyTo && !thread)
    return { skippedBecause: "The reply is not in the thread of one of this step's findings." };
  const parsed = parseComment(comment, job.commands, thread?.marked.id);
  if (!addressesProofmark(parsed))
    return snapshot.stored.pausedBy?.value
      ? {
          skippedBecause:
            'This pull request is paused, so replies get no answer. Use /proofmark ask or /proofmark resume.',
        }
      : { ...NO_REQUEST, commands: plainReply(comment, job.commands) };
  const commands = parsed.commands.filter((command) => concernsStep(command, snapshot, job.statusCheck));
  const mistakes = isAnsweringStep(comment, snapshot) ? mistakesIn(parsed, snapshot, job.commands) : [];
  if (commands.length + mistakes.length === 0) return { skippedBecause: 'The command is for another Proofmark step.' };
  return { review: reviewAskedBy(commands), commands, mistakes };
}

/** Of several steps on one pull request, a command is for the one that has its findings, or else for those that its row names. */
export function concernsStep(
  { kind, ids, comment }: Command,
  snapshot: PullSnapshot,
  statusCheck: string | undefined,
): boolean {
  const { findings } = snapshot.stored;
  if (ids.length > 0) return ids.some((id) => findings.has(id));
  const isLeading = isAnsweringStep(comment, snapshot);
  return (
    kind.concerns?.({ isLeading, hasFindings: findings.size > 0, keepsStatus: statusCheck !== undefined }) ?? isLeading
  );
}

const isAnsweringStep = (comment: UserComment, snapshot: PullSnapshot): boolean =>
  comment.inReplyTo ? threadOf(comment, snapshot) !== undefined : isLeadingStep(snapshot.pull, snapshot.name);

function reviewAskedBy(commands: Command[]): EventRequest['review'] {
  if (commands.some(({ kind }) => kind.type === 'review')) return 'asked';
  const last = commands.findLast(({ kind, ids }) => kind.type === 'decision' && ids.length === 0)?.kind;
  return last?.type === 'decision' && last.resumesReview ? 'due' : undefined;
}

function mistakesIn(
  { namedIds, mistakes }: ParsedComment,
  { pull, stored }: PullSnapshot,
  kinds: CommandKind[],
): string[] {
  const unknownIds = namedIds.filter((id) => !stored.findings.has(id) && !anyStepShows(pull, id));
  const help = unique(
    mistakes.flatMap((mistake) => (mistake.kind === 'unknown' ? helpWith(mistake.words, kinds) : [])),
  );
  return [...mistakes.map(mistakeText), ...unknownIds.map(REFUSALS.unknownId), ...help];
}
