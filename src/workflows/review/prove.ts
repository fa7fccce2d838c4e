import { applyAll } from '../../findings/apply.js';
import type { LedgerEvent } from '../../findings/events.js';
import type { Ledger, Review } from '../../findings/ledger.js';
import { untested } from '../../findings/proof.js';
import { atLeast } from '../../findings/severity.js';
import { askProofs } from '../../passes/proof/ask.js';
import { awaitingSecondOpinion } from '../../passes/second-opinion/ask.js';
import { unique } from '../../support/lists.js';
import type { Answered } from './ask.js';
import { selectedIn } from './plan.js';

/** The ledger with a proof for each new finding that is severe enough. It closes no finding. */
export async function recordProofs(
  { ledger, review }: { ledger: Ledger; review: Review },
  { collected, visit, engine }: Answered,
): Promise<{ ledger: Ledger; review: Review }> {
  const { bench, settings, head, host } = collected;
  if (!bench || !engine) return { ledger, review };
  const fresh = selectedIn(ledger, collected).filter(
    ({ state, placement, severity, proof }) =>
      state === 'open' &&
      placement === 'pending' &&
      atLeast(severity, settings.proof.minSeverity) &&
      proof?.commit !== head,
  );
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
