import type { ReportedFile } from '../generated/report.js';
import { type Change, type DiffLine, linesOf } from '../git/diff.js';
import { sum } from '../support/lists.js';
import { digest } from '../support/text.js';
import { type Covered, unfold } from './coverage.js';
import { numberedLine } from './diff-text.js';
import type { LoadedChange } from './load.js';
import { relatedGroups } from './order.js';

/** What one model run sees of one file: its whole diff, or a part of a huge one. */
export interface Piece {
  change: Change;
  hunks: DiffLine[][];
  chars: number;
  digest: string;
}

export type Batch = Piece[];

export interface PlannedFile extends Covered {
  deleted: boolean;
  /** What is left to review of it. Nothing, if it is unchanged. */
  pieces: Piece[];
  /** The digests of its pieces that an earlier run reviewed. */
  piecesDone: string[];
}

export interface Plan {
  files: PlannedFile[];
  /** The files in scope that this run was not asked about. What was reviewed of them still counts. */
  unselected: PlannedFile[];
  excluded: ReportedFile[];
  batches: Batch[];
  /** The digests that earlier runs reviewed. */
  covered: Set<string>;
}

// About 15K tokens of diff: little enough for every line to get attention.
const BATCH_CHARS = 56_000;
const BATCH_FILES = 40;

/** Decides what is left to review, and in which batches. `again` names the files whose earlier review does not count. */
export function makePlan(
  {
    scope: { included, excluded },
    digestOf,
    selection: { hasFile: selected },
  }: Pick<LoadedChange, 'scope' | 'digestOf' | 'selection'>,
  basisOf: (path: string) => string,
  reviewed: string[],
  again: (path: string) => boolean,
): Plan {
  const inScope = included.map((change) => ({
    change,
    path: change.path,
    digest: digest(basisOf(change.path), digestOf(change.path)),
  }));
  const covered = unfold(inScope, reviewed);
  const planned = inScope.map(({ change, ...file }): PlannedFile => {
    const isDone = (item: { digest: string }): boolean =>
      !(selected(file.path) && again(file.path)) && covered.has(item.digest);
    const pieces = isDone(file) ? [] : split(change, file.digest);
    return {
      ...file,
      deleted: change.status === 'deleted',
      pieces: pieces.filter((piece) => !isDone(piece)),
      piecesDone: pieces.filter(isDone).map((piece) => piece.digest),
    };
  });
  const files = planned.filter(({ path }) => selected(path));
  const groups = relatedGroups(files.filter(({ pieces }) => pieces.length > 0));
  return {
    files,
    unselected: planned.filter(({ path }) => !selected(path)),
    excluded: excluded.filter(({ path }) => selected(path)),
    covered,
    batches: pack(groups.map((group) => group.flatMap(({ pieces }) => pieces))),
  };
}

function split(change: Change, fileDigest: string): Piece[] {
  const parts: Pick<Piece, 'hunks' | 'chars'>[] = [];
  let part: Pick<Piece, 'hunks' | 'chars'> = { hunks: [], chars: 0 };
  for (const hunk of change.hunks) {
    let lines: DiffLine[] | undefined;
    for (const line of linesOf(hunk)) {
      const chars = numberedLine(line).length + 1;
      // Once a part is nearly full, it ends between hunks, or at a blank line, rather than inside a function.
      const room = !lines || line.text.trim() === '' ? BATCH_CHARS * 0.85 : BATCH_CHARS;
      if (part.chars > 0 && part.chars + chars > room) {
        parts.push(part);
        [part, lines] = [{ hunks: [], chars: 0 }, undefined];
      }
      if (!lines) part.hunks.push((lines = []));
      lines.push(line);
      part.chars += chars;
    }
  }
  return [...parts, part].map(({ hunks, chars }, index) => {
    const bounds = parts.length > 0 ? hunks.flat().map(({ mark, text }) => mark + text) : [];
    return { change, hunks, chars: chars + change.path.length, digest: digest(fileDigest, index, bounds) };
  });
}

/** Fills batches in order. A group that would fit in one batch is not cut to fill another. */
function pack(groups: Piece[][]): Batch[] {
  const fits = (pieces: Piece[]): boolean =>
    pieces.length <= BATCH_FILES && sum(pieces, ({ chars }) => chars) <= BATCH_CHARS;
  const batches: Batch[] = [];
  for (const unit of groups.flatMap((group) => (fits(group) ? [group] : group.map((piece) => [piece])))) {
    const last = batches.at(-1);
    if (last && fits([...last, ...unit])) last.push(...unit);
    else batches.push([...unit]);
  }
  return batches;
}
