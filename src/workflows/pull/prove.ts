import type { Collected } from '../../change/collect.js';
import { atTheirPlaces } from '../../change/follow.js';
import type { LedgerEvent } from '../../findings/events.js';
import type { Finding } from '../../findings/finding.js';
import { findingsOf } from '../../findings/ledger.js';
import { isProven, replaces } from '../../findings/proof.js';
import { atLeast } from '../../findings/severity.js';
import { stampFor } from '../../findings/visit.js';
import { askProofs } from '../../passes/proof/ask.js';
import type { Attempt } from '../../passes/proof/attempt.js';
import { pullLimit } from '../../passes/spend-limit.js';
import { topicOf } from '../../publish/replies.js';
import { proofAnswer, PROOF_REFUSALS } from '../../render/proof.js';
import { REFUSALS } from '../../render/refusals.js';
import { reportedProof } from '../../report/proof.js';
import type { Step } from '../step.js';
import type { Order } from './decisions.js';
import { caughtUp, type PullState, storedReview, withDecisions, withEvents, withMessages } from './state.js';

/** Carries out `/proofmark prove`. It also gives the errors that fail the job. */
export async function prove(
  start: PullState,
  step: Step,
  collected: Collected,
  { key, comment, targets = [] }: Order,
): Promise<[PullState, string[]]> {
  const told = (state: PullState, ...texts: string[]): PullState =>
    withMessages(
      withEvents(state, { kind: 'taken', key }),
      ...texts.map((text) => ({ ...topicOf('proof', comment, state), text })),
    );
  const { bench } = step;
  if (!bench) return [told(start, PROOF_REFUSALS.noCommand), []];
  if (start.pull.fork && !storedReview(start)?.whole) return [told(start, PROOF_REFUSALS.forkNotReviewed), []];
  const named = findingsOf(start.ledger).filter(({ id, state, severity }) =>
    targets.length > 0
      ? targets.includes(id)
      : state === 'open' && atLeast(severity, collected.settings.proof.minSeverity),
  );
  const refusals = named.flatMap(({ id, state }) => (state === 'open' ? [] : REFUSALS.wrongState(id, state, 'prove')));
  const due = named.filter(({ state }) => state === 'open').sort((a, b) => Number(isProven(a)) - Number(isProven(b)));
  if (due.length === 0) return [told(start, ...(refusals.length > 0 ? refusals : [PROOF_REFUSALS.nothingOpen])), []];

  await bench.check(collected.tools.head);
  const engine = await step.models.start(pullLimit(collected, start.ledger, step.runId), collected.tools);
  const { attempts, errors } = await askProofs(await atTheirPlaces(due, collected), engine, bench, collected);
  let state = await withDecisions(await caughtUp(start, step), step);
  const { head, diffDigest } = collected;
  if (state.pull.head !== head) return [told(state, PROOF_REFUSALS.overtaken), errors];

  const visit = { head, diffDigest, at: stampFor(state.ledger, head, true, step.clock.now()) };
  const answers: string[] = [];
  for (const [id, attempt] of attempts) {
    const finding = state.ledger.findings.get(id);
    const counts = finding !== undefined && takesThePlace(attempt, finding);
    const events: LedgerEvent[] = counts ? [{ kind: 'tested', id, visit, proof: attempt.proof }] : [];
    // With its proof gone, the model's last word on this code counts.
    const held = counts && !isProven(attempt) && finding.diffDigest === diffDigest && finding.proof?.heldFix;
    if (held) events.push({ kind: 'called fixed', id, visit, grounds: held.grounds });
    state = withEvents(state, ...events);
    const effect = held ? 'fixed' : !counts && finding && isProven(finding) ? 'earlier stands' : 'none';
    answers.push(proofAnswer(id, reportedProof(attempt.proof), effect));
  }
  return [told(state, ...answers, ...refusals), errors];
}

const takesThePlace = ({ proof, wasTried }: Attempt, finding: Finding): boolean =>
  finding.state === 'open' && (wasTried ? replaces(proof, finding) : !finding.proof);
