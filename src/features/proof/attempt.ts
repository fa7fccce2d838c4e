import { posix } from 'node:path';
import { ifRefused, RefusedEdit } from '../../change/edits.js';
import type { LoadedChange } from '../../change/load.js';
import type { ProofOffer } from '../../generated/proof.js';
import { linesOf } from '../../git/diff.js';
import { type FileContents, foldersOf } from '../../git/paths.js';
import type { Finding } from '../../ledger/finding.js';
import { digestOfTest, type Proof, untested } from '../../ledger/proof.js';
import { tellingLines } from '../../suites/output.js';
import { Suites } from '../../suites/suites.js';
import { passesInstead, spoilt, type TestResult, type TestRun } from '../../suites/test-run.js';
import { clip, cutMiddle, squeeze } from '../../support/text.js';
import type { Workspace } from '../../workspace/workspace.js';
import { fixedFiles, suggestionOf, testsOf, tidied } from './offer.js';
import { judge, type Judged } from './outcome.js';
import type { Setback } from './question.js';
import { runExperiment } from './trial.js';
import { accountOf, whyUntested } from './wording.js';

/** What came of one answer of the model. */
export interface ProofAttempt {
  proof: Proof;
  /** False if something other than the test or the model stood in the way. */
  wasTried: boolean;
  /** Set if another answer might do better. */
  setback?: Setback;
}

const MAX_NOTE_CHARS = 700;
const USES_FILES = /path|file|dir|folder|glob|open|read|load|import|require/i;

const SET_UP_RESULTS: TestResult[] = ['not run', 'build failed', 'setup failed', 'not started', 'failure hidden'];

/** Whether the team's set-up stood in the way, which no second answer would mend. */
const comesOfSetUp = ({ cause, shown }: Judged): boolean =>
  cause === 'others fail' || cause === 'old build' || (cause === 'no result' && SET_UP_RESULTS.includes(shown.result));

export const noteOf = (text: string): string => clip(squeeze(text), MAX_NOTE_CHARS);

/** For a cause that is not one finding's own, and so stands once in the summary. */
export const withSharedCause = (cause: string, { change }: Workspace): ProofAttempt => ({
  proof: { ...untested(noteOf(cause), change), noteIsShared: true },
  wasTried: false,
});

/** Checks a test, its control and its fix, and runs them. */
export async function attempt(
  answer: ProofOffer,
  finding: Finding,
  suites: Suites,
  workspace: Workspace,
): Promise<ProofAttempt> {
  const { change, host } = workspace;
  const offer = tidied(answer);
  const tests = await testsOf(offer, suites.runner, workspace).catch(ifRefused);
  if (tests instanceof RefusedEdit) {
    const account = `The model's test was refused. ${tests.message}`;
    return { proof: untested(noteOf(account), change), wasTried: true, setback: { offer, account } };
  }
  const suite = suites.runner.suiteOf(offer.run);
  const fault = await suites.faultOf(suite, finding);
  if (fault) return withSharedCause(fault, workspace);

  const edited = await fixedFiles(offer, workspace).catch(ifRefused);
  const fix = edited instanceof RefusedEdit ? new Map<string, Buffer>() : edited;
  const spoiltCode = await spoiltFileOf(finding, workspace);
  const spoiltBuild = await suites.spoiltBuildFor(suite);
  const runs = await runExperiment({ ...tests, fix, spoiltCode, spoiltBuild }, suites.runner);
  const judged = judge({ ...runs, namesHiddenFile: namesHiddenFile(finding, change) });
  const { outcome, shown } = judged;
  const why = whyUntested(judged, offer.run, finding.file);
  if (outcome === 'untested') host.log.block(`What the run for ${finding.id} printed`, cutMiddle(shown.output, 12_000));

  const skipped = runs.head.counts?.skipped ?? 0;
  const facts = {
    test: offer.run,
    passesWithFix: passedOrNot(runs.withFix, skipped, judged),
    passesOnBase: passedOrNot(runs.onBase, skipped, judged),
  };
  const hasTestedFix = outcome === 'proven' && facts.passesWithFix;
  const stored = {
    tests: offer.tests,
    run: offer.run,
    edits: hasTestedFix ? offer.edits : [],
    suggestion: hasTestedFix ? await suggestionOf(fix, finding, workspace) : null,
    command: suite ? suites.runner.shown(suite) : '',
    output: tellingLines(shown.output),
  };
  const proof = {
    ...untested(noteOf(why), change),
    ...facts,
    outcome,
    stored,
    digest: digestOfTest(stored),
    ...(skipped > 0 && { skipped }),
  };
  const wasTried = !comesOfSetUp(judged);
  const confirmsFix = outcome === 'not reproduced' && Boolean(finding.proof?.heldFix);
  if (outcome === 'proven' || confirmsFix || !wasTried) return { proof, wasTried };
  const refusal = edited instanceof RefusedEdit ? `\n\nThe edits were refused. ${edited.message}` : '';
  return { proof, wasTried, setback: { offer, account: accountOf(why, runs) + refusal } };
}

async function spoiltFileOf({ file }: Finding, { change: { head } }: Workspace): Promise<FileContents> {
  return new Map([[file, spoilt(file, (await head.readBytes([file])).get(file))]]);
}

/** Code that lists a hidden folder, or catches the error of a hidden file, fails without a word of the cause. */
function namesHiddenFile({ file }: Finding, { changes, head, headFiles }: LoadedChange): boolean {
  if (!head.withheld.isInUse) return false;
  const namesOf = (paths: string[]): Set<string> =>
    new Set(paths.flatMap((path) => [...foldersOf(path), path]).map((path) => posix.basename(path)));
  const hidden = namesOf([...headFiles.keys()].filter(head.withholds));
  const seen = namesOf([...headFiles.keys()].filter((path) => !head.withholds(path)));
  const added = changes
    .filter(({ path }) => path === file)
    .flatMap(({ hunks }) => hunks.flatMap(linesOf))
    .filter(({ mark, text }) => mark === '+' && USES_FILES.test(text));
  const pathParts = added.flatMap(({ text }) => text.match(/(?<=['"`/])[^'"`/]+(?=['"`/])/g) ?? []);
  return pathParts.some((name) => hidden.has(name) && !seen.has(name));
}

/** Null for a run that was not made, or that says nothing. */
function passedOrNot(run: TestRun | undefined, skipped: number, { cause }: Judged): boolean | null {
  if (!run || cause === 'flaky' || cause === 'no result') return null;
  if (passesInstead(run, skipped)) return true;
  return ['not run', 'skipped', 'passed'].includes(run.result) ? null : false;
}
