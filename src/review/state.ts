import type { Finding, State } from '../generated/state.js';
import { unique } from '../support/lists.js';

export const NO_STATE: State = {
  head: '',
  spent_usd: 0,
  summary: '',
  reviewed: [],
  last_complete: null,
  findings: [],
  triage: null,
  labelled: [],
  requested: [],
};

export function dismissed(finding: Finding, login: string, via: 'command' | 'thread', why = ''): Finding {
  return {
    ...finding,
    state: 'dismissed',
    dismissed_via: via,
    reason: `Dismissed by ${login}${why ? `: ${why}` : '.'}`,
  };
}

/** Adds to this run's state what another run stored after this one had read `before`. */
export function mergeStates(before: State, ours: State, theirs: State): State {
  const sameCommit = theirs.head === ours.head;
  const theyReviewed = sameCommit && theirs.reviewed.join() !== before.reviewed.join();
  return {
    ...ours,
    reviewed: theyReviewed ? unique([...ours.reviewed, ...theirs.reviewed]) : ours.reviewed,
    triage: ours.triage ?? theirs.triage,
    labelled: unique([...ours.labelled, ...theirs.labelled]),
    requested: unique([...ours.requested, ...theirs.requested]),
    findings: mergeFindings(before.findings, ours.findings, theirs.findings, true),
  };
}

/** A run on an older commit adds its new findings and dismissals to the newer state, and settles nothing else. */
export function mergeIntoNewer(before: State, newer: State, older: State): State {
  return { ...newer, findings: mergeFindings(before.findings, newer.findings, older.findings, false) };
}

function mergeFindings(before: Finding[], main: Finding[], other: Finding[], trustOther: boolean): Finding[] {
  const original = new Map(before.map((finding) => [finding.id, finding]));
  const merged = new Map(main.map((finding) => [finding.id, finding]));
  for (const theirs of other) {
    const [was, ours] = [original.get(theirs.id), merged.get(theirs.id)];
    if (!ours) {
      if (!was) merged.set(theirs.id, theirs);
      continue;
    }
    const untouched = ours.state === was?.state && ours.seen === was.seen;
    const theyDecided = theirs.state !== was?.state && (theirs.state === 'dismissed' || (trustOther && untouched));
    const theyPlaced = ours.placement === 'pending' && theirs.placement !== was?.placement;
    const { state, reason, since, dismissed_via } = theirs;
    merged.set(theirs.id, {
      ...ours,
      ...(theyDecided && { state, reason, since, ...(dismissed_via && { dismissed_via }) }),
      ...(theyPlaced && { placement: theirs.placement }),
    });
  }
  return [...merged.values()];
}
