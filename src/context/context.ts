import type { Snapshot } from '../repo/snapshot.js';
import { sum } from '../support/lists.js';
import { clip, printable, splitLines } from '../support/text.js';
import type { Batch, Piece } from '../change/plan.js';
import { indexNames, type NameIndex, readCorpus } from './corpus.js';
import { type Needs, needsOf } from './needs.js';
import { callersFor, definitionsFor, type Excerpt } from './rank.js';
import { languageOf } from '../change/language.js';

// About 16K tokens of code.
const CONTEXT_CHARS = 52_000;
const MAX_LINE_CHARS = 300;

/**
 * Chooses, with no model call, the code that a batch's reviewer would otherwise spend turns looking for.
 * `wanted` tells which other files may be quoted.
 */
export async function prepareContext(
  batches: Batch[],
  head: Snapshot,
  wanted: (path: string) => boolean,
): Promise<(batch: Batch) => string> {
  const pieces = batches.flat();
  const corpus = await readCorpus(
    head,
    pieces.map(({ change }) => change.path),
    wanted,
  );
  const needs = new Map<Piece, Needs>();
  for (const piece of pieces) {
    const language = languageOf(piece.change.path);
    if (language) needs.set(piece, needsOf(piece, splitLines(corpus.get(piece.change.path) ?? ''), language));
  }
  const index = indexNames(corpus, [...needs.values()]);
  return (batch) =>
    contextOf(
      batch,
      batch.flatMap((piece) => needs.get(piece) ?? []),
      index,
      corpus,
    );
}

function contextOf(batch: Batch, needs: Needs[], index: NameIndex, corpus: Map<string, string>): string {
  const selection = new Selection(batch, corpus);
  const linesOf = (path: string): string[] => selection.linesOf(path);
  const bestFirst = (excerpts: Excerpt[]): Excerpt[] => excerpts.sort((a, b) => b.score - a.score);
  const kinds: [share: number, Excerpt[]][] = [
    // Every file's first change comes before any file's second.
    [
      0.3,
      bestFirst(
        needs.flatMap(({ path, surroundings }) =>
          surroundings.map((range, order) => ({ path, ranges: [range], score: -order })),
        ),
      ),
    ],
    [0.5, bestFirst(needs.flatMap((each) => definitionsFor(each, index, linesOf)))],
    [0.2, bestFirst(needs.flatMap((each) => callersFor(each, index, linesOf)))],
  ];
  // Each kind first gets its share, and then what the others left.
  for (const [share, excerpts] of kinds) selection.add(excerpts, selection.chars + share * CONTEXT_CHARS);
  for (const [, excerpts] of kinds) selection.add(excerpts, CONTEXT_CHARS);
  return selection.text();
}

/** Lines that were chosen. One that the diff shows, or that is chosen twice, is paid for once. */
class Selection {
  chars = 0;
  private readonly chosen = new Map<string, Set<number>>();
  private readonly inDiff = new Set<string>();
  private readonly files = new Map<string, string[]>();

  constructor(
    batch: Batch,
    private readonly corpus: Map<string, string>,
  ) {
    for (const { change, hunks } of batch) {
      for (const line of hunks.flat()) if (line.mark !== '-') this.inDiff.add(`${line.new} ${change.path}`);
    }
  }

  linesOf(path: string): string[] {
    const lines = this.files.get(path) ?? splitLines(this.corpus.get(path) ?? '');
    this.files.set(path, lines);
    return lines;
  }

  add(excerpts: Excerpt[], limit: number): void {
    for (const { path, ranges } of excerpts) {
      const chosen = this.chosen.get(path) ?? new Set();
      const numbers = ranges
        .flatMap(({ first, last }) => Array.from({ length: last - first + 1 }, (_, offset) => first + offset))
        .filter(
          (number) =>
            this.linesOf(path)[number - 1] !== undefined &&
            !chosen.has(number) &&
            !this.inDiff.has(`${number} ${path}`),
        );
      const chars =
        sum(numbers, (number) => this.numbered(path, number).length + 1) + (chosen.size > 0 ? 2 : path.length + 6);
      if (numbers.length === 0 || this.chars + chars > limit) continue;
      this.chars += chars;
      for (const number of numbers) chosen.add(number);
      this.chosen.set(path, chosen);
    }
  }

  text(): string {
    const files = [...this.chosen].map(([path, chosen]) => {
      const lines = [...chosen]
        .sort((a, b) => a - b)
        .map((number, order) => `${order > 0 && !chosen.has(number - 1) ? '⋮\n' : ''}${this.numbered(path, number)}`);
      return `### ${printable(path)}\n${lines.join('\n')}`;
    });
    return files.join('\n\n');
  }

  private numbered(path: string, number: number): string {
    return `${number}  ${clip(this.linesOf(path)[number - 1] ?? '', MAX_LINE_CHARS)}`;
  }
}
