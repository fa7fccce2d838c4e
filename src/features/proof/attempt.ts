import { ifRefused, RefusedEdit } from '../../change/edits.js';
import type { ProofOffer } from '../../generated/proof.js';
import type { Finding } from '../../ledger/finding.js';
import { digestOfTest, type Proof, untested } from '../../ledger/proof.js';
import { tellingLines } from '../../suites/output.js';
import type { TestJob, TestRun, TestRunner } from '../../suites/test-runner.js';
import { clip, squeeze } from '../../support/text.js';
import type { Workspace } from '../../workspace/workspace.js';
import { fixedFiles, suggestionOf, testFiles, tidied } from './offer.js';
import type { Setback } from './question.js';
import { type Trial, tryTest } from './trial.js';

/** What came of one answer of the model. */
export interface ProofAttempt {
  proof: Proof;
  /** False if something other than the test or the model stood in the way. */
  wasTried: boolean;
  /** Set if another answer might do better. */
  setback?: Setback;
  /** The test failed wherever it was run, as any would with a wrong command. */
  alwaysFailed?: boolean;
}

const MAX_NOTE_CHARS = 500;

export const noteOf = (text: string): string => clip(squeeze(text), MAX_NOTE_CHARS);

export const jobOnHead = (
  test: string,
  files: TestJob['files'],
  { change: { head }, settings }: Workspace,
): TestJob => ({
  ...{ tree: head, head, files, test },
  timeoutSeconds: settings.proof.timeoutSeconds,
});

/** Checks a test and its fix, and runs them. */
export async function attempt(
  answer: ProofOffer,
  finding: Finding,
  runner: TestRunner,
  workspace: Workspace,
): Promise<ProofAttempt> {
  const offer = tidied(answer);
  const failure = (note: string, account = note): ProofAttempt => ({
    proof: untested(noteOf(note), workspace.change),
    wasTried: true,
    setback: { offer, account },
  });
  const files = await testFiles(offer, workspace).catch(ifRefused);
  if (files instanceof RefusedEdit) return failure(`The model's test was refused. ${files.message}`);
  const edited = await fixedFiles(offer, workspace).catch(ifRefused);
  const fix = edited instanceof RefusedEdit ? new Map<string, Buffer>() : edited;
  const trial = await tryTest(runner, jobOnHead(offer.run, files, workspace), workspace.change.base, fix);
  const { result, first, withFix, onBase } = trial;
  const { output } = first;
  if (result === 'not run') {
    workspace.host.log.warn(`The test for ${finding.id} could not be run. ${clip(squeeze(output), 1000)}`);
    return {
      proof: untested(noteOf(`The test could not be run. ${output}`), workspace.change),
      wasTried: false,
    };
  }

  const refusal = edited instanceof RefusedEdit ? `\n\nThe edits were refused. ${edited.message}` : '';
  const account = accountOf(trial) + refusal;
  const facts = { test: offer.run, passesWithFix: passed(withFix), passesOnBase: passed(onBase) };
  if (result === 'flaky' || result === 'always fails') {
    workspace.host.log.block(`What the test for ${finding.id} printed`, output);
    const { proof, ...rest } = failure(`${NOTES[result]} It printed: ${tellingLines(output)}`, account);
    return { ...rest, proof: { ...proof, ...facts }, alwaysFailed: result === 'always fails' };
  }
  const stored = {
    tests: offer.tests,
    run: offer.run,
    edits: facts.passesWithFix ? offer.edits : [],
    suggestion: facts.passesWithFix ? await suggestionOf(fix, finding, workspace) : null,
    command: workspace.host.secrets.redact(runner.command),
    output: tellingLines(output),
  };
  const proof = { ...untested('', workspace.change), ...facts, stored, digest: digestOfTest(stored) };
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

function accountOf({ result, first, withFix }: Trial): string {
  const runs = [`On the change it printed:\n${first.output}`];
  if (withFix) runs.push(`With the edits it printed:\n${withFix.output}`);
  return [NOTES[result], ...runs].join('\n\n');
}

const passed = (run: TestRun | undefined): boolean | null =>
  !run || run.result === 'not run' ? null : run.result === 'passed';
