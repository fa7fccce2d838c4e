import { follow } from '../../change/follow.js';
import { apply, applyAll } from '../../findings/apply.js';
import type { LedgerEvent } from '../../findings/events.js';
import { twinOf } from '../../findings/identity.js';
import type { Ledger, Review } from '../../findings/ledger.js';
import { retested } from '../../passes/proof/retest.js';
import { wordsOn } from '../../passes/review/events.js';
import { askSecondOpinion, awaitingSecondOpinion } from '../../passes/second-opinion/ask.js';
import { topFoldersOf } from '../../passes/triage/shape.js';
import { unique } from '../../support/lists.js';
import type { Answered } from './ask.js';
import { selectedIn } from './plan.js';

/** The ledger with its findings carried to this commit, and with the model's word on them. */
export async function recordEarlierFindings(ledger: Ledger, answered: Answered): Promise<Ledger> {
  const { collected, visit, runs, known } = answered;
  const followed = applyAll(ledger, await follow(selectedIn(ledger, collected), collected, visit));
  const findings = selectedIn(followed, collected);
  const repeated = findings.flatMap((finding): LedgerEvent[] => {
    const twin = twinOf(finding, findings);
    return twin ? [{ kind: 'rejected', id: finding.id, visit, cause: 'check', reason: `It repeats ${twin.id}.` }] : [];
  });
  const asked = runs.some(({ answer }) => answer) ? known.filter(({ state }) => state === 'open') : [];
  const words = await wordsOn(findings, answered, collected, visit);
  return applyAll(followed, [
    ...repeated,
    ...(await Promise.all(words.map((word) => retested(word, findings, collected)))).flat(),
    ...asked.map(({ id }): LedgerEvent => ({ kind: 'asked', id, visit })),
  ]);
}

/** The ledger with the new claims, after their second opinion. They come last, so that none hides behind a closed finding. */
export async function recordClaims(
  ledger: Ledger,
  { collected, visit, answers, review, newTriage, engine }: Answered,
): Promise<{ ledger: Ledger; review: Review }> {
  const claimed = apply(ledger, { kind: 'claimed', visit, answers });
  const due = awaitingSecondOpinion(selectedIn(claimed, collected), collected);
  const { events, errors } =
    engine && due.length > 0 ? await askSecondOpinion(due, engine, collected, visit) : { events: [], errors: [] };
  const triage = newTriage && { result: newTriage, folders: topFoldersOf(collected.scope.included) };
  return {
    ledger: applyAll(claimed, [...events, ...(triage ? [{ kind: 'triaged', at: visit.at, triage } as const] : [])]),
    review: { ...review, errors: collected.host.secrets.redactAll(unique([...review.errors, ...errors])) },
  };
}
