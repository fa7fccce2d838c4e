import type { Batch, Piece } from '../change/plan.js';
import type { LineRange } from '../generated/report.js';
import { sum, unique } from '../support/lists.js';
import { clip, printable } from '../support/text.js';
import { remembered } from './files.js';
import type { Excerpt } from './related.js';
import { linesInDiff, numbersIn, widened } from './widen.js';

export interface Context {
  /** The batch, with the code around its changes as unchanged lines of its hunks. */
  pieces: Piece[];
  /** Definitions and callers. */
  related: string;
}

type Lines = Map<number, string>;

const MAX_LINE_CHARS = 300;
const NUMBER_CHARS = 6;

/** The lines that were chosen for a batch. None is shown twice. */
export class Selection {
  chars = 0;
  private readonly taken = new Map<string, Set<number>>();
  private readonly around = new Map<Piece, Lines>();
  private readonly quoted = new Map<string, Lines>();

  constructor(private readonly batch: Batch) {
    for (const piece of batch) this.taken.set(piece.change.path, new Set(linesInDiff(piece)));
  }

  widen(piece: Piece, lines: string[], range: LineRange, limit: number): void {
    const chosen = this.around.get(piece) ?? new Map<number, string>();
    for (const [number, text] of this.take(piece.change.path, lines, [range], limit)) chosen.set(number, text);
    this.around.set(piece, chosen);
  }

  quote(excerpts: Excerpt[], limit: number): void {
    for (const { source, ranges } of excerpts) {
      for (const [number, text] of this.take(source.path, source.lines, ranges, limit)) {
        remembered(this.quoted, source.path, (): Lines => new Map()).set(number, text);
      }
    }
  }

  context(): Context {
    const files = [...this.quoted].map(([path, chosen]) => {
      const lines = [...chosen]
        .sort(([a], [b]) => a - b)
        .map(([number, text], order) => `${order > 0 && !chosen.has(number - 1) ? '⋮\n' : ''}${number}  ${text}`);
      return `### ${printable(path)}\n${lines.join('\n')}`;
    });
    return {
      pieces: this.batch.map((piece) => ({
        ...piece,
        hunks: widened(piece, this.around.get(piece) ?? new Map<number, string>()),
      })),
      related: files.join('\n\n'),
    };
  }

  /** The lines of these ranges that are not shown yet: all of them, or none if they do not fit. */
  private take(path: string, lines: string[], ranges: LineRange[], limit: number): [number, string][] {
    const taken = remembered(this.taken, path, () => new Set<number>());
    const fresh = unique(ranges.flatMap(numbersIn))
      .filter((number) => number <= lines.length && !taken.has(number))
      .map((number): [number, string] => [number, clip(lines[number - 1] ?? '', MAX_LINE_CHARS)]);
    const chars = sum(fresh, ([, text]) => text.length + NUMBER_CHARS) + (taken.size > 0 ? 0 : path.length);
    if (this.chars + chars > limit) return [];
    this.chars += chars;
    for (const [number] of fresh) taken.add(number);
    return fresh;
  }
}
