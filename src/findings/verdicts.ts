import type { Trace, Verdict } from './events.js';
import { type Finding, type FindingIn, type Fix, OPEN, type Rejection } from './finding.js';
import type { Visit } from './visit.js';

// A longer list would crowd the stored state.
const MAX_FIXERS = 50;

/** The finding after what a review says about it. */
export function afterVerdict(finding: Finding, verdict: Verdict, visit: Visit): Finding {
  switch (verdict.kind) {
    case 'followed':
      return followed(finding, verdict, visit);
    case 'judged':
      // A fix needs a change since the finding was claimed, besides the model's word.
      if (finding.state === 'open' && verdict.status === 'fixed' && finding.diffDigest !== visit.diffDigest)
        return fixed(finding, 'judged', verdict.files.slice(0, MAX_FIXERS), visit);
      return finding.state === 'fixed' && verdict.status === 'open' && finding.ending.commit !== visit.head
        ? returned(finding, visit)
        : finding;
    case 'rejected':
      return finding.state === 'open' ? rejected(finding, verdict, visit) : finding;
  }
}

/** A fixed or rejected finding that is open again. It gets a new comment and a new second opinion. */
export function returned(finding: Finding, { head, at }: Visit): Finding {
  const round = finding.round + 1;
  return { ...finding, ...OPEN, round, changedAtCommit: head, openedAt: at, placement: 'pending', confirmed: false };
}

function followed(earlier: Finding, trace: Trace, visit: Visit): Finding {
  const finding = { ...earlier, ...trace.place, causes: trace.causes, evidence: trace.evidence };
  if (finding.state === 'fixed') return fixIsUndone(finding, trace, visit) ? returned(finding, visit) : finding;
  if (finding.state !== 'open') return finding;
  if (!trace.inDiff) return fixed(finding, 'left', [], visit);
  // An overlapping run found it in code that has since been replaced, and reviewed without it.
  const outdated = finding.placement === 'pending' && finding.lines !== 'intact' && !trace.underReview;
  return outdated && finding.round === 0
    ? rejected(finding, { cause: 'check', reason: 'Its code changed before it could be posted.' }, visit)
    : finding;
}

function fixIsUndone(finding: FindingIn<'fixed'>, { inDiff, fixerLeft }: Trace, { diffDigest }: Visit): boolean {
  if (finding.lines !== 'intact' || !inDiff) return false;
  const { cause, quoteWasIntact } = finding.ending;
  const quoteIsBack = cause === 'left' ? finding.anchor !== null : !quoteWasIntact;
  return quoteIsBack || fixerLeft || finding.diffDigest === diffDigest;
}

function fixed(finding: Finding, cause: Fix['cause'], fixedBy: string[], { head }: Visit): Finding {
  const ending = { cause, commit: head, fixedBy, quoteWasIntact: finding.lines === 'intact' };
  return { ...finding, state: 'fixed', ending, changedAtCommit: head };
}

function rejected(finding: Finding, { cause, reason }: Rejection, { head }: Visit): Finding {
  return { ...finding, state: 'rejected', ending: { cause, reason }, changedAtCommit: head };
}
