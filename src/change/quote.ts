import type { LineRange } from '../generated/report.js';
import { maxBy } from '../support/lists.js';
import { squeeze } from '../support/text.js';

export interface QuoteMatch extends LineRange {
  /** The quote is these lines, whole, and not a part or an abbreviation of them. */
  whole: boolean;
}

/** A line of a file that is not blank, with its spacing folded. */
interface Line {
  number: number;
  text: string;
}

const LINE_NUMBER = /^\s*[+-]?\s*\d+(?:\s*[:|→]|\s|$)/;
const ELLIPSIS = /^(?:\/\/|#|\/\*|<!--|--)? ?[[(]?(?:\.\.\.|…)[\w ]{0,40}(?:\.\.\.|…)?[\])]? ?(?:\*\/|-->)?$/;
const NEARBY_LINES = 8;
const MAX_ABBREVIATED_LINES = 300;
// A shorter piece of a line would match almost anywhere.
const SHORTEST_FRAGMENT = 6;

/** Finds a quote in a file, nearest to the stated lines. `preferred` settles a tie. */
export function findQuote(
  fileLines: string[],
  quote: string,
  stated: LineRange,
  preferred: (range: LineRange) => boolean,
): QuoteMatch | undefined {
  const lines = fileLines.map((text, index) => ({ number: index + 1, text: squeeze(text) })).filter(({ text }) => text);
  const readings = readingsOf(quote);
  const statedLength = stated.last - stated.first + 1;
  const strategies: [whole: boolean, (quoted: string[]) => LineRange[]][] = [
    [true, (quoted) => runs(lines, quoted, (line, wanted) => line === wanted)],
    [false, (quoted) => abbreviations(lines, quoted, statedLength)],
    [
      false,
      (quoted) =>
        quoted.join('').length < SHORTEST_FRAGMENT ? [] : runs(lines, quoted, (line, wanted) => line.includes(wanted)),
    ],
  ];
  const distanceOf = ({ first }: LineRange): number => Math.abs(first - stated.first);
  let distant: QuoteMatch | undefined;
  for (const [whole, search] of strategies) {
    for (const reading of readings) {
      const ranges = search(reading.filter(Boolean)).map((range) =>
        withBlankEdges(range, reading, fileLines, statedLength),
      );
      const nearest = maxBy(ranges, (range) => Number(preferred(range)) / 2 - distanceOf(range));
      // A looser match wins over a stricter one only by standing on the very line, with the stricter one far away.
      if (nearest && distanceOf(nearest) <= (distant ? 0 : NEARBY_LINES)) return { ...nearest, whole };
      if (nearest) distant ??= { ...nearest, whole };
    }
  }
  return distant;
}

/** The quote as given, then without what a model may have copied from the diff. */
function readingsOf(quote: string): string[][] {
  const given = quote.split(/\r?\n/);
  const unfenced = quote
    .replace(/^\s*```[^\n]*\n|\n```\s*$/g, '')
    .replace(/^`([^`]+)`$/, '$1')
    .split(/\r?\n/);
  const unnumbered = unfenced.map((line) => line.replace(LINE_NUMBER, ''));
  const unmarked = (lines: string[], without?: string): string[] =>
    lines
      .filter((line) => !without || !line.trimStart().startsWith(without))
      .map((line) => line.replace(/^\s*[+-]/, ''));
  return [
    given,
    ...[unfenced, unnumbered].flatMap((lines) => [lines, unmarked(lines), unmarked(lines, '-'), unmarked(lines, '+')]),
  ]
    .map((lines) => lines.map(squeeze))
    .filter(
      (lines, index, all) =>
        lines.some(Boolean) && all.findIndex((other) => other.join('\n') === lines.join('\n')) === index,
    );
}

function runs(lines: Line[], quoted: string[], same: (line: string, wanted: string) => boolean): LineRange[] {
  return lines.flatMap(({ number }, start) => {
    const last = lines[start + quoted.length - 1];
    const matches = last && quoted.every((wanted, offset) => same(lines[start + offset]?.text ?? '', wanted));
    return matches ? [{ first: number, last: last.number }] : [];
  });
}

/** Ranges that hold the quoted lines in order, with others left out between the first and the last. */
function abbreviations(lines: Line[], quoted: string[], statedLength: number): LineRange[] {
  const [opening, ...rest] = quoted.filter((line) => !ELLIPSIS.test(line));
  const closing = rest.pop();
  const marked = quoted.some((line) => ELLIPSIS.test(line));
  const reach = Math.min(marked ? Infinity : statedLength + 2, MAX_ABBREVIATED_LINES);
  return lines.flatMap(({ number: first, text }, start) => {
    if (text !== opening) return [];
    if (closing === undefined) return [{ first, last: first }];
    const ends: number[] = [];
    let matched = 0;
    for (const line of lines.slice(start + 1, start + reach)) {
      if (line.text === rest[matched]) matched++;
      else if (matched === rest.length && line.text === closing) ends.push(line.number);
    }
    const last = maxBy(ends, (end) => -Math.abs(end - first + 1 - statedLength));
    return last === undefined ? [] : [{ first, last }];
  });
}

/** Takes in the blank lines at the quote's edges, as far as the file and the stated length have them too. */
function withBlankEdges(
  { first, last }: LineRange,
  reading: string[],
  fileLines: string[],
  statedLength: number,
): LineRange {
  const fits = (number: number): boolean => last - first + 1 < statedLength && fileLines[number - 1]?.trim() === '';
  for (let index = 0; reading[index] === '' && fits(first - 1); index++) first--;
  for (let index = -1; reading.at(index) === '' && fits(last + 1); index--) last++;
  return { first, last };
}
