import type { Piece } from '../change/plan.js';
import type { LineRange } from '../generated/report.js';
import type { DiffLine } from '../git/diff.js';
import { unique } from '../support/lists.js';
import type { Block } from './blocks.js';
import type { Source } from './files.js';

const WHOLE_FUNCTION_LINES = 300;
const WHOLE_OUTER_LINES = 200;
const WHOLE_FAR_LINES = 100;
const WHOLE_OTHER_LINES = 60;
const LINES_AROUND_IN_FUNCTION = 25;
const LINES_AROUND_UNPARSED = 10;

export const lengthOf = ({ first, last }: LineRange): number => last - first + 1;

export const numbersIn = (range: LineRange): number[] =>
  Array.from({ length: lengthOf(range) }, (_, offset) => range.first + offset);

export const changedLines = ({ hunks }: Piece): DiffLine[] => hunks.flat().filter(({ mark }) => mark !== ' ');

/** Outermost first. A removed line has the number of the next one, and is no part of a block that starts there. */
export function blocksAround(source: Source, { mark, new: line }: DiffLine): Block[] {
  return (source.blocksAt[line] ?? []).filter((block) => mark !== '-' || block.first < line);
}

/** The lines that a reader needs around a piece's changes: `near` first, and `far` if there is room. */
export function surroundingsOf(piece: Piece, source: Source | undefined): { near: LineRange[]; far: LineRange[] } {
  const [near, far]: [LineRange[], LineRange[]] = [[], []];
  const signed = new Set<Block>();
  // All of a new file is in its diff.
  for (const line of piece.change.status === 'added' ? [] : changedLines(piece)) {
    const within = (distance: number, bounds = { first: 1, last: Infinity }): LineRange => ({
      first: Math.max(bounds.first, line.new - distance),
      last: Math.min(bounds.last, line.new + distance),
    });
    const blocks = source ? blocksAround(source, line) : [];
    const functions = blocks.filter(({ kind }) => kind === 'function');
    const named = functions.findLast(({ name }) => name !== undefined);
    const small = blocks.find((block) => lengthOf(block) <= WHOLE_OTHER_LINES);
    const outer = functions.find((block) => lengthOf(block) <= WHOLE_OUTER_LINES);
    const own = named && lengthOf(named) <= WHOLE_FUNCTION_LINES ? named : undefined;
    const whole = own ?? (named ? outer : (small ?? outer));
    if (whole) near.push(whole);
    else if (functions.length > 0) near.push(within(LINES_AROUND_IN_FUNCTION, functions.at(-1)));
    else if (!source || source.hasError) far.push(within(LINES_AROUND_UNPARSED));
    if (named && outer && lengthOf(outer) <= WHOLE_FAR_LINES) far.push(outer);
    for (const block of blocks) {
      if (!signed.has(block)) far.push({ first: block.first, last: block.signatureEnd });
      signed.add(block);
    }
  }
  return { near: unique(near), far: unique(far) };
}

/** The lines of the head that any piece of this file's diff shows. They must not be shown as unchanged by another. */
export const linesInDiff = ({ change }: Piece): number[] =>
  change.hunks.flatMap(({ newStart, newLines }) => numbersIn({ first: newStart, last: newStart + newLines - 1 }));

/** A piece's hunks with more unchanged lines, joined where they meet. */
export function widened({ hunks }: Piece, extra: Map<number, string>): DiffLine[][] {
  if (extra.size === 0) return hunks;
  const own = hunks.flat();
  const all = [...own, ...[...extra].map(([number, text]) => ({ text, new: number }))].sort((a, b) => a.new - b.new);
  const result: DiffLine[][] = [];
  let next = { old: (own[0]?.old ?? 0) - (own[0]?.new ?? 0), new: 0 };
  for (const item of all) {
    const line: DiffLine = { mark: ' ', old: next.old + item.new - next.new, ...item };
    if (line.new !== next.new || result.length === 0) result.push([]);
    result.at(-1)?.push(line);
    next = { old: line.old + Number(line.mark !== '+'), new: line.new + Number(line.mark !== '-') };
  }
  return result;
}
