import type { Batch, Piece } from '../change/plan.js';
import type { Snapshot } from '../repo/snapshot.js';
import { sum } from '../support/lists.js';
import { splitLines } from '../support/text.js';
import { parserFor } from '../syntax/parse.js';
import { Files, type Source } from './files.js';
import { type Excerpt, findRelated, type Related } from './related.js';
import { type Context, Selection } from './selection.js';
import { surroundingsOf } from './widen.js';

// About 16K tokens of code.
const CONTEXT_CHARS = 52_000;
const SURROUNDINGS_CHARS = 36_000;
const CALLERS_CHARS = 6000;

interface Known extends Partial<Related>, ReturnType<typeof surroundingsOf> {
  piece: Piece;
  lines: string[];
}

/**
 * Chooses, with no model call, the code that a batch's reviewer would otherwise spend turns looking for.
 * `wanted` tells which other files may be quoted.
 */
export async function prepareContext(
  batches: Batch[],
  head: Snapshot,
  wanted: (path: string) => boolean,
): Promise<(batch: Batch) => Context> {
  const pieces = batches.flat().filter(({ change, hunks }) => change.status !== 'deleted' && hunks.length > 0);
  const known = pieces.length > 0 ? await study(pieces, head, wanted) : new Map<Piece, Known>();
  return (batch) =>
    choose(
      batch,
      batch.flatMap((piece) => known.get(piece) ?? []),
    );
}

async function study(pieces: Piece[], head: Snapshot, wanted: (path: string) => boolean): Promise<Map<Piece, Known>> {
  const changed = new Set(pieces.map(({ change }) => change.path));
  const files = new Files(head, await head.entries(), (path) => changed.has(path) || wanted(path));
  try {
    const read = await Promise.all(
      pieces.map(async (piece) => {
        const { path } = piece.change;
        // The grammar loads while git reads.
        const [text, source] = await Promise.all([files.text(path), files.source(path), parserFor(path)]);
        return { piece, source, lines: source?.lines ?? splitLines(text ?? '') };
      }),
    );
    const sources = new Map(read.flatMap(({ piece, source }): [Piece, Source][] => (source ? [[piece, source]] : [])));
    const related = await findRelated(sources, files, head);
    return new Map(
      read.map(({ piece, source, lines }) => [
        piece,
        { piece, lines, ...surroundingsOf(piece, source), ...related.get(piece) },
      ]),
    );
  } finally {
    files.close();
  }
}

function choose(batch: Batch, known: Known[]): Context {
  const selection = new Selection(batch);
  const widen = (kind: 'near' | 'far', limit: number): void => {
    // Every file's first change comes before any file's second.
    const ranges = known.flatMap((each) => each[kind].map((range, order) => ({ ...each, range, order })));
    for (const { piece, lines, range } of ranges.sort((a, b) => a.order - b.order)) {
      selection.widen(piece, lines, range, limit);
    }
  };
  const ranked = (kind: keyof Related): Excerpt[] =>
    known.flatMap((each) => each[kind] ?? []).sort((a, b) => b.score - a.score);
  const [definitions, callers] = [ranked('definitions'), ranked('callers')];
  widen('near', SURROUNDINGS_CHARS);
  widen('far', SURROUNDINGS_CHARS);
  // A small change needs no more than a few times its own size.
  const limit = Math.min(CONTEXT_CHARS, selection.chars + 12_000 + sum(batch, ({ chars }) => chars) / 2);
  selection.quote(definitions, limit - CALLERS_CHARS);
  selection.quote(callers, limit);
  selection.quote(definitions, limit);
  return selection.context();
}
