import { isDeepStrictEqual } from 'node:util';
import { afterClaims } from './claims.js';
import { afterDecision } from './decisions.js';
import type { LedgerEvent } from './events.js';
import { type Finding, mayReturn, type Version } from './finding.js';
import { afterJudgement } from './judgements.js';
import { byId, findingsOf, type Latest, type Ledger, type Review } from './ledger.js';
import { allOverrides, laterLease, union } from './merge.js';
import { overrideKey, sameVersion, withRecord } from './versions.js';

/** Makes every change to a ledger. An event that tells nothing new gives an equal ledger. */
export function apply(ledger: Ledger, event: LedgerEvent): Ledger {
  switch (event.kind) {
    case 'claimed':
      return withFindings(ledger, afterClaims(ledger.findings, event.answers, event.visit), 'verdicts', event.visit.at);
    case 'followed':
    case 'asked':
    case 'called open':
    case 'called fixed':
    case 'fix held':
    case 'tested':
    case 'test passed':
    case 'rejected':
      return changeOne(
        ledger,
        event.id,
        (finding) => afterJudgement(finding, event, event.visit),
        'verdicts',
        event.visit.at,
      );
    case 'dismissed':
    case 'reopened':
    case 'withdrawn':
    case 'resolved':
    case 'unresolved':
    case 'noted':
      return changeOne(ledger, event.id, (finding) => afterDecision(finding, event), 'decisions');
    case 'confirmed':
      return changeOne(ledger, event.id, (finding) => ({ ...finding, confirmed: true }), 'verdicts');
    case 'placed':
      return changeOne(ledger, event.id, (finding) => ({ ...finding, placement: event.placement }), 'verdicts');
    case 'listed':
      return changeOne(ledger, event.id, (finding) => ({ ...finding, listedAt: event.at }), 'verdicts');
    default:
      return applyToPull(ledger, event);
  }
}

/** The events that are about no finding. */
function applyToPull(ledger: Ledger, event: Exclude<LedgerEvent, { id: string } | { kind: 'claimed' }>): Ledger {
  switch (event.kind) {
    case 'reviewed':
      return reviewed(ledger, event.review, event.at);
    case 'triaged':
      return { ...ledger, triage: replaced(ledger.triage, event.triage, event.at) };
    case 'paused':
      // A command that a run takes late does not undo a later one.
      return event.at < (ledger.pausedBy?.at ?? 0)
        ? ledger
        : { ...ledger, pausedBy: replaced(ledger.pausedBy, event.by, event.at) };
    case 'overridden':
      return { ...ledger, overrides: allOverrides(ledger.overrides, { [overrideKey(event.version)]: event.override }) };
    case 'version seen':
      return { ...ledger, versions: withRecord(ledger, event.record) };
    case 'pushed':
      return { ...ledger, pushedBy: ledger.pushedBy ?? event.by };
    case 'routed':
      return {
        ...ledger,
        labelled: union(ledger.labelled, event.labels),
        requested: union(ledger.requested, event.reviewers),
      };
    case 'spent':
      return event.usd > (ledger.spend[event.run] ?? 0)
        ? { ...ledger, spend: { ...ledger.spend, [event.run]: event.usd } }
        : ledger;
    case 'leased':
      return {
        ...ledger,
        leases: { ...ledger.leases, [event.key]: laterLease(event.lease, ledger.leases[event.key]) },
      };
    case 'handled':
      return { ...ledger, handledKeys: union(ledger.handledKeys, [event.key]) };
  }
}

export const applyAll = (ledger: Ledger, events: LedgerEvent[]): Ledger => events.reduce(apply, ledger);

type Counter = keyof Pick<Version, 'decisions' | 'verdicts'>;

function changeOne(
  ledger: Ledger,
  id: string,
  change: (finding: Finding) => Finding,
  counter: Counter,
  at = 0,
): Ledger {
  const finding = ledger.findings.get(id);
  return finding ? withFindings(ledger, [change(finding)], counter, at) : ledger;
}

/** Every change raises the finding's version, so that `merge` prefers it to what it was made from. */
function withFindings(ledger: Ledger, changed: Finding[], counter: Counter, at: number): Ledger {
  const findings = new Map(ledger.findings);
  for (const finding of changed) {
    const before = findings.get(finding.id);
    if (isDeepStrictEqual(before, finding)) continue;
    const version = { ...finding.version, visit: Math.max(finding.version.visit, at) };
    version.edits++;
    // Seeing the defect in a new commit is a verdict too, or an overlapping run's fix would outrank it.
    if (before && (!isDeepStrictEqual(before.ending, finding.ending) || before.seen.commit !== finding.seen.commit))
      version[counter]++;
    findings.set(finding.id, { ...finding, version });
  }
  return { ...ledger, findings };
}

function reviewed(ledger: Ledger, review: Review, stamp: number): Ledger {
  const { head, base, whole } = review;
  const earlier = ledger.review?.value;
  const isSameVersion = earlier !== undefined && sameVersion(earlier, review);
  // Clocks differ, and the review that is recorded last must outrank the other version's in a merge.
  const at = ledger.review && !isSameVersion ? Math.max(stamp, ledger.review.at + 1) : stamp;
  const sameWork = isSameVersion && earlier.basis === review.basis;
  // A run that fails late does not undo a finished review of the same commit.
  if (sameWork && earlier.whole && (!whole || review.errors.length > earlier.errors.length)) return ledger;
  const digests = union(review.digests, sameWork && !whole ? earlier.digests : []);
  return {
    ...ledger,
    findings: byId(findingsOf(ledger).filter((finding) => isWorthKeeping(finding, head))),
    review: replaced(ledger.review, { ...review, digests }, at),
    lastWhole: whole && base ? replaced(ledger.lastWhole, { base, head }, at) : ledger.lastWhole,
  };
}

/** A rejection is remembered beyond its commit only if people have seen the finding, or it may return. */
function isWorthKeeping(finding: Finding, head: string): boolean {
  const seen = finding.placement === 'inline' || finding.round > 0 || mayReturn(finding);
  return finding.state !== 'rejected' || finding.changedAtCommit === head || seen;
}

function replaced<Value>(earlier: Latest<Value> | null, value: Value, at: number): Latest<Value> {
  if (!earlier) return { value, at, revision: 0 };
  if (isDeepStrictEqual(earlier.value, value) && earlier.at >= at) return earlier;
  return { value, at: Math.max(earlier.at, at), revision: earlier.revision + 1 };
}
