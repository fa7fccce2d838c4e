import type { Ledger } from './ledger.js';
import { type PullVersion, sameVersion } from './versions.js';

/** One run's look at one commit. */
export interface Visit {
  head: string;
  /** Orders the commits of a pull request: a later commit has a higher stamp. */
  at: number;
  /** The digest of the changes in scope. */
  diffDigest: string;
}

/** The stamp for a visit. Runs on one version share theirs, and a version that is no longer the newest comes last. */
export function stampFor({ review }: Ledger, version: PullVersion, isNewest: boolean, now: number): number {
  if (review && sameVersion(review.value, version)) return review.at;
  return isNewest ? Math.max(now, (review?.at ?? 0) + 1) : 0;
}

/** The ledger already describes a later version than the one that was visited with the stamp `at`. */
export function isSuperseded({ review }: Ledger, visited: PullVersion, at: number, newest: PullVersion): boolean {
  if (sameVersion(visited, newest) || !review || sameVersion(review.value, visited)) return false;
  return sameVersion(review.value, newest) || review.at >= at;
}
