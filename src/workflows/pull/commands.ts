import { commandKey } from '../../findings/events.js';
import type { Comment } from '../../github/pull.js';
import { clip, squeeze } from '../../support/text.js';

export type Instruction =
  | { name: 'review'; full: boolean }
  | { name: 'dismiss'; ids: string[]; reason: string }
  | { name: 'reopen'; ids: string[] }
  | { name: 'unknown' };

/** One line of a comment. */
export type Command = Instruction & { key: string; commentId: number; login: string };

export type CommandComment = Pick<Comment, 'id' | 'body' | 'author' | 'isBot' | 'edited'>;

export const COMMAND_HELP =
  'The commands are /proofmark review, /proofmark review full, /proofmark dismiss ID [reason] and /proofmark reopen ID.';

const COMMAND_LINE = /^ {0,3}\/proofmark(?!\S)(.*)/i;
const LEADING_IDS = /^(?:`?pm-[0-9a-f]+`?(?: ?[:,.;])*(?: and(?= `?pm-))?(?: |$|(?<=,)))*/i;
const FENCE = /^ {0,3}(`{3,}|~{3,})/;
const MAX_REASON_CHARS = 200;

/** The commands of a person's comment, one to a line. A command opens its comment, so a quoted one is none. */
export function commandsIn({ id, body, author, isBot, edited }: CommandComment): Command[] {
  const lines = body.replace(/^\s*\n|^\ufeff/, '').split(/\r?\n/);
  if (isBot || edited || !COMMAND_LINE.test(lines[0] ?? '')) return [];
  return withoutFenced(lines).flatMap((line, index) => {
    const [, words] = COMMAND_LINE.exec(line) ?? [];
    const origin = { key: commandKey('page', id, index), commentId: id, login: author };
    return words === undefined ? [] : [{ ...instructionOf(squeeze(words)), ...origin }];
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

function instructionOf(words: string): Instruction {
  const [, verb = '', rest = ''] = /^(\w+)[.!:]?(?: (.*))?$/.exec(words) ?? [];
  const [named = ''] = LEADING_IDS.exec(rest) ?? [];
  const ids = [...new Set(named.toLowerCase().match(/pm-[0-9a-f]+/g))];
  switch (verb.toLowerCase()) {
    case 'review':
      return { name: 'review', full: /^full[.!]?(?: |$)/i.test(rest) };
    case 'dismiss':
      return ids.length > 0
        ? { name: 'dismiss', ids, reason: clip(rest.slice(named.length), MAX_REASON_CHARS) }
        : { name: 'unknown' };
    case 'reopen':
      return ids.length > 0 ? { name: 'reopen', ids } : { name: 'unknown' };
    default:
      return { name: 'unknown' };
  }
}
