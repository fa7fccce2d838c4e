import { locatedAtHead } from '../../change/follow.js';
import type { LedgerEvent } from '../../ledger/events.js';
import type { Finding } from '../../ledger/finding.js';
import { isProven, replaces } from '../../ledger/proof.js';
import { atLeast } from '../../ledger/severity.js';
import { sameVersion } from '../../ledger/versions.js';
import { stampFor, type Visit } from '../../ledger/visit.js';
import { plainText } from '../../output/guard.js';
import { PROOF_REFUSALS, proofAnswer } from '../../output/proof.js';
import { reportedProof } from '../../output/reported-finding.js';
import { type Command, type CommandResult, type PaidKind, parseTargets } from '../../pull/commands/command.js';
import { unseenRefusal } from '../../pull/commands/seen.js';
import { targetsOf } from '../../pull/commands/targets.js';
import type { Job } from '../../pull/job.js';
import { type PullState, refreshed, storedReview, withDecisions, withEvents } from '../../pull/state.js';
import { pullLimit } from '../../workspace/spend-limit.js';
import type { Workspace } from '../../workspace/workspace.js';
import { askProofs } from './ask.js';
import type { ProofAttempt } from './attempt.js';
import { heldWord } from './retest.js';

export const proveCommand: PaidKind = {
  name: 'prove',
  help: { usage: 'prove [ID…]', effect: 'Writes a new test for open findings, and runs it.' },
  type: 'paid',
  topic: 'prove',
  retry: false,
  runsForkCode: true,
  concerns: ({ isLeading, hasFindings }) => isLeading || hasFindings,
  parse: parseTargets,
  run: prove,
};

async function prove(command: Command, start: PullState, job: Job, workspace: Workspace): Promise<CommandResult> {
  const refuse = (...answer: string[]): CommandResult => ({ state: start, answer });
  const { tests: suites, settings, change } = workspace;
  if (!suites) return refuse(PROOF_REFUSALS.noCommand);
  const unseen = await unseenRefusal(command, start, job, workspace);
  if (unseen) return refuse(unseen);
  if (start.pull.fork && !storedReview(start)?.whole) return refuse(PROOF_REFUSALS.forkNotReviewed);
  const { open, refusals } = targetsOf(command, start);
  const due = open
    .filter(({ severity }) => command.ids.length > 0 || atLeast(severity, settings.proof.minSeverity))
    .sort((a, b) => Number(isProven(a)) - Number(isProven(b)));
  if (due.length === 0) return refuse(...(refusals.length > 0 ? refusals : [PROOF_REFUSALS.nothingOpen]));
  const obstacle = await suites.checkMachine();
  if (obstacle) return refuse(plainText(obstacle));
  const engine = await workspace.startModel(pullLimit(workspace, start.ledger, job.run.id));
  const { attempts, errors } = await askProofs(await locatedAtHead(due, workspace), engine, suites, workspace);
  const state = await withDecisions(await refreshed(start, job), job);
  const head = change.head.sha;
  if (!sameVersion(workspace.version, state.pull)) return { state, answer: [PROOF_REFUSALS.overtaken], errors };
  const visit = {
    head,
    diffDigest: change.diffDigest,
    at: stampFor(state.ledger, workspace.version, true, job.clock.now()),
  };
  const effects = [...attempts].map(([id, attempt]) => effectOf(id, attempt, state.ledger.findings.get(id), visit));
  return {
    state: withEvents(state, ...effects.flatMap(({ events }) => events)),
    answer: [...effects.map(({ text }) => text), ...[...suites.faults].map(plainText), ...refusals],
    errors,
  };
}

/** What a new try changes for its finding, and what is said of it. */
function effectOf(
  id: string,
  attempt: ProofAttempt,
  finding: Finding | undefined,
  visit: Visit,
): { events: LedgerEvent[]; text: string } {
  const tried = reportedProof(attempt.proof);
  if (!finding || !takesThePlace(attempt, finding))
    return { events: [], text: proofAnswer(id, tried, finding && isProven(finding) ? 'earlier stands' : 'none') };
  const tested: LedgerEvent = { kind: 'tested', id, visit, proof: attempt.proof };
  // The new test passes and runs the code, so the model's last word on this code counts.
  const word = isProven(attempt) ? undefined : heldWord(finding, visit);
  if (!word) return { events: [tested], text: proofAnswer(id, tried, 'none') };
  return {
    events: [tested, word, { kind: 'test passed', id, visit }],
    text: proofAnswer(id, reportedProof({ ...attempt.proof, passesAt: visit.head }), 'fixed'),
  };
}

const takesThePlace = ({ proof, wasTried }: ProofAttempt, finding: Finding): boolean =>
  finding.state === 'open' && (wasTried ? replaces(proof, finding) : !finding.proof);
