import { commandKey } from '../findings/events.js';
import type { Comment } from '../forge/pull.js';
import { squeeze } from '../support/text.js';
import { COMMANDS, type Instruction } from './table.js';

/** A person's comment, on the page or in a thread. */
export interface Written extends Pick<Comment, 'id' | 'body' | 'author' | 'isBot' | 'edited' | 'createdAt'> {
  /** The id of the first comment of its thread. */
  inReplyTo?: number;
}

/** One line of a comment. */
export type Command = Instruction & { key: string; comment: Written };

const COMMAND_LINE = /^ {0,3}\/proofmark(?!\S)(.*)/i;
const FENCE = /^ {0,3}(`{3,}|~{3,})/;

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
    const [, verb = '', rest = ''] = /^(\w+)[.,!?:]?(?: (.*))?$/.exec(words) ?? [];
    const below = lines.slice(index + 1, found[nth + 1]?.index).join('\n');
    const instruction = COMMANDS.get(verb.toLowerCase())?.read({ rest, below, about }) ?? { name: 'unknown', words };
    return { ...instruction, key: keyOf(comment, index), comment };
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
