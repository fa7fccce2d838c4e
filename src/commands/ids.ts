import { unique } from '../support/lists.js';

const LEADING_IDS = /^(?:`?pm-[0-9a-f]+`?(?: ?[:,.;])*(?: and(?= `?pm-))?(?: |$|(?<=,)))*/i;

/** The ids at the start of a command's words, and what follows them. A comment and the terminal read them alike. */
export function splitIds(words: string): { ids: string[]; rest: string; mistyped: boolean } {
  const [named = ''] = LEADING_IDS.exec(words) ?? [];
  const rest = words.slice(named.length);
  return {
    ids: unique(named.toLowerCase().match(/pm-[0-9a-f]+/g) ?? []),
    rest: rest.replace(/^[-–—:] ?/, ''),
    mistyped: /^`?pm-/i.test(rest),
  };
}
