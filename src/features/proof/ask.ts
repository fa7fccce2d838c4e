import type { BudgetedEngine } from '../../engine/budgeted-engine.js';
import { isError, type Outcome } from '../../engine/engine.js';
import type { ProofOffer } from '../../generated/proof.js';
import type { Finding } from '../../ledger/finding.js';
import { untested } from '../../ledger/proof.js';
import { worstFirst } from '../../ledger/severity.js';
import { Suites } from '../../suites/suites.js';
import { messageOf } from '../../support/errors.js';
import { count } from '../../support/text.js';
import { PRIVATE_FINDING } from '../../workspace/prompt-parts.js';
import type { SendableFinding, Workspace } from '../../workspace/workspace.js';
import { attempt, noteOf, type ProofAttempt, withSharedCause } from './attempt.js';
import { proofQuestion } from './question.js';

export interface Proofs {
  /** By the finding's id. */
  attempts: Map<string, ProofAttempt>;
  /** A limit is no error here: it leaves a finding untested, and the review whole. */
  errors: string[];
}

/** Has the model write a test for each finding, the worst first, and runs it. One that proves nothing gets a second try. */
export async function askProofs(
  due: Finding[],
  engine: BudgetedEngine,
  suites: Suites,
  workspace: Workspace,
): Promise<Proofs> {
  const { host, settings } = workspace;
  const { max } = settings.proof;

  const beyondMax = untested(`One run tests at most ${count(max, 'finding')} (proof.max).`, workspace.change);
  const attempts = new Map<string, ProofAttempt>(
    due.map((finding) => {
      const proof = !workspace.isSendable(finding) ? untested(PRIVATE_FINDING, workspace.change) : beyondMax;
      return [finding.id, { proof, wasTried: false }];
    }),
  );
  // A suite is checked before it is paid for.
  const chosen: SendableFinding[] = [];
  for (const finding of due.filter(workspace.isSendable).sort(worstFirst)) {
    if (chosen.length >= max) break;
    const fault = await suites.faultOf(await suites.team.suiteFor(finding), finding).catch(messageOf);
    if (fault) attempts.set(finding.id, withSharedCause(fault, workspace));
    else chosen.push(finding);
  }
  const errors: string[] = [];

  const round = async (findings: SendableFinding[]): Promise<void> => {
    const questions = await Promise.all(
      findings.map((finding) => proofQuestion(finding, suites, workspace, attempts.get(finding.id)?.setback)),
    );
    const outcomes = await engine.askAll(questions.map((question) => ({ weight: 1, question: () => question })));
    const tries = findings.map(async (finding, index) => {
      const { answer, stop } = outcomes[index] ?? {};
      if (stop && isError(stop)) errors.push(`The test for ${finding.id} was not written. ${stop.message}`);
      if (answer?.tests.length) attempts.set(finding.id, await attempt(answer, finding, suites, workspace));
      else if (!attempts.get(finding.id)?.setback) attempts.set(finding.id, withNoTest({ answer, stop }, workspace));
    });
    await Promise.all(tries);
  };
  if (chosen.length > 0) host.log.info(`Writing a test for ${count(chosen.length, 'finding')}`);
  await round(chosen);

  await round(chosen.filter(({ id }) => attempts.get(id)?.setback));
  for (const [id, { proof }] of attempts)
    host.log.info(`${id}: ${proof.outcome}. ${proof.noteIsShared ? '' : proof.note}`.trim());
  return { attempts, errors };
}

function withNoTest(
  { answer, stop }: Pick<Partial<Outcome<ProofOffer>>, 'answer' | 'stop'>,
  workspace: Workspace,
): ProofAttempt {
  const limits = { budget: 'No budget was left for a test.', time: 'No time was left for a test.' };
  const cause = stop?.kind === 'budget' || stop?.kind === 'time' ? limits[stop.kind] : stop?.message;
  const note = answer ? `The model wrote no test. ${answer.note ?? ''}` : (cause ?? '');
  return { proof: untested(noteOf(note), workspace.change), wasTried: answer !== undefined };
}
