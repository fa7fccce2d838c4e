import { applyAll } from '../../ledger/apply.js';
import type { LedgerEvent } from '../../ledger/events.js';
import type { Finding } from '../../ledger/finding.js';
import type { Ledger, Review } from '../../ledger/ledger.js';
import { isProven, untested } from '../../ledger/proof.js';
import { atLeast } from '../../ledger/severity.js';
import { unique } from '../../support/lists.js';
import { askProofs } from '../proof/ask.js';
import { noteOf } from '../proof/attempt.js';
import type { AnsweredReview } from './ask.js';
import { type PlannedReview, selectedIn } from './plan.js';
import { awaitingSecondOpinion } from './second-opinion.js';

type NeedsTest = (finding: Finding, planned: PlannedReview) => boolean;

/** On a pull request, an older finding gets a test only when someone asks for one. */
export const isNew: NeedsTest = ({ placement, proof }, { visit }) =>
  placement === 'pending' && proof?.commit !== visit.head;

/** A terminal has no command for that. A full review stands in for it. */
export const isNewOrUnsettled: NeedsTest = (finding, planned) =>
  isNew(finding, planned) ||
  !finding.proof ||
  (planned.mode === 'full' && (!isProven(finding) || finding.proof.heldFix !== null));

export function awaitingProof(findings: Finding[], planned: PlannedReview, needsTest: NeedsTest): Finding[] {
  const { tests, settings } = planned.workspace;
  return findings.filter(
    (finding) =>
      tests &&
      finding.state === 'open' &&
      atLeast(finding.severity, settings.proof.minSeverity) &&
      needsTest(finding, planned),
  );
}

/** The ledger with a proof for each finding that awaits one. It closes no finding. */
export async function recordProofs(
  { ledger, review }: { ledger: Ledger; review: Review },
  answered: AnsweredReview,
  needsTest: NeedsTest,
): Promise<{ ledger: Ledger; review: Review }> {
  const { workspace, visit, engine, earlier, runs } = answered;
  const { tests: suites } = workspace;
  // A run that asks for no review says of the tests what the last one did.
  const last = earlier.review?.value.head === review.head && runs.length === 0 ? earlier.review.value.tests : undefined;
  if (!suites || !engine) return { ledger, review: { ...review, ...(last && { tests: last }) } };
  const fresh = awaitingProof(selectedIn(ledger, workspace), answered, needsTest);
  // A test can prove an intended change, so the second opinion comes first.
  const unconfirmed = awaitingSecondOpinion(fresh, workspace);
  const due = fresh.filter((finding) => !unconfirmed.some(({ id }) => id === finding.id));
  const { attempts, errors } = await askProofs(due, engine, suites, workspace);
  const events = fresh.map(({ id }): LedgerEvent => {
    const proof = attempts.get(id)?.proof ?? untested('Its second opinion did not finish.', workspace.change);
    return { kind: 'tested', id, visit, proof };
  });
  return {
    ledger: applyAll(ledger, events),
    review: {
      ...review,
      errors: unique([...review.errors, ...errors]),
      tests: { runs: (last?.runs ?? 0) + suites.modelRuns.length, faults: [...suites.faults].map(noteOf) },
    },
  };
}
