import type { ReportedFile } from '../generated/report.js';
import { type Change, type DiffLine, linesOf } from '../repo/diff.js';
import { SUBMODULE_MODE } from '../repo/snapshot.js';
import { digest } from '../support/text.js';
import { changeDigest, type Covered, unfold } from './coverage.js';

/** What one model run sees of one file: its whole diff, or a part of a huge one. */
export interface Piece {
  change: Change;
  hunks: DiffLine[][];
  digest: string;
}

export type Batch = Piece[];

export interface PlannedFile extends Covered {
  /** What is left to review of it. Nothing, if it is unchanged. */
  pieces: Piece[];
  /** The digests of its pieces that an earlier run reviewed. */
  piecesDone: string[];
}

export interface Plan {
  files: PlannedFile[];
  excluded: ReportedFile[];
  batches: Batch[];
  /** The digests that earlier runs reviewed. */
  covered: Set<string>;
}

export function makePlan(
  changes: Change[],
  basisOf: (path: string) => string,
  reviewed: string[],
  full: boolean,
): Plan {
  const reasonOf = (change: Change): string | undefined =>
    change.opaque ?? (change.mode === SUBMODULE_MODE ? 'submodule' : undefined);
  const excluded = changes.flatMap((change): ReportedFile[] => {
    const reason = reasonOf(change);
    return reason ? [{ path: change.path, state: 'skipped', reason }] : [];
  });
  const inScope = changes
    .filter((change) => !reasonOf(change))
    .map((change) => ({ change, path: change.path, digest: digest(basisOf(change.path), changeDigest(change)) }));
  const covered = unfold(inScope, reviewed);
  const files = inScope.map(({ change, ...file }) => ({
    ...file,
    piecesDone: [],
    pieces:
      !full && covered.has(file.digest) ? [] : [{ change, hunks: change.hunks.map(linesOf), digest: file.digest }],
  }));
  const pieces = files.flatMap((file) => file.pieces);
  return { files, excluded, batches: pieces.length > 0 ? [pieces] : [], covered };
}
