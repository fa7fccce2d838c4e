import { follow } from '../../change/follow.js';
import { apply, applyAll } from '../../ledger/apply.js';
import type { LedgerEvent } from '../../ledger/events.js';
import { twinOf } from '../../ledger/identity.js';
import type { Ledger, Review } from '../../ledger/ledger.js';
import { unique } from '../../support/lists.js';
import { topFoldersOf } from '../classify/shape.js';
import { heldFixRetested, retested } from '../proof/retest.js';
import { verdictsOnEarlier } from './answer-checks.js';
import type { AnsweredReview } from './ask.js';
import { selectedIn } from './plan.js';
import { askSecondOpinion, awaitingSecondOpinion } from './second-opinion.js';

/** The ledger with its findings carried to this commit, and with the model's word on them. */
export async function recordEarlierFindings(ledger: Ledger, answered: AnsweredReview): Promise<Ledger> {
  const { workspace, visit, runs, known } = answered;
  const followed = applyAll(ledger, await follow(selectedIn(ledger, workspace), workspace, visit));
  const findings = selectedIn(followed, workspace);
  const repeated = findings.flatMap((finding): LedgerEvent[] => {
    const twin = twinOf(finding, findings);
    return twin ? [{ kind: 'rejected', id: finding.id, visit, cause: 'check', reason: `It repeats ${twin.id}.` }] : [];
  });
  const asked = runs.some(({ answer }) => answer) ? known.filter(({ state }) => state === 'open') : [];
  const words = await verdictsOnEarlier(findings, answered, workspace, visit);
  const unasked = asked.length === 0 && answered.mode !== 'none' ? findings : [];
  const tested = await Promise.all([
    ...words.map((word) => retested(word, findings, workspace)),
    ...unasked.map((finding) => heldFixRetested(finding, visit, workspace)),
  ]);
  return applyAll(followed, [
    ...repeated,
    ...tested.flat(),
    ...asked.map(({ id }): LedgerEvent => ({ kind: 'asked', id, visit })),
  ]);
}

/** The ledger with the new claims, after their second opinion. They come last, so that none hides behind a closed finding. */
export async function recordClaims(
  ledger: Ledger,
  { workspace, visit, answers, review, newTriage, engine }: AnsweredReview,
): Promise<{ ledger: Ledger; review: Review }> {
  const claimed = apply(ledger, { kind: 'claimed', visit, answers });
  const due = awaitingSecondOpinion(selectedIn(claimed, workspace), workspace);
  const { events, errors } =
    engine && due.length > 0 ? await askSecondOpinion(due, engine, workspace, visit) : { events: [], errors: [] };
  const triage = newTriage && { result: newTriage, folders: topFoldersOf(workspace.change.scope.included) };
  return {
    ledger: applyAll(claimed, [...events, ...(triage ? [{ kind: 'triaged', at: visit.at, triage } as const] : [])]),
    review: { ...review, errors: unique([...review.errors, ...errors]) },
  };
}
