import { unique } from '../../support/lists.js';

// People put an id in quotes, brackets, bold or a link, and separate ids in their own language's punctuation.
const OPENING = /[\p{Ps}\p{Pi}\p{Pf}`"'<*_#]*/u.source;
const CLOSING = /[\p{Pe}\p{Pi}\p{Pf}`"'>*_]*(?:\(https?:[^\s)]+\))?/u.source;
const SEPARATOR = /(?: ?[,;:，、；：。]| ?\.(?= |$))* ?/u.source;
const NEXT_ID = new RegExp(
  `${OPENING}(pm-[0-9a-f]+)(?![a-z\\d-])${CLOSING}${SEPARATOR}(?:(?:and|[&+/]) ?(?=${OPENING}pm-))?`,
  'giuy',
);
const LIKE_AN_ID = new RegExp(`^${OPENING}pm[-‐‑–]`, 'iu');
// As in "finding pm-…", or an id without its prefix. Further on, as in "same as pm-…", an id is part of the reason.
const MISPLACED_ID = new RegExp(`^(?:\\S+ ${OPENING}pm-|${OPENING})[0-9a-f]{12}\\b`, 'iu');

/** The ids at the start of a command's words, and what follows them. A comment and the terminal read them alike. */
export function splitIds(words: string): { ids: string[]; rest: string; mistyped: boolean } {
  const found = [...words.matchAll(NEXT_ID)];
  const rest = words.slice(found.map(([whole]) => whole).join('').length);
  return {
    ids: unique(found.map(([, id = '']) => id.toLowerCase())),
    rest: rest.replace(/^[-–—:] ?/, ''),
    mistyped: LIKE_AN_ID.test(rest) || (found.length === 0 && MISPLACED_ID.test(rest)),
  };
}
