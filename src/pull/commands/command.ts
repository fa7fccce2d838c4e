import type { Comment } from '../../forge/pulls.js';
import type { LedgerEvent } from '../../ledger/events.js';
import type { Finding } from '../../ledger/finding.js';
import type { GuardRails } from '../../ledger/guard-rails.js';
import type { PullSnapshot } from '../../store/pull-ledger.js';
import { clip, squeeze } from '../../support/text.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Job } from '../job.js';
import type { PullState } from '../state.js';
import { splitIds } from './ids.js';
import { type Line, ownText } from './lines.js';

/** A person's comment: on the page, in a thread, or as the body of a review. */
export interface UserComment extends Pick<Comment, 'id' | 'body' | 'author' | 'isBot' | 'edited' | 'createdAt'> {
  /** The id of the first comment of its thread. */
  inReplyTo?: number;
  isReview?: boolean;
}

/** What stands after a command's name. */
export interface CommandWords {
  rest: string;
  /** A question or a reason may go on in the lines below. */
  below: Line[];
  /** The id of the finding in whose thread the comment stands. */
  about: string | undefined;
}

export interface CommandArguments {
  /** The findings that it names. */
  ids: string[];
  /** A reason, a question or advice. */
  text: string;
}

/** One thing that a comment asks for. */
export interface Command<Kind extends CommandKind = CommandKind> extends CommandArguments {
  kind: Kind;
  /** Names it in the ledger and in the marker of its answer, so that it runs once. */
  key: string;
  comment: UserComment;
  /** It is a reply in a finding's thread, with no `/proofmark`. */
  isPlainReply?: boolean;
}

/** A writer's command that costs money and has not been carried out. */
export type PendingCommand = Command<PaidKind | ReviewKind>;

/** One row of the table of commands. */
export type CommandKind = DecisionKind | FreeKind | PaidKind | ReviewKind;

interface KindBasics {
  /** The word after `/proofmark`. Of rows with one name, the first that can parse the words counts. */
  name: string;
  /** Its line in the help. */
  help?: { usage: string; effect: string };
  /** Undefined if the words make no such command. */
  parse: (words: CommandWords) => CommandArguments | undefined;
  /** Whether a step takes it when it names no finding. By default only one does, so that it gets one answer. */
  concerns?: (step: { isLeading: boolean; hasFindings: boolean; keepsStatus: boolean }) => boolean;
}

/** It changes only the ledger, for free. Every run takes those that are outstanding, in the order of writing. */
export interface DecisionKind extends KindBasics {
  type: 'decision';
  /** It can bring a blocker back, so no commit passes while it waits. */
  mayBlock?: boolean;
  /** Its own run also reviews what is due. */
  resumesReview?: boolean;
  /** It is called for each finding that the command names, or else once. Undefined if it must wait for a later run. */
  decide: (command: Command, context: DecisionContext) => Decided | undefined;
}

export interface DecisionContext {
  snapshot: PullSnapshot;
  finding: Finding | undefined;
  /** Undefined while the settings are not known. */
  rails: GuardRails | undefined;
  /** On an overridden commit, what these allow counts without the settings. */
  strictestRails: GuardRails | undefined;
}

export interface Decided {
  events: LedgerEvent[];
  refusal?: string;
}

interface ActionBasics extends KindBasics {
  /** Starts its key, and so the marker of its answer. It is stored, so it must never change. */
  topic: string;
  /** Write access is needed in any case. */
  role?: 'maintain';
}

/** Only its comment's own run takes it. It needs neither a model nor the settings. */
export interface FreeKind extends ActionBasics {
  type: 'free';
  run: (command: Command, state: PullState, job: Job) => Promise<CommandResult>;
}

/** It asks a model, so its run first takes a lease on it. */
export interface PaidKind extends ActionBasics {
  type: 'paid';
  /** A later review takes it up if its own run did not finish it. */
  retry: boolean;
  /** A reply in a finding's thread counts as this command. */
  takesPlainReplies?: boolean;
  /** Its workspace may run a fork's code. */
  runsForkCode?: boolean;
  run: (command: Command, state: PullState, job: Job, workspace: Workspace) => Promise<CommandResult>;
}

/** It asks for a review, whatever holds reviews back. A full review costs money each time, so it is leased and retried. */
export interface ReviewKind extends KindBasics {
  type: 'review';
  isFull: boolean;
}

export interface CommandResult {
  state: PullState;
  /** The paragraphs of its one answer. Undefined if it did not finish, and stays outstanding. */
  answer: string[] | undefined;
  wasRefused?: boolean;
  /** The job's outcome, for a command that says nothing of the commit. */
  outcome?: string;
  /** They fail the job. */
  errors?: string[];
  /** The commit that it made. */
  commit?: string;
}

export const MAX_REASON_CHARS = 200;

export const NO_ARGUMENTS: CommandArguments = { ids: [], text: '' };

export const reasonIn = (rest: string, below: Line[]): string =>
  clip(rest || squeeze(ownText(below)), MAX_REASON_CHARS);

/** For a decision: the findings that it names, or else its thread's, and a reason. */
export function parseFindingsAndReason({ rest: words, below, about }: CommandWords): CommandArguments | undefined {
  const { ids: named, rest, mistyped } = splitIds(words);
  const ids = named.length > 0 || !about ? named : [about];
  // A mistyped id must not become the reason for dismissing another finding.
  return ids.length > 0 && !mistyped ? { ids, text: reasonIn(rest, below) } : undefined;
}

const EVERYTHING = /^(?:\b(?:all|everything|them|these|it|this|please|thank you|thanks)\b|[ .,!])*$/i;

/** For work on findings. No id means all that are open. Any other words are advice for the model. */
export function parseTargets({ rest: words, below, about }: CommandWords): CommandArguments | undefined {
  const { ids: named, rest, mistyped } = splitIds(words);
  const ids = named.length > 0 || !about ? named : [about];
  const advice = [rest, ownText(below)].filter((text) => !EVERYTHING.test(squeeze(text))).join('\n');
  // "The first one" must not come to mean all of them.
  return mistyped || (ids.length === 0 && !EVERYTHING.test(rest)) ? undefined : { ids, text: advice };
}

export const isPaid = (command: Command): command is PendingCommand =>
  command.kind.type === 'paid' || (command.kind.type === 'review' && command.kind.isFull);

export const mayBeRetried = (command: Command): command is PendingCommand =>
  isPaid(command) && (command.kind.type === 'review' || command.kind.retry);
