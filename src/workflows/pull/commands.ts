import { commandKey } from '../../findings/events.js';
import type { Comment } from '../../github/pull.js';
import { unique } from '../../support/lists.js';
import { clip, squeeze } from '../../support/text.js';

export type Instruction =
  | { name: 'review'; full: boolean }
  | { name: 'dismiss'; ids: string[]; reason: string }
  | { name: 'reopen'; ids: string[] }
  | { name: 'ask'; question: string }
  | { name: 'help' | 'pause' | 'resume' }
  | { name: 'unknown'; words: string };

/** A person's comment, on the page or in a thread. */
export interface Written extends Pick<Comment, 'id' | 'body' | 'author' | 'isBot' | 'edited' | 'createdAt'> {
  /** The id of the first comment of its thread. */
  inReplyTo?: number;
}

/** One line of a comment. */
export type Command = Instruction & { key: string; comment: Written };

const COMMAND_LINE = /^ {0,3}\/proofmark(?!\S)(.*)/i;
const LEADING_IDS = /^(?:`?pm-[0-9a-f]+`?(?: ?[:,.;])*(?: and(?= `?pm-))?(?: |$|(?<=,)))*/i;
const FENCE = /^ {0,3}(`{3,}|~{3,})/;
export const MAX_REASON_CHARS = 200;

export const keyOf = ({ id, inReplyTo }: Written, line = 0): string =>
  commandKey(inReplyTo ? 'thread' : 'page', id, line);

/**
 * The commands of a person's comment, one to a line. A command opens its comment, so a quoted one is none.
 * `about` is the id of the finding in whose thread the comment stands.
 */
export function commandsIn(comment: Written, about?: string): Command[] {
  const lines = comment.body.replace(/^\s*\n|^\ufeff/, '').split(/\r?\n/);
  if (comment.isBot || comment.edited || !COMMAND_LINE.test(lines[0] ?? '')) return [];
  const found = withoutFenced(lines).flatMap((line, index) => {
    const [, words] = COMMAND_LINE.exec(line) ?? [];
    return words === undefined ? [] : [{ words: squeeze(words), index }];
  });
  return found.map(({ words, index }, nth) => {
    const below = lines.slice(index + 1, found[nth + 1]?.index).join('\n');
    return { ...instructionOf(words, below, about), key: keyOf(comment, index), comment };
  });
}

/** The lines, with those of code blocks left blank. */
function withoutFenced(lines: string[]): string[] {
  let opening: string | undefined;
  return lines.map((line) => {
    const [, fence] = FENCE.exec(line) ?? [];
    if (opening === undefined) opening = fence;
    else if (fence === line.trim() && fence.startsWith(opening)) opening = undefined;
    return opening === undefined ? line : '';
  });
}

/** A question or a reason may go on in the lines below its command. */
function instructionOf(words: string, below: string, about: string | undefined): Instruction {
  const [, verb = '', rest = ''] = /^(\w+)[.,!?:]?(?: (.*))?$/.exec(words) ?? [];
  const [named = ''] = LEADING_IDS.exec(rest) ?? [];
  const given = unique(named.toLowerCase().match(/pm-[0-9a-f]+/g) ?? []);
  // A mistyped id must not become the reason for dismissing the thread's own finding.
  const ids = given.length > 0 || !about || /^`?pm-/i.test(rest) ? given : [about];
  const reason = clip(rest.slice(named.length).replace(/^[-–—:] ?/, '') || squeeze(below), MAX_REASON_CHARS);
  const question = `${rest}\n${below}`.trim();
  const name = verb.toLowerCase();
  if (name === 'review') return { name, full: /^full[.!]?(?: |$)/i.test(rest) };
  if (name === 'dismiss' && ids.length > 0) return { name, ids, reason };
  if (name === 'reopen' && ids.length > 0) return { name, ids };
  if (name === 'ask' && question) return { name, question };
  return name === 'help' || name === 'pause' || name === 'resume' ? { name } : { name: 'unknown', words };
}
