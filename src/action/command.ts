import { clip, squeeze } from '../support/text.js';

export type Command =
  { name: 'review'; full: boolean } | { name: 'dismiss'; id: string; reason: string } | { name: 'unknown' };

export const COMMAND_HELP =
  'The commands are /proofmark review, /proofmark review full and /proofmark dismiss ID [reason].';

/** A command must open its comment, so one that is quoted or shown as code is none. */
export function parseCommand(body: string): Command | undefined {
  const [, line] = /^(?:\s*\n)? {0,3}\/proofmark(?![^\s])(.*)/i.exec(body) ?? [];
  if (line === undefined) return undefined;
  const words = squeeze(line);
  const review = /^review( full)?[.!]?(?: |$)/i.exec(words);
  if (review) return { name: 'review', full: Boolean(review[1]) };
  const [, id, reason = ''] = /^dismiss `?(pm-[0-9a-f]+)`?(?:[:,.]? (.*))?$/i.exec(words) ?? [];
  return id ? { name: 'dismiss', id: id.toLowerCase(), reason: clip(reason, 200) } : { name: 'unknown' };
}
