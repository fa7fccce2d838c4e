import { applyAll } from '../../findings/apply.js';
import type { LedgerEvent } from '../../findings/events.js';
import type { Finding } from '../../findings/finding.js';
import type { Ledger, Review } from '../../findings/ledger.js';
import { isProven, untested } from '../../findings/proof.js';
import { atLeast } from '../../findings/severity.js';
import { askProofs } from '../../passes/proof/ask.js';
import { awaitingSecondOpinion } from '../../passes/second-opinion/ask.js';
import { unique } from '../../support/lists.js';
import type { Answered } from './ask.js';
import { type Planned, selectedIn } from './plan.js';

type Wish = (finding: Finding, planned: Planned) => boolean;

/** On a pull request, an older finding gets a test only when someone asks for one. */
export const isNew: Wish = ({ placement, proof }, { visit }) => placement === 'pending' && proof?.commit !== visit.head;

/** A terminal has no command for that. A full review stands in for it. */
export const isNewOrUnsettled: Wish = (finding, planned) =>
  isNew(finding, planned) ||
  !finding.proof ||
  (planned.mode === 'full' && (!isProven(finding) || finding.proof.heldFix !== null));

export function awaitingProof(findings: Finding[], planned: Planned, wish: Wish): Finding[] {
  const { bench, settings } = planned.collected;
  return findings.filter(
    (finding) =>
      bench &&
      finding.state === 'open' &&
      atLeast(finding.severity, settings.proof.minSeverity) &&
      wish(finding, planned),
  );
}

/** The ledger with a proof for each finding that awaits one. It closes no finding. */
export async function recordProofs(
  { ledger, review }: { ledger: Ledger; review: Review },
  answered: Answered,
  wish: Wish,
): Promise<{ ledger: Ledger; review: Review }> {
  const { collected, visit, engine } = answered;
  const { bench, host } = collected;
  if (!bench || !engine) return { ledger, review };
  const fresh = awaitingProof(selectedIn(ledger, collected), answered, wish);
  // A test can prove an intended change, so the second opinion comes first.
  const unconfirmed = awaitingSecondOpinion(fresh, collected);
  const due = fresh.filter((finding) => !unconfirmed.includes(finding));
  const { attempts, errors } = await askProofs(due, engine, bench, collected);
  const events = fresh.map(({ id }): LedgerEvent => {
    const proof = attempts.get(id)?.proof ?? untested('Its second opinion did not finish.', collected);
    return { kind: 'tested', id, visit, proof };
  });
  return {
    ledger: applyAll(ledger, events),
    review: { ...review, errors: host.secrets.redactAll(unique([...review.errors, ...errors])) },
  };
}
