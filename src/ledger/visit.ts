import type { Ledger } from './ledger.js';

/** One run's look at one commit. */
export interface Visit {
  head: string;
  /** Orders the commits of a pull request: a later commit has a higher stamp. */
  at: number;
  /** The digest of the changes in scope. */
  diffDigest: string;
}

/** The stamp for a visit. Runs on one commit share theirs, and a commit that is no longer the head comes last. */
export function stampFor({ review }: Ledger, head: string, isNewest: boolean, now: number): number {
  if (review?.value.head === head) return review.at;
  return isNewest ? Math.max(now, (review?.at ?? 0) + 1) : 0;
}

/** The ledger already describes a later commit than the visit's. `newest` is the head of the pull request. */
export function isSuperseded({ review }: Ledger, { head, at }: Pick<Visit, 'head' | 'at'>, newest: string): boolean {
  if (head === newest || !review || review.value.head === head) return false;
  return review.value.head === newest || review.at >= at;
}
