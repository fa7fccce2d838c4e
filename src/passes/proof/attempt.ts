import type { Collected } from '../../change/collect.js';
import type { Finding } from '../../findings/finding.js';
import { digestOfTest, type Proof, untested } from '../../findings/proof.js';
import type { ProofOffer } from '../../generated/proof.js';
import { ifUnfit, Unfit } from '../../patch/edits.js';
import type { Bench, TestJob, TestRun } from '../../proof/bench.js';
import { tellingLines } from '../../proof/output.js';
import { type Trial, tryTest } from '../../proof/trial.js';
import { Secrets } from '../../support/secrets.js';
import { clip, squeeze } from '../../support/text.js';
import { fixedFiles, suggestionOf, testFiles, tidied } from './offer.js';
import type { Setback } from './question.js';

/** What came of one answer of the model. */
export interface Attempt {
  proof: Proof;
  /** False if something other than the test or the model stood in the way. */
  wasTried: boolean;
  /** Set if another answer might do better. */
  setback?: Setback;
  /** The test failed wherever it was run, as any would with a wrong command. */
  alwaysFailed?: boolean;
}

const MAX_NOTE_CHARS = 500;

export const noteOf = (text: string, { host }: Collected): string =>
  clip(squeeze(host.secrets.redact(text)), MAX_NOTE_CHARS);

export const jobOnHead = (
  test: string,
  files: TestJob['files'],
  { tools: { head }, settings }: Collected,
): TestJob => ({
  ...{ tree: head, head, files, test },
  timeoutSeconds: settings.proof.timeoutSeconds,
});

/** What a test printed, fit to leave the job. */
export function outputOf({ output }: TestRun, bench: Bench, { host }: Collected): string {
  const lent = new Secrets();
  lent.add(...bench.lentValues);
  return lent.redact(host.secrets.redact(output));
}

/** Checks a test and its fix, and runs them. */
export async function attempt(
  answer: ProofOffer,
  finding: Finding,
  bench: Bench,
  collected: Collected,
): Promise<Attempt> {
  const offer = tidied(answer);
  const failure = (note: string, account = note): Attempt => ({
    proof: untested(noteOf(note, collected), collected),
    wasTried: true,
    setback: { offer, account },
  });
  const files = await testFiles(offer, collected).catch(ifUnfit);
  if (files instanceof Unfit) return failure(`The model's test was refused. ${files.message}`);
  const edited = await fixedFiles(offer, collected).catch(ifUnfit);
  const fix = edited instanceof Unfit ? new Map<string, Buffer>() : edited;
  const trial = await tryTest(bench, jobOnHead(offer.run, files, collected), collected.tools.base, fix);
  const shown = (run: TestRun): string => outputOf(run, bench, collected);
  const { result, first, withFix, onBase } = trial;
  const output = shown(first);
  if (result === 'not run') {
    collected.host.log.warn(`The test for ${finding.id} could not be run. ${clip(squeeze(output), 1000)}`);
    return { proof: untested(noteOf(`The test could not be run. ${output}`, collected), collected), wasTried: false };
  }

  const refusal = edited instanceof Unfit ? `\n\nThe edits were refused. ${edited.message}` : '';
  const account = accountOf(trial, shown) + refusal;
  const facts = { test: offer.run, passesWithFix: passed(withFix), passesOnBase: passed(onBase) };
  if (result === 'flaky' || result === 'always fails') {
    collected.host.log.block(`What the test for ${finding.id} printed`, output);
    const { proof, ...rest } = failure(`${NOTES[result]} It printed: ${tellingLines(output)}`, account);
    return { ...rest, proof: { ...proof, ...facts }, alwaysFailed: result === 'always fails' };
  }
  const stored = {
    tests: offer.tests,
    run: offer.run,
    edits: facts.passesWithFix ? offer.edits : [],
    suggestion: facts.passesWithFix ? await suggestionOf(fix, finding, collected) : null,
    command: collected.host.secrets.redact(bench.command),
    output: tellingLines(output),
  };
  const proof = { ...untested('', collected), ...facts, stored, digest: digestOfTest(stored) };
  if (result === 'proven') return { proof: { ...proof, outcome: 'proven' }, wasTried: true };
  return { ...failure('', account), proof: { ...proof, outcome: 'not reproduced' } };
}

const NOTES = {
  proven: '',
  passes: 'The test passed on the change, so it shows no defect.',
  flaky: "The model's test failed once and then passed, so it shows nothing.",
  'always fails': "The model's test failed wherever it was run, so it shows nothing.",
  'not run': '',
};

function accountOf({ result, first, withFix }: Trial, shown: (run: TestRun) => string): string {
  const runs = [`On the change it printed:\n${shown(first)}`];
  if (withFix) runs.push(`With the edits it printed:\n${shown(withFix)}`);
  return [NOTES[result], ...runs].join('\n\n');
}

const passed = (run: TestRun | undefined): boolean | null =>
  !run || run.result === 'not run' ? null : run.result === 'passed';
