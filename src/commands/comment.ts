import { commandKey } from '../findings/events.js';
import type { Comment } from '../forge/pull.js';
import { squeeze } from '../support/text.js';
import { isCommand, type Line, linesOf } from './lines.js';
import { COMMANDS, type Instruction } from './table.js';

/** A person's comment: on the page, in a thread, or as the body of a review. */
export interface Written extends Pick<Comment, 'id' | 'body' | 'author' | 'isBot' | 'edited' | 'createdAt'> {
  /** The id of the first comment of its thread. */
  inReplyTo?: number;
  isReview?: boolean;
}

/** One line of a comment. */
export type Command = Instruction & { key: string; comment: Written };

export const MAX_COMMANDS = 20;

const CODE_SPAN = /`[^`]*`/g;
const MENTIONED = new RegExp(`(?<![\\w/.])/proofmark\\s+(?:${[...COMMANDS.keys()].join('|')})\\b`, 'i');

export const keyOf = ({ id, inReplyTo, isReview }: Written, line = 0): string =>
  commandKey(isReview ? 'review' : inReplyTo ? 'thread' : 'page', id, line);

/**
 * The commands of a person's comment, one to a line. Only quotes may stand above the first: after other text it may be
 * advice to someone else, so it gets a hint. `about` is the id of the finding in whose thread the comment stands.
 */
export function commandsIn(comment: Written, about?: string): Command[] {
  const { body, isBot, edited } = comment;
  if (isBot || edited || body.trimStart().startsWith('<!-- proofmark:') || !/\/proofmark/i.test(body)) return [];
  const lines = linesOf(body);
  const at = (index: number, instruction: Instruction): Command => ({
    ...instruction,
    key: keyOf(comment, index),
    comment,
  });
  const starts = lines.flatMap(({ kind, text }, index) => (kind === 'words' && isCommand(text) ? [index] : []));
  const opening = lines.findIndex(({ kind, text }) => (kind === 'words' || kind === 'code') && text.trim() !== '');
  if (starts[0] !== opening)
    return starts.length > 0 || lines.some(mentionsCommand) ? [at(0, { name: 'misplaced' })] : [];

  const commands = starts.slice(0, MAX_COMMANDS).map((index, nth) => {
    const words = squeeze(lines[index]?.text ?? '').replace(/^\S+ ?/, '');
    const [, verb = '', rest = ''] = /^(\w+)(?:[.,!?:]?(?: |$)|[。，！？：] ?)(.*)$/.exec(words) ?? [];
    const below = lines.slice(index + 1, starts[nth + 1]);
    return at(index, COMMANDS.get(verb.toLowerCase())?.read({ rest, below, about }) ?? { name: 'unknown', words });
  });
  return starts.length > MAX_COMMANDS ? [...commands, at(lines.length, { name: 'too many' })] : commands;
}

const mentionsCommand = ({ kind, text }: Line): boolean =>
  kind === 'words' && !/^( {4}|\t)/.test(text) && MENTIONED.test(text.replace(CODE_SPAN, ''));
