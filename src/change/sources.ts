import type { Side } from '../generated/findings.js';
import type { LineRange } from '../generated/report.js';
import { type Change, linesOf } from '../git/diff.js';
import { isUtf16 } from '../git/encodings.js';
import { cleanPath } from '../git/paths.js';
import type { Snapshot } from '../git/snapshot.js';
import { MAX_FILE_BYTES } from '../git/tree.js';
import { linesAt, type Place } from '../ledger/finding.js';
import { splitLines } from '../support/text.js';
import { anchorIn } from './anchor.js';
import { reviewedLines } from './cells.js';
import { isCellChange } from './notebook.js';

/** The diff with the text of some of its files, so that checking needs no further reads. */
export interface Sources {
  changes: Map<string, Change>;
  commits: Record<Side, string>;
  /** A file's lines on one side, by its path at the head. */
  lines(path: string, side: Side): string[] | undefined;
  /** Of such a file, only the lines in the diff are known. */
  isTooLarge(path: string): boolean;
  /** The path at the head of a file as a model or an earlier run named it. */
  resolve: (path: string) => string | undefined;
}

export async function loadSources(
  changeList: Change[],
  base: Snapshot,
  head: Snapshot,
  paths: string[],
): Promise<Sources> {
  const changes = new Map(changeList.map((change) => [change.path, change]));
  const renamed = new Map(changeList.map((change) => [change.oldPath, change.path]));
  const entries = await head.entries();
  const resolve = (path: string): string | undefined => {
    const clean = cleanPath(path);
    const spellings = [path, clean, clean.replace(/^[ab]\//, ''), clean.replace(/^["`]|["`]$/g, '')];
    return spellings.map((name) => (changes.has(name) || entries.has(name) ? name : renamed.get(name))).find(Boolean);
  };
  const files = paths.flatMap((path) => resolve(path) ?? []);
  const [newTexts, oldTexts] = await Promise.all([
    head.read(files),
    base.read(files.flatMap((path) => changes.get(path)?.oldPath ?? [])),
  ]);
  return {
    changes,
    commits: { old: base.sha, new: head.sha },
    resolve,
    isTooLarge(path) {
      const size = entries.get(path)?.size ?? 0;
      return size > MAX_FILE_BYTES && size < Infinity;
    },
    lines(path, side) {
      const text = side === 'new' ? newTexts.get(path) : oldTexts.get(changes.get(path)?.oldPath ?? '');
      if (text === undefined) return linesInDiff(changes.get(path), side);
      // A change that breaks a notebook is shown as JSON on both sides.
      return side === 'old' && !isCellChange(changes.get(path)) ? splitLines(text) : reviewedLines(path, text);
    },
  };
}

/** The lines of one side that the diff shows, at their numbers, with all others blank. */
function linesInDiff(change: Change | undefined, side: Side): string[] | undefined {
  const shown = (change?.hunks ?? []).flatMap(linesOf).filter(({ mark }) => mark !== (side === 'new' ? '-' : '+'));
  const lines = Array<string>(shown.at(-1)?.[side] ?? 0).fill('');
  for (const line of shown) lines[line[side] - 1] = line.text;
  return shown.length > 0 ? lines : undefined;
}

/** These lines of a file as a place in the commit of their side. */
export function placeOf(
  { changes, commits }: Sources,
  { file, side, lines }: Pick<Place, 'file' | 'side' | 'lines'>,
  range: LineRange,
): Place {
  const change = changes.get(file);
  return {
    file,
    side,
    ...linesAt(range),
    commit: commits[side],
    pathAtCommit: side === 'old' ? (change?.oldPath ?? file) : file,
    lines,
    // GitHub shows no lines of UTF-16 to comment on.
    anchor: lines === 'intact' && !isUtf16(change?.encoding) ? anchorIn(change, side, range) : null,
  };
}
