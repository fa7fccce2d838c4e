import { compareText, lastOfEach } from '../support/lists.js';
import type { Ledger, Override } from './ledger.js';

/** What a review and an override are about: a head on a base branch. The branch is null where it is not known. */
export interface PullVersion {
  head: string;
  baseBranch: string | null;
}

/** What a run saw of a version: that it was the pull request's newest, or how its whole review ended. */
export interface VersionRecord extends PullVersion {
  state: 'newest' | 'passed' | 'blocked';
  /** By the forge's clock, which also dates the comments. */
  at: number;
}

const MAX_RECORDS = 40;

export const sameBase = (a: PullVersion, b: PullVersion): boolean =>
  a.baseBranch === null || b.baseBranch === null || a.baseBranch === b.baseBranch;

export const sameVersion = (a: PullVersion, b: PullVersion): boolean => a.head === b.head && sameBase(a, b);

export const overrideKey = ({ head, baseBranch }: PullVersion): string => `${head} ${baseBranch ?? ''}`;

export const commitOfOverride = (key: string): string => key.replace(/ .*/s, '');

/** An override that an earlier release stored has no base. It counts for any, until a run has given it one. */
export function baselessOverride({ overrides }: Ledger, head: string): Override | undefined {
  return Object.keys(overrides).some((key) => key.startsWith(`${head} `)) ? undefined : overrides[head];
}

export const overrideFor = (ledger: Ledger, version: PullVersion): Override | undefined =>
  ledger.overrides[overrideKey(version)] ?? baselessOverride(ledger, version.head);

/** Oldest first. An earlier release kept no records, but its review tells of one version that was the newest. */
export function recordsOf({ versions, review }: Ledger): VersionRecord[] {
  if (versions.length > 0 || !review?.at) return versions;
  const { head, baseBranch } = review.value;
  return [{ head, baseBranch, state: 'newest', at: review.at }];
}

export const newestRecords = (ledger: Ledger): VersionRecord[] =>
  recordsOf(ledger).filter(({ state }) => state === 'newest');

/** How the whole review of a version ended, if it had one. */
export const outcomeOfVersion = (ledger: Ledger, version: PullVersion): VersionRecord['state'] | undefined =>
  ledger.versions.findLast((record) => record.state !== 'newest' && sameVersion(record, version))?.state;

export function isRecordedAsNewest(ledger: Ledger, version: PullVersion): boolean {
  const last = newestRecords(ledger).at(-1);
  return last !== undefined && sameVersion(last, version);
}

/** A record that tells nothing new is left out, so that a repeated run has nothing to save. */
export function withRecord(ledger: Ledger, record: VersionRecord): VersionRecord[] {
  const earlier = recordsOf(ledger);
  const isKnown =
    record.state === 'newest' ? isRecordedAsNewest(ledger, record) : outcomeOfVersion(ledger, record) === record.state;
  // The forge's clock counts whole seconds, and the order must survive a merge.
  return isKnown
    ? earlier
    : allRecords(earlier, [{ ...record, at: Math.max(record.at, (earlier.at(-1)?.at ?? 0) + 1) }]);
}

export function allRecords(a: VersionRecord[], b: VersionRecord[]): VersionRecord[] {
  const keyOf = (record: VersionRecord): string => `${record.at} ${record.state} ${overrideKey(record)}`;
  const sorted = [...a, ...b].sort((x, y) => x.at - y.at || compareText(keyOf(x), keyOf(y)));
  return lastOfEach(sorted, keyOf).slice(-MAX_RECORDS);
}
