import type { Collected } from '../../change/collect.js';
import { atTheirPlaces } from '../../change/follow.js';
import type { LedgerEvent } from '../../findings/events.js';
import type { Finding } from '../../findings/finding.js';
import { isProven, replaces } from '../../findings/proof.js';
import { atLeast } from '../../findings/severity.js';
import { stampFor } from '../../findings/visit.js';
import { askProofs } from '../../passes/proof/ask.js';
import type { Attempt } from '../../passes/proof/attempt.js';
import { pullLimit } from '../../passes/spend-limit.js';
import { proofAnswer, PROOF_REFUSALS } from '../../render/proof.js';
import { reportedProof } from '../../report/proof.js';
import type { Step } from '../step.js';
import { caughtUp, type PullState, storedReview, withDecisions, withEvents } from './state.js';
import { answered, targetsOf, type TaskOrder, type TaskResult } from './task.js';

/** Carries out `/proofmark prove`. */
export async function prove(start: PullState, step: Step, collected: Collected, order: TaskOrder): Promise<TaskResult> {
  const refuse = (...texts: string[]): TaskResult => ({ state: answered(start, order, ...texts), errors: [] });
  const { bench } = step;
  if (!bench) return refuse(PROOF_REFUSALS.noCommand);
  if (start.pull.fork && !storedReview(start)?.whole) return refuse(PROOF_REFUSALS.forkNotReviewed);
  const { open, refusals } = targetsOf(order.task, start.ledger);
  const due = open
    .filter(({ severity }) => order.task.targets.length > 0 || atLeast(severity, collected.settings.proof.minSeverity))
    .sort((a, b) => Number(isProven(a)) - Number(isProven(b)));
  if (due.length === 0) return refuse(...(refusals.length > 0 ? refusals : [PROOF_REFUSALS.nothingOpen]));

  await bench.check(collected.tools.head);
  const engine = await step.models.start(pullLimit(collected, start.ledger, step.runId), collected.tools);
  const { attempts, errors } = await askProofs(await atTheirPlaces(due, collected), engine, bench, collected);
  let state = await withDecisions(await caughtUp(start, step), step);
  const { head, diffDigest } = collected;
  if (state.pull.head !== head) return { state: answered(state, order, PROOF_REFUSALS.overtaken), errors };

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
  return { state: answered(state, order, ...answers, ...refusals), errors };
}

const takesThePlace = ({ proof, wasTried }: Attempt, finding: Finding): boolean =>
  finding.state === 'open' && (wasTried ? replaces(proof, finding) : !finding.proof);
