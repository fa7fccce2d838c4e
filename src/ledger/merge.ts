import { isDeepStrictEqual } from 'node:util';
import { compareOrder, compareText, unique } from '../support/lists.js';
import { type Finding, isWithdrawn } from './finding.js';
import { byId, EMPTY_LEDGER, findingsOf, type Latest, type Lease, type Ledger, type Review } from './ledger.js';
import { allRecords } from './versions.js';

/** Of two records that have come equally far, the one that keeps the gate red wins. */
const CAUTION: Record<Finding['state'], number> = { rejected: 0, fixed: 1, dismissed: 2, open: 3 };

/** Joins what two runs know. Neither the order of ledgers nor merging one twice changes the result. */
export function merge(a: Ledger, b: Ledger): Ledger {
  const findings = new Map(a.findings);
  for (const finding of findingsOf(b))
    findings.set(finding.id, later(findings.get(finding.id) ?? finding, finding, rankOf));
  const runs = union(Object.keys(a.spend), Object.keys(b.spend));
  return {
    findings,
    review: latest(a.review, b.review, ({ whole, errors }) => [Number(whole), -errors.length]),
    lastWhole: latest(a.lastWhole, b.lastWhole),
    triage: latest(a.triage, b.triage),
    pausedBy: latest(a.pausedBy, b.pausedBy),
    overrides: allOverrides(a.overrides, b.overrides),
    versions: allRecords(a.versions, b.versions),
    pushedBy: [a.pushedBy, b.pushedBy].filter((login) => login !== null).sort(compareText)[0] ?? null,
    spend: Object.fromEntries(runs.map((run) => [run, Math.max(a.spend[run] ?? 0, b.spend[run] ?? 0)])),
    handledKeys: union(a.handledKeys, b.handledKeys),
    leases: joined(a.leases, b.leases, laterLease),
    labelled: union(a.labelled, b.labelled),
    requested: union(a.requested, b.requested),
  };
}

/** What a run on an older version may add to the newer ledger: its cost, the commands that it did, and the defects that it found. */
export function lateContribution(older: Ledger, newer: Ledger): Ledger {
  const found = findingsOf(older).flatMap((finding) => {
    const known = newer.findings.get(finding.id);
    if (finding.state !== 'open' || !known) return finding.state === 'open' ? [finding] : [];
    const foundAgain = finding.round > known.round && known.state !== 'open' && known.state !== 'dismissed';
    return foundAgain ? [{ ...finding, version: { ...known.version, verdicts: known.version.verdicts + 1 } }] : [];
  });
  const done = older.handledKeys.filter((key) => key in older.leases);
  const { spend, leases, overrides, versions, pushedBy } = older;
  return { ...EMPTY_LEDGER, findings: byId(found), spend, leases, overrides, versions, pushedBy, handledKeys: done };
}

/** The ledger of a run whose version has been replaced. What its review closed may be at fault in the newer one. */
export function withoutClosings(own: Ledger, stored: Ledger): Ledger {
  const kept = findingsOf(own).map((finding) => {
    const isClosedByReview = finding.state === 'fixed' || (finding.state === 'rejected' && !isWithdrawn(finding));
    const known = stored.findings.get(finding.id);
    return isClosedByReview && known?.state === 'open' ? known : finding;
  });
  return { ...own, findings: byId(kept) };
}

/** The ledger of a run against an old base. What it checked at the head must be checked again, against the new base. */
export function withChecksUndone(own: Ledger, stored: Ledger, { head, base }: Review): Ledger {
  const unchecked = findingsOf(own).map((finding) =>
    finding.checkedAtCommit === head && !isDeepStrictEqual(finding.version, stored.findings.get(finding.id)?.version)
      ? { ...finding, checkedAtCommit: base ?? '' }
      : finding,
  );
  return { ...own, findings: byId(unchecked) };
}

export const allOverrides = (a: Ledger['overrides'], b: Ledger['overrides']): Ledger['overrides'] =>
  joined(a, b, (one, other) => later(one, other, () => []));

/** Every key of both, in order. `choose` decides where both have it. */
function joined<Value>(
  a: Readonly<Record<string, Value>>,
  b: Readonly<Record<string, Value>>,
  choose: (one: Value, other: Value) => Value,
): Record<string, Value> {
  const all = Object.entries({ ...a, ...b }).sort(([one], [other]) => compareText(one, other));
  return Object.fromEntries(all.map(([key, value]) => [key, choose(value, a[key] ?? value)]));
}

export const laterLease = (a: Lease, b = a): Lease => later(a, b, ({ tries, until }) => [tries, -until]);

export const union = (a: string[], b: string[]): string[] => unique([...a, ...b]).sort(compareText);

/** A person's decision outranks any review, and a later commit outranks an earlier one. */
function rankOf({ version: { decisions, visit, verdicts, edits }, state }: Finding): number[] {
  return [decisions, visit, verdicts, CAUTION[state], edits];
}

function latest<Value>(
  a: Latest<Value> | null,
  b: Latest<Value> | null,
  qualityOf: (value: Value) => number[] = () => [],
): Latest<Value> | null {
  return a && b ? later(a, b, ({ at, revision, value }) => [at, revision, ...qualityOf(value)]) : (a ?? b);
}

function later<Item>(a: Item, b: Item, rank: (item: Item) => number[]): Item {
  const ahead = compareOrder(rank(a), rank(b));
  if (ahead !== 0) return ahead > 0 ? a : b;
  // A store may cut prose, so the longer of two equal versions is the whole one.
  const [textA, textB] = [JSON.stringify(a), JSON.stringify(b)];
  return (textA.length - textB.length || compareText(textA, textB)) >= 0 ? a : b;
}
