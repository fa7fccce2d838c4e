import type { Piece } from '../change/plan.js';
import { groupBy } from '../support/lists.js';
import type { Files, Source } from './files.js';
import { type Reference, referencesIn, within } from './references.js';

// More than these could never fit in the context.
const MAX_USES = 300;

export const bestFirst = <Item extends { score: number }>(items: Item[]): Item[] =>
  items.sort((a, b) => b.score - a.score);

/** The names on added lines come first, and calls before other uses. On removed and unchanged lines, only calls count. */
export async function usesOf(
  piece: Piece,
  source: Source,
  files: Files,
): Promise<{ reference: Reference; score: number }[]> {
  const present = piece.hunks.flatMap((hunk) => {
    const added = new Set(hunk.filter(({ mark }) => mark === '+').map((line) => line.new));
    return within(source.references, { first: hunk[0]?.new ?? 1, last: hunk.at(-1)?.new ?? 1 })
      .map((reference) => ({ reference, score: (added.has(reference.line) ? 2 : 0) + (reference.isCall ? 1 : 0) }))
      .filter(({ score }) => score > 0);
  });
  const removed = (await removedCalls(piece, files)).map((reference) => ({ reference, score: 1.5 }));
  const alike = groupBy(
    bestFirst([...present, ...removed]),
    ({ reference }) => `${reference.qualifier ?? ''} ${reference.name}`,
  );
  return [...alike.values()].flatMap((group) => group.slice(0, 1)).slice(0, MAX_USES);
}

/** The parser finds calls in a fragment too. Each is given the line of the head at which it stood. */
async function removedCalls({ change, hunks }: Piece, files: Files): Promise<Reference[]> {
  const lines = hunks.flat().filter(({ mark, text }) => mark === '-' && text.includes('('));
  const fragment = lines.map(({ text }) => text).join('\n');
  if (fragment === '') return [];
  const references = (await files.parse(change.path, fragment, (root) => referencesIn(root, fragment))) ?? [];
  return references.filter(({ isCall }) => isCall).map((call) => ({ ...call, line: lines[call.line - 1]?.new ?? 1 }));
}
