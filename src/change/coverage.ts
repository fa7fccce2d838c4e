import { posix } from 'node:path';
import type { Change } from '../git/diff.js';
import type { Snapshot } from '../git/snapshot.js';
import { compareText, groupBy, unique } from '../support/lists.js';
import { digest } from '../support/text.js';
import { reviewedLines } from './cells.js';
import { enclosingKeys } from './enclosing.js';

/** A file in scope, with the digest of its change and of how it is reviewed. */
export interface Covered {
  path: string;
  digest: string;
}

// About a quarter of a comment's body.
const MAX_DIGESTS = 1500;

/** The digest of each change, by its path. Of those that are to be reviewed, the old text tells where each edit lies. */
export async function changeDigests(
  changes: Change[],
  reviewed: Change[],
  base: Snapshot,
): Promise<Map<string, string>> {
  const edited = reviewed.filter(({ status, hunks }) => status !== 'deleted' && hunks.length > 0);
  const texts = await base.read(edited.map(({ oldPath }) => oldPath));
  return new Map(changes.map((change) => [change.path, changeDigest(change, texts.get(change.oldPath))]));
}

/**
 * What changed, whatever the line numbers. The lines around an edit and the function that holds it count, because the
 * same edit in another place is another change. Without the old text, only its line number can tell its place.
 */
export function changeDigest(change: Change, oldText: string | undefined): string {
  const { path, oldPath, oldMode, mode, oldOid, oid, opaque, hunks } = change;
  const enclosing = oldText === undefined ? undefined : enclosingKeys(reviewedLines(oldPath, oldText));
  const edits = hunks.map(({ lines, oldStart, oldLines }) => {
    return [lines, enclosing ? unique(enclosing.slice(oldStart - 1, oldStart - 1 + oldLines)) : oldStart];
  });
  return digest(path, oldPath, oldMode, mode, opaque ? [oldOid, oid] : edits);
}

/** The digests of the files that are covered by what was stored, alone or as a group. */
export function unfold(files: Covered[], stored: string[]): Set<string> {
  const known = new Set(stored);
  const covered = groupings(files).flatMap((groups) => groups.filter((group) => known.has(groupDigest(group))));
  return new Set([...stored, ...covered.flat().map((file) => file.digest)]);
}

/** The digests to store for the reviewed files: one a file while they fit, and then one for neighbours. */
export function fold(files: Covered[], reviewed: Set<string>): string[] {
  const alone = (group: Covered[]): string[] => group.map((file) => file.digest).filter((each) => reviewed.has(each));
  let digests = alone(files);
  for (const groups of groupings(files)) {
    if (digests.length <= MAX_DIGESTS) break;
    digests = groups.flatMap((group) => (alone(group).length === group.length ? [groupDigest(group)] : alone(group)));
  }
  return digests.slice(0, MAX_DIGESTS);
}

const groupDigest = (group: Covered[]): string => digest(group.map((file) => file.digest));

/** From fine to coarse: runs of files within a directory, then runs across directories. */
function groupings(files: Covered[]): Covered[][][] {
  const sorted = files.toSorted((a, b) => compareText(a.path, b.path));
  const directories = [...groupBy(sorted, ({ path }) => posix.dirname(path)).values()];
  return [directories.flatMap((group) => runs(group, 16)), runs(sorted, 16)];
}

/** A run ends where a path's digest says so, so adding or removing a file disturbs only its own run. */
function runs(files: Covered[], averageLength: number): Covered[][] {
  let run = 0;
  return [
    ...groupBy(files, ({ path }) =>
      parseInt(digest(path).slice(0, 4), 16) % averageLength === 0 ? run++ : run,
    ).values(),
  ];
}
