import type { Collected } from '../../change/collect.js';
import type { BudgetedEngine } from '../../engine/budgeted-engine.js';
import { isError, type Outcome } from '../../engine/engine.js';
import type { Finding } from '../../findings/finding.js';
import { untested } from '../../findings/proof.js';
import { worstFirst } from '../../findings/severity.js';
import type { ProofOffer } from '../../generated/proof.js';
import type { Bench } from '../../proof/bench.js';
import { tellingLines } from '../../proof/output.js';
import { count, squeeze } from '../../support/text.js';
import { type Attempt, attempt, jobOnHead, noteOf, outputOf } from './attempt.js';
import { patternFor } from './material.js';
import { PRIVATE_FINDING } from '../prompt-parts.js';
import { proofQuestion } from './question.js';

export interface Proofs {
  /** By the finding's id. */
  attempts: Map<string, Attempt>;
  /** A limit is no error here: it leaves a finding untested, and the review whole. */
  errors: string[];
}

/** Has the model write a test for each finding, the worst first, and runs it. One that proves nothing gets a second try. */
export async function askProofs(
  due: Finding[],
  engine: BudgetedEngine,
  bench: Bench,
  collected: Collected,
): Promise<Proofs> {
  const { host, settings } = collected;
  const { max } = settings.proof;
  const chosen = due
    .filter((finding) => !collected.isPrivate(finding))
    .sort(worstFirst)
    .slice(0, max);
  const beyondMax = untested(`One run tests at most ${count(max, 'finding')} (proof.max).`, collected);
  const attempts = new Map<string, Attempt>(
    due.map((finding) => {
      const proof = collected.isPrivate(finding) ? untested(PRIVATE_FINDING, collected) : beyondMax;
      return [finding.id, { proof, wasTried: false }];
    }),
  );
  const errors: string[] = [];

  const round = async (findings: Finding[]): Promise<void> => {
    const questions = await Promise.all(
      findings.map((finding) => proofQuestion(finding, collected, bench.command, attempts.get(finding.id)?.setback)),
    );
    const outcomes = await engine.askAll(questions.map((question) => ({ weight: 1, question: () => question })));
    const tries = findings.map(async (finding, index) => {
      const { answer, stop } = outcomes[index] ?? {};
      if (stop && isError(stop)) errors.push(`The test for ${finding.id} was not written. ${stop.message}`);
      if (answer?.tests.length) attempts.set(finding.id, await attempt(answer, finding, bench, collected));
      else if (!attempts.get(finding.id)?.setback) attempts.set(finding.id, withNoTest({ answer, stop }, collected));
    });
    await Promise.all(tries);
  };
  if (chosen.length > 0) host.log.info(`Writing a test for ${count(chosen.length, 'finding')}`);
  await round(chosen);
  const suspect = chosen.find(({ id }) => attempts.get(id)?.alwaysFailed);
  if (suspect) await warnOfWrongCommand(suspect, bench, collected);
  await round(chosen.filter(({ id }) => attempts.get(id)?.setback));
  for (const [id, { proof }] of attempts) host.log.info(`${id}: ${proof.outcome}. ${proof.note}`.trim());
  return { attempts, errors };
}

function withNoTest(
  { answer, stop }: Pick<Partial<Outcome<ProofOffer>>, 'answer' | 'stop'>,
  collected: Collected,
): Attempt {
  const limits = { budget: 'No budget was left for a test.', time: 'No time was left for a test.' };
  const cause = stop?.kind === 'budget' || stop?.kind === 'time' ? limits[stop.kind] : stop?.message;
  const note = answer ? `The model wrote no test. ${answer.note ?? ''}` : (cause ?? '');
  return { proof: untested(noteOf(note, collected), collected), wasTried: answer !== undefined };
}

/** One of the team's own tests tells a wrong command from a wrong test. */
async function warnOfWrongCommand({ file }: Finding, bench: Bench, collected: Collected): Promise<void> {
  const pattern = await patternFor(file, collected);
  const run = pattern && (await bench.run(jobOnHead(pattern.path, new Map(), collected)));
  if (run?.result === 'failed')
    collected.host.log.warn(
      `test-command fails on ${pattern?.path ?? ''} too. Check the command, test-paths and test-env. It printed: ${squeeze(tellingLines(outputOf(run, bench, collected)))}`,
    );
}
