import type { FindingFormat1, StateFormat1 } from '../generated/state-1.js';
import { validateStateFormat1 } from '../generated/validators.cjs';
import { type Finding, type FindingState, OPEN } from '../ledger/finding.js';
import { byId, findingsOf, type Latest, type Ledger, noReviewOf, type Review } from '../ledger/ledger.js';
import { checkedAt, groundsIn } from './format-2.js';

/** What format 1 did not record, and the pull request still shows. */
export interface PageFacts {
  /** The id of the newest thread of a finding. */
  threadOf(id: string): string | null;
  /** The keys of the commands about a finding that are older than the stored state. */
  commandsOn(id: string): string[];
  /** The same for the commands to review everything. */
  fullReviews(): string[];
}

// Older than any stamp of format 2, and newer than that of a commit which is no longer the head.
const STAMP = 1;
const NO_FACTS: PageFacts = { threadOf: () => null, commandsOn: () => [], fullReviews: () => [] };

export function fromFormat1(stored: unknown, page = NO_FACTS): Ledger | undefined {
  if (!validateStateFormat1(stored)) return undefined;
  const latest = <Value>(value: Value | null): Latest<Value> | null => value && { value, at: STAMP, revision: 0 };
  return {
    findings: byId(stored.findings.map((finding) => findingOf(finding, stored.head || finding.commit, page))),
    review: latest(stored.head ? reviewOf(stored) : null),
    lastWhole: latest(stored.last_complete),
    triage: latest(stored.triage && { result: stored.triage, folders: null }),
    pausedBy: null,
    spend: { earlier: stored.spent_usd },
    handledKeys: page.fullReviews(),
    leases: {},
    overrides: {},
    versions: [],
    pushedBy: null,
    labelled: stored.labelled.toSorted(),
    requested: stored.requested.toSorted(),
  };
}

/** A comment's marker held only what identifies its finding. */
export function findingFromFormat1(marked: unknown, file: string): Finding | undefined {
  const rest = { file, quote: '', detail: '', suggestion: null, since: '', causes: [file], placement: 'inline' };
  const empty = { head: '', spent_usd: 0, summary: '', reviewed: [], last_complete: null, triage: null };
  const ledger = fromFormat1({ ...empty, labelled: [], requested: [], findings: [{ ...(marked as object), ...rest }] });
  const [finding] = ledger ? findingsOf(ledger) : [];
  // It gives way to the stored state, unless it shows a dismissal that never reached that state.
  return finding && { ...finding, round: 0, version: { ...finding.version, visit: 0 } };
}

function reviewOf({ head, last_complete: last, reviewed, summary }: StateFormat1): Review {
  const whole = last?.head === head ? { base: last.base, whole: true, errors: [] } : {};
  return { ...noReviewOf({ head, baseBranch: null }), ...whole, digests: reviewed.toSorted(), note: summary };
}

function findingOf(stored: FindingFormat1, head: string, page: PageFacts): Finding {
  const { id, file, side, line, end_line, commit, quote, severity, category, summary, detail, suggestion } = stored;
  const takenBack = stored.state !== 'dismissed' && stored.dismissed_via !== undefined;
  const closed = stored.state === 'fixed' || stored.state === 'rejected';
  return {
    ...{ id, severity, category, summary, detail, suggestion, quote, quoteDigest: stored.code },
    ...{ evidence: [], evidenceIsMissing: false },
    ...{ file, side, line, end_line, commit, pathAtCommit: file, lines: stored.code ? 'intact' : 'gone', anchor: null },
    ...standingOf(stored, page),
    ...checkedAt(head, { lines: side === 'old' || commit === head ? 'intact' : 'edited', changedAtCommit: commit }),
    changedAtCommit: stored.since,
    openedAt: STAMP,
    diffDigest: stored.seen,
    causes: stored.causes,
    placement: stored.placement,
    confirmed: stored.unconfirmed === false,
    // Format 1 counted no rounds. One that waits for a comment must not take over the closed thread of a fix.
    round: !closed && stored.placement !== 'inline' && page.threadOf(id) ? 1 : 0,
    handledKeys: page.commandsOn(id),
    version: { decisions: takenBack ? 2 : Number(stored.state === 'dismissed'), visit: STAMP, verdicts: 0, edits: 0 },
  };
}

/** Format 1 kept the cause of an ending only in the sentence that it showed. */
function standingOf(stored: FindingFormat1, page: PageFacts): FindingState {
  const sentence = stored.reason ?? '';
  switch (stored.state) {
    case 'open':
      return OPEN;
    case 'fixed': {
      const cause = sentence.startsWith('The change') ? 'left' : 'judged';
      const commit = stored.since || (/([0-9a-f]{7})\.$/.exec(sentence)?.[1] ?? '');
      const quoteWasIntact = stored.commit === stored.since || stored.side === 'old';
      return { state: 'fixed', ending: { cause, commit, grounds: groundsIn(stored.fixed_by ?? []), quoteWasIntact } };
    }
    case 'dismissed': {
      const [, by = 'someone', reason = ''] = /^Dismissed by ([^\s:]+?)(?:\.|: (.*))$/s.exec(sentence) ?? [];
      const thread = stored.dismissed_via === 'thread' ? page.threadOf(stored.id) : null;
      return { state: 'dismissed', ending: { by, reason, thread } };
    }
    case 'rejected': {
      const [, refutation] = /^Refuted by a second opinion: (.*)$/s.exec(sentence) ?? [];
      const cause = refutation === undefined ? 'check' : 'second-opinion';
      return { state: 'rejected', ending: { cause, reason: refutation ?? sentence, grounds: [] } };
    }
  }
}
