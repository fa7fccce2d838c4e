import { clip, squeeze } from '../support/text.js';
import { splitIds } from './ids.js';
import { type Line, ownText, textWithShortQuotes } from './lines.js';

/** Work on some findings that only its comment's own run does. No target means all that are open. */
export interface Task {
  name: 'prove' | 'fix';
  targets: string[];
}

export type Instruction =
  | { name: 'review'; full: boolean }
  | { name: 'dismiss' | 'reopen'; ids: string[]; reason: string }
  | Task
  | { name: 'override'; reason: string }
  | { name: 'ask'; question: string }
  | { name: 'help' | 'pause' | 'resume' }
  | { name: 'misplaced' | 'too many' }
  | { name: 'unknown'; words: string };

/** What stands after a command's name. */
export interface Words {
  rest: string;
  /** A question or a reason may go on in the lines below. */
  below: Line[];
  /** The id of the finding in whose thread the comment stands. */
  about: string | undefined;
}

interface Entry {
  usage: string;
  effect: string;
  /** Undefined if the words make no such command. */
  read: (words: Words) => Instruction | undefined;
}

export const MAX_REASON_CHARS = 200;

const reasonIn = (rest: string, below: Line[]): string => clip(rest || squeeze(ownText(below)), MAX_REASON_CHARS);

const aboutFindings =
  (name: 'dismiss' | 'reopen'): Entry['read'] =>
  ({ rest: words, below, about }) => {
    const { ids: named, rest, mistyped } = splitIds(words);
    const ids = named.length > 0 || !about ? named : [about];
    // A mistyped id must not become the reason for dismissing another finding.
    return ids.length > 0 && !mistyped ? { name, ids, reason: reasonIn(rest, below) } : undefined;
  };

const EVERYTHING = /^(?:\b(?:all|everything|them|these|it|this|please|thanks)\b|[ .,!])*$/i;

const task =
  (name: Task['name']): Entry['read'] =>
  ({ rest: words, about }) => {
    const { ids, rest, mistyped } = splitIds(words);
    const targets = ids.length > 0 || !about ? ids : [about];
    // "The first one" must not come to mean all of them.
    return mistyped || (targets.length === 0 && !EVERYTHING.test(rest)) ? undefined : { name, targets };
  };

/** The commands that a comment can give, in the order of the help. */
export const COMMANDS = new Map<string, Entry>(
  Object.entries<Entry>({
    review: {
      usage: 'review',
      effect: 'Reviews what is not yet reviewed. `review full` reviews every file again.',
      read: ({ rest }) => ({ name: 'review', full: /^full[.!]?(?: |$)/i.test(rest) }),
    },
    dismiss: {
      usage: 'dismiss ID… [reason]',
      effect: "Dismisses findings. In a finding's thread, leave the id out.",
      read: aboutFindings('dismiss'),
    },
    reopen: {
      usage: 'reopen ID…',
      effect: 'Opens findings again that were dismissed, withdrawn or wrongly called fixed.',
      read: aboutFindings('reopen'),
    },
    prove: {
      usage: 'prove [ID…]',
      effect: 'Writes a new test for open findings, and runs it.',
      read: task('prove'),
    },
    fix: {
      usage: 'fix [ID…]',
      effect: "Commits a fix for open findings to this branch. With no id, it takes the thread's finding, or else all.",
      read: task('fix'),
    },
    ask: {
      usage: 'ask QUESTION',
      effect: "Answers a question about this change. In a finding's thread, just reply.",
      read: ({ rest, below }) => {
        const question = `${rest}\n${textWithShortQuotes(below)}`.trim();
        return question ? { name: 'ask', question } : undefined;
      },
    },
    pause: {
      usage: 'pause',
      effect: 'Stops reviewing pushes and answering replies here.',
      read: () => ({ name: 'pause' }),
    },
    resume: { usage: 'resume', effect: 'Starts again, and reviews what was missed.', read: () => ({ name: 'resume' }) },
    override: {
      usage: 'override REASON',
      effect: 'Lets the newest commit pass without its review, as in an outage. It needs the admin or maintain role.',
      read: ({ rest, below }) => ({
        name: 'override',
        reason: reasonIn(rest, below),
      }),
    },
    help: { usage: 'help', effect: 'Shows this list.', read: () => ({ name: 'help' }) },
  }),
);
