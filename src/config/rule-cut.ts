import { clip } from '../support/text.js';

/** Where a text may end, the best first: at a paragraph, a list item, a sentence or a line. */
const BREAKS = [/\n[ \t\r]*\n/g, /\n[ \t]*(?:[-*+]|\d+[.)]) /g, /(?<=[.!?])\s|(?<=[。！？])/g, /\n/g];

/** The start of a rule that is too long. Half a sentence can say the opposite of the whole. */
export function cutRule(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const start = text.slice(0, limit + 2);
  const ends = BREAKS.map((mark) => [...start.matchAll(mark)].findLast(({ index }) => index <= limit)?.index ?? 0);
  // A heading above one long list is a paragraph too, but to end there would lose all the rules.
  const end = ends.find((index) => index > limit / 4) ?? ends.find((index) => index > 0);
  return end === undefined ? clip(text, limit) : text.slice(0, end).trimEnd();
}
