import { isCellChange } from '../change/notebook.js';
import type { Batch, Piece } from '../change/plan.js';
import type { Snapshot } from '../git/snapshot.js';
import { takeWithin } from '../support/lists.js';
import { splitLines } from '../support/text.js';
import { parserFor } from '../syntax/parse.js';
import type { Allowance } from './allowance.js';
import { Files, type Source } from './files.js';
import { type Excerpt, findRelated, type Related } from './related.js';
import { type Context, Selection } from './selection.js';
import { bestFirst } from './uses.js';
import { lengthOf, surroundingsOf } from './widen.js';

// At most about 23K tokens of code.
const CONTEXT_CHARS = 76_000;
const SURROUNDINGS_CHARS = 68_000;
const RELATED_CHARS = 14_000;
const CALLERS_SHARE = 0.25;
// A new file is whole in its diff and gains only definitions, yet parsing thousands was most of a job's CPU time.
const STUDIED_NEW_CHARS = 300_000;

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
  allowance: Allowance,
): Promise<(batch: Batch) => Context> {
  const all = batches
    .flat()
    .filter(({ change, hunks }) => change.status !== 'deleted' && !isCellChange(change) && hunks.length > 0);
  const isNew = ({ change }: Piece): boolean => change.status === 'added';
  const pieces = [
    ...all.filter((piece) => !isNew(piece)),
    ...takeWithin(all.filter(isNew), STUDIED_NEW_CHARS, ({ chars }) => chars),
  ];
  const known = pieces.length > 0 ? await study(pieces, head, wanted, allowance) : new Map<Piece, Known>();
  return (batch) =>
    choose(
      batch,
      batch.flatMap((piece) => known.get(piece) ?? []),
    );
}

async function study(
  pieces: Piece[],
  head: Snapshot,
  wanted: (path: string) => boolean,
  allowance: Allowance,
): Promise<Map<Piece, Known>> {
  const changed = new Set(pieces.map(({ change }) => change.path));
  const files = new Files(head, await head.entries(), (path) => changed.has(path) || wanted(path), allowance);
  const read = await Promise.all(
    pieces.map(async (piece) => {
      const { path } = piece.change;
      // The grammar loads while git reads.
      const [text, source] = await Promise.all([files.text(path), files.source(path), parserFor(path)]);
      const around = await allowance.spend(() => surroundingsOf(piece, source));
      return { piece, text, source, near: [], far: [], ...around };
    }),
  );
  const sources = new Map(read.flatMap(({ piece, source }): [Piece, Source][] => (source ? [[piece, source]] : [])));
  const related = await findRelated(sources, files, head);
  return new Map(
    read.map(({ piece, text, source, near, far }) => {
      const lines = source?.lines ?? (far.length > 0 ? splitLines(text ?? '') : []);
      return [piece, { piece, lines, near, far, ...related.get(piece) }];
    }),
  );
}

function choose(batch: Batch, known: Known[]): Context {
  const selection = new Selection(batch);
  const widen = (kind: 'near' | 'far', limit: number): void => {
    // The shortest come first, so that most functions are whole.
    const ranges = known.flatMap((each) => each[kind].map((range) => ({ ...each, range })));
    for (const { piece, lines, range } of ranges.sort((a, b) => lengthOf(a.range) - lengthOf(b.range))) {
      selection.widen(piece, lines, range, limit);
    }
  };
  const ranked = (kind: keyof Related): Excerpt[] => bestFirst(known.flatMap((each) => each[kind] ?? []));
  const [definitions, callers] = [ranked('definitions'), ranked('callers')];
  widen('near', SURROUNDINGS_CHARS);
  widen('far', SURROUNDINGS_CHARS);
  const limit = Math.min(CONTEXT_CHARS, selection.chars + RELATED_CHARS);
  selection.quote(definitions, limit - (limit - selection.chars) * CALLERS_SHARE);
  selection.quote(callers, limit);
  selection.quote(definitions, limit);
  return selection.context();
}
