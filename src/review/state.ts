import type { Finding, State } from '../generated/state.js';
import { unique } from '../support/lists.js';
import { worstFirst } from './severity.js';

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
  const isNew = ({ id }: Finding): boolean => !before.findings.some((finding) => finding.id === id);
  const theirNew = theirs.findings.filter(
    (finding) => finding.state === 'open' && isNew(finding) && !ours.findings.some(({ id }) => id === finding.id),
  );
  // An id depends on the severity, so two runs that rate one defect differently give it two.
  const saidByThem = (ourOwn: Finding): boolean =>
    ourOwn.placement !== 'inline' &&
    isNew(ourOwn) &&
    theirNew.some(
      (other) =>
        other.file === ourOwn.file &&
        other.code === ourOwn.code &&
        other.category === ourOwn.category &&
        worstFirst(other, ourOwn) <= 0,
    );
  return {
    ...ours,
    reviewed: theyReviewed ? unique([...ours.reviewed, ...theirs.reviewed]) : ours.reviewed,
    last_complete: sameCommit && theirs.last_complete?.head === ours.head ? theirs.last_complete : ours.last_complete,
    triage: ours.triage ?? theirs.triage,
    labelled: unique([...ours.labelled, ...theirs.labelled]),
    requested: unique([...ours.requested, ...theirs.requested]),
    findings: mergeFindings(
      before.findings,
      ours.findings.filter((finding) => !saidByThem(finding)),
      theirs.findings,
      true,
    ),
  };
}

/** A run on an older commit adds what it reviewed, found and dismissed to the newer state, and settles nothing else. */
export function mergeIntoNewer(before: State, newer: State, older: State): State {
  // As pending, each is checked against the newer code by the next run.
  const offered = older.findings.map((finding): Finding =>
    finding.state === 'open' && !newer.findings.some(({ id }) => id === finding.id)
      ? { ...finding, placement: 'pending' }
      : finding,
  );
  // Its word on fixes is not taken, so a file in which it saw one must be reviewed again.
  const sawFix = older.findings.some(({ state, since }) => state === 'fixed' && since === older.head);
  return {
    ...newer,
    reviewed: sawFix ? newer.reviewed : unique([...newer.reviewed, ...older.reviewed]),
    findings: mergeFindings(before.findings, newer.findings, offered, false),
  };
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
