import type { Judgement, Trace } from './events.js';
import { type Finding, type Fix, type Ground, OPEN, type Rejection } from './finding.js';
import { withProof } from './proof.js';
import type { Visit } from './visit.js';

/** The finding after what a review says about it. */
export function afterJudgement(finding: Finding, judgement: Judgement, visit: Visit): Finding {
  const isOpen = finding.state === 'open';
  switch (judgement.kind) {
    case 'followed':
      return followed(finding, judgement, visit);
    case 'asked':
      return isOpen ? { ...finding, diffDigest: visit.diffDigest } : finding;
    case 'called open': {
      const seen = { ...withProof(finding, { heldFix: null }), seen: judgement.seen, diffDigest: visit.diffDigest };
      if (finding.state !== 'fixed') return isOpen ? seen : finding;
      return finding.ending.commit === visit.head ? finding : returned(seen, visit);
    }
    case 'called fixed':
      return isOpen ? fixed(finding, 'judged', judgement.grounds, visit) : finding;
    case 'fix held':
      return withProof(finding, {
        heldFix: { commit: visit.head, grounds: judgement.grounds, ...(judgement.run && { run: judgement.run }) },
      });
    case 'tested':
      return isOpen ? { ...finding, proof: judgement.proof } : finding;
    case 'test passed':
      return withProof(finding, { heldFix: null, passesAt: visit.head });
    case 'rejected':
      return isOpen ? rejected(finding, judgement, visit) : finding;
  }
}

/** A fixed or rejected finding that is open again. It gets a new comment and a new second opinion. */
export function returned(finding: Finding, { head, at }: Visit): Finding {
  const round = finding.round + 1;
  const { reopened, listedAt, ...unfixed } = withProof(finding, { passesAt: null });
  return { ...unfixed, ...OPEN, round, changedAtCommit: head, openedAt: at, placement: 'pending', confirmed: false };
}

function followed(earlier: Finding, trace: Trace, visit: Visit): Finding {
  const { place, causes, evidence, grounds, inDiff, unwanted } = trace;
  const moved = { ...withGrounds(earlier, grounds), ...place, causes, evidence, checkedAtCommit: visit.head };
  // With no digest, the model is asked about it even if the diff is one that it has seen.
  const finding = inDiff && hasLostItsGrounds(moved, trace) ? returned({ ...moved, diffDigest: '' }, visit) : moved;
  if (finding.state !== 'open') return finding;
  if (!inDiff) return fixed(finding, 'left', [], visit);
  return unwanted ? rejected(finding, { cause: 'settings', reason: unwanted }, visit) : finding;
}

function withGrounds(finding: Finding, grounds: Ground[]): Finding {
  if (finding.state === 'fixed') return { ...finding, ending: { ...finding.ending, grounds } };
  return finding.state === 'rejected' ? { ...finding, ending: { ...finding.ending, grounds } } : finding;
}

function hasLostItsGrounds({ state, ending, lines }: Finding, { groundsHold, quoteIsThere, unwanted }: Trace): boolean {
  if (state === 'open' || state === 'dismissed') return false;
  switch (ending.cause) {
    case 'judged':
      return !groundsHold || (lines === 'intact' && !ending.quoteWasIntact);
    case 'left':
      return quoteIsThere;
    case 'withdrawn':
      return !groundsHold || lines !== 'intact';
    case 'settings':
      return unwanted === null;
    default:
      return false;
  }
}

function fixed(finding: Finding, cause: Fix['cause'], grounds: Ground[], visit: Visit): Finding {
  const ending = { cause, commit: visit.head, grounds, quoteWasIntact: finding.lines === 'intact' };
  return { ...closedAt(finding, visit), state: 'fixed', ending };
}

function rejected(finding: Finding, { cause, reason }: Omit<Rejection, 'grounds'>, visit: Visit): Finding {
  return { ...closedAt(finding, visit), state: 'rejected', ending: { cause, reason, grounds: [] } };
}

/** One that is closed again before anyone saw it return goes back to its earlier round, and so keeps its comment. */
function closedAt(finding: Finding, { head }: Visit): Finding {
  const unseenReturn = finding.round > 0 && finding.placement === 'pending' && finding.diffDigest === '';
  return { ...finding, changedAtCommit: head, round: finding.round - Number(unseenReturn) };
}
