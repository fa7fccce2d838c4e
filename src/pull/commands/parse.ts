import { commandKey } from '../../ledger/events.js';
import { isMarked } from '../../store/markers.js';
import { groupBy, unique } from '../../support/lists.js';
import { squeeze } from '../../support/text.js';
import type { Command, CommandArguments, CommandKind, CommandWords, UserComment } from './command.js';
import { commentLines, isCommand, type Line, textWithShortQuotes } from './lines.js';

export interface ParsedComment {
  commands: Command[];
  mistakes: Mistake[];
  /** Every id on a line of its commands. */
  namedIds: string[];
}

/** What looks like a command, and cannot be carried out as it is written. */
export type Mistake = { kind: 'unknown'; words: string } | { kind: 'misplaced' | 'too many' };

export const MAX_COMMANDS = 20;
const CODE_SPAN = /`[^`]*`/g;
const MENTION = /(?<![\w/.])\/proofmark\s+(\w+)/gi;

export const keyOf = ({ id, inReplyTo, isReview }: UserComment, line = 0): string =>
  commandKey(isReview ? 'review' : inReplyTo ? 'thread' : 'page', id, line);

export const addressesProofmark = ({ commands, mistakes }: ParsedComment): boolean =>
  commands.length + mistakes.length > 0;

/**
 * The commands of a person's comment, one to a line. Only quotes may stand above the first: after other text it may be
 * advice to someone else, so it gets a hint. `about` is the id of the finding in whose thread the comment stands.
 */
export function parseComment(comment: UserComment, kinds: CommandKind[], about?: string): ParsedComment {
  const { body, isBot, edited } = comment;
  const parsed: ParsedComment = { commands: [], mistakes: [], namedIds: [] };
  if (isBot || edited || isMarked(body.trimStart()) || !/\/proofmark/i.test(body)) return parsed;
  const lines = commentLines(body);
  const starts = lines.flatMap(({ kind, text }, index) => (kind === 'words' && isCommand(text) ? [index] : []));
  const opening = lines.findIndex(({ kind, text }) => (kind === 'words' || kind === 'code') && text.trim() !== '');
  if (starts[0] !== opening) {
    const isMisplaced = starts.length > 0 || lines.some((line) => mentionsCommand(line, kinds));
    return isMisplaced ? { ...parsed, mistakes: [{ kind: 'misplaced' }] } : parsed;
  }
  for (const [nth, index] of starts.slice(0, MAX_COMMANDS).entries()) {
    const words = squeeze(lines[index]?.text ?? '').replace(/^\S+ ?/, '');
    const found = parseLine(words, { below: lines.slice(index + 1, starts[nth + 1]), about }, kinds);
    if (found) parsed.commands.push({ ...found, key: keyFor(found.kind, comment, index), comment });
    else parsed.mistakes.push({ kind: 'unknown', words });
  }
  if (starts.length > MAX_COMMANDS) parsed.mistakes.push({ kind: 'too many' });
  return {
    ...parsed,
    namedIds: parsed.commands.flatMap(({ ids }) => ids),
    commands: [...groupBy(parsed.commands, ({ key }) => key).values()].map(joined),
  };
}

/** A reply in a finding's thread, as the command that takes those. */
export function plainReply(comment: UserComment, kinds: CommandKind[]): Command[] {
  const text = textWithShortQuotes(commentLines(comment.body)) || comment.body;
  return kinds
    .filter((kind) => kind.type === 'paid' && kind.takesPlainReplies)
    .map((kind) => ({ kind, ids: [], text, key: keyFor(kind, comment, 0), comment, isPlainReply: true }));
}

function parseLine(
  words: string,
  around: Omit<CommandWords, 'rest'>,
  kinds: CommandKind[],
): (CommandArguments & { kind: CommandKind }) | undefined {
  const [, name = '', rest = ''] = /^(\w+)(?:[.,!?:]?(?: |$)|[。，！？：] ?)(.*)$/.exec(words) ?? [];
  for (const kind of kinds.filter((each) => each.name === name.toLowerCase())) {
    const found = kind.parse({ ...around, rest });
    if (found) return { ...found, kind };
  }
  return undefined;
}

/** A command that gets an answer has one key for the whole comment, and any other has one for each line. */
const keyFor = (kind: CommandKind, comment: UserComment, line: number): string =>
  'topic' in kind ? `${kind.topic}-${keyOf(comment)}` : keyOf(comment, line);

/** Several lines of one kind make one command. If one of them names no finding, it is about all. */
function joined(lines: Command[]): Command {
  const ids = lines.some((line) => line.ids.length === 0) ? [] : unique(lines.flatMap((line) => line.ids));
  const texts = lines.map(({ text }) => text).filter(Boolean);
  return { ...(lines[0] as Command), ids, text: texts.join('\n\n') };
}

function mentionsCommand({ kind, text }: Line, kinds: CommandKind[]): boolean {
  if (kind !== 'words' || /^( {4}|\t)/.test(text)) return false;
  const mentions = [...text.replace(CODE_SPAN, '').matchAll(MENTION)];
  return mentions.some(([, word = '']) => kinds.some(({ name }) => name === word.toLowerCase()));
}
