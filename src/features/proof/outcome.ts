import type { Proof } from '../../ledger/proof.js';
import { hasStarted } from '../../suites/counts.js';
import { usesOldBuild } from '../../suites/old-build.js';
import { noticed, passesInstead, signsOfLack, type TestRun } from '../../suites/test-run.js';

/** The runs of one test. One that is missing was not made. */
export interface Runs {
  head: TestRun;
  /** On the head once more, after those with the edits and on the base. */
  again?: TestRun | undefined;
  withFix?: TestRun | undefined;
  onBase?: TestRun | undefined;
  /** The control on the head, if the model gave one. */
  control?: TestRun | undefined;
  /** With the finding's file spoilt: the test if it passed on the head, and otherwise the control. */
  spoiltCode?: TestRun | undefined;
  /** On the head, with the test's own file spoilt. */
  spoiltTest?: TestRun | undefined;
  /** On the head without the test, if the command runs other tests too. */
  without?: TestRun | undefined;
  /** On the head, with the build that the checkout lends spoilt. */
  spoiltBuild?: TestRun | undefined;
  /** The changed code names a never-send file or folder, which none of these runs had. */
  namesHiddenFile?: boolean;
}

export type Cause =
  | 'proven'
  | 'passes'
  /** The run that is shown was neither a pass nor a failure. */
  | 'no result'
  | 'not picked up'
  | 'misses the code'
  | 'old build'
  | 'partly skipped'
  /** The process ended with 0 in the middle of its tests. */
  | 'cut short'
  /** The failure names something that the sandbox lacks. */
  | 'machine'
  /** A connection failed during the failure, and during no pass. */
  | 'no connection'
  | 'hidden file'
  | 'only slow'
  /** The command failed with no count from a runner that gives one, so a step before it may be what failed. */
  | 'runner not reached'
  | 'flaky'
  | 'always fails'
  | 'control fails'
  | 'control misses the code'
  | 'needs a control'
  | 'others fail';

export interface Judged {
  outcome: Proof['outcome'];
  cause: Cause;
  /** The run that the cause is about. */
  shown: TestRun;
}

/** What the runs of a test show. A run that is needed and missing leaves the finding untested. */
export function judge(runs: Runs): Judged {
  const { head } = runs;
  const [cause, shown] =
    head.result === 'passed'
      ? afterPass(runs)
      : head.result === 'failed'
        ? afterFailure(runs)
        : (['no result', head] as const);
  return { outcome: cause === 'proven' ? 'proven' : cause === 'passes' ? 'not reproduced' : 'untested', cause, shown };
}

const notRunAmong = (...runs: (TestRun | undefined)[]): TestRun | undefined =>
  runs.find((run) => run?.result === 'not run');

function afterPass(runs: Runs): [Cause, TestRun] {
  const { head, spoiltCode, spoiltTest, without } = runs;
  const missed = notRunAmong(spoiltCode, spoiltTest, without);
  if (missed) return ['no result', missed];
  if (!head.counts && spoiltTest?.counts && hasStarted(head.output)) return ['cut short', head];
  const addsNoTest = head.counts && without?.counts && head.counts.passed <= without.counts.passed;
  if ((head.counts?.skipped ?? 0) > (without?.counts?.skipped ?? 0)) return ['partly skipped', head];
  if (!noticed(spoiltTest, head) || addsNoTest) return ['not picked up', head];
  if (!noticed(spoiltCode, head)) return ['misses the code', head];
  return doubtAboutBuild(runs) ?? ['passes', head];
}

function afterFailure(runs: Runs): [Cause, TestRun] {
  const { head, again, withFix, onBase, control } = runs;
  if (control && control.result !== 'passed') return whyControlFails(control, runs);
  if (mayLackSomething(runs)) return ['machine', head];
  if (mayLackConnection(runs)) return ['no connection', head];
  if (runs.namesHiddenFile) return ['hidden file', head];
  if (![withFix, onBase].some((run) => passesInstead(run, head.counts?.skipped))) {
    const missed = notRunAmong(withFix, onBase);
    return missed ? ['no result', missed] : ['always fails', head];
  }
  const doubt = doubtAboutFailure(runs) ?? (control ? doubtAboutControl(control, runs) : doubtWithoutControl(runs));
  if (doubt) return doubt;
  if (again?.result === 'failed') return doubtAboutBuild(runs) ?? ['proven', head];
  return again && again.result !== 'passed' ? ['no result', again] : ['flaky', head];
}

/** A sign of a lack is mere noise if the same test prints it and passes. A control tells nothing: only some inputs may need the thing. */
const mayLackSomething = ({ head, withFix, onBase }: Runs): boolean =>
  head.lack !== undefined &&
  ![withFix, onBase].some(
    (run) => run?.result === 'passed' && run.lack === head.lack && signsOfLack(run) >= signsOfLack(head),
  );

const mayLackConnection = ({ head, withFix, onBase }: Runs): boolean =>
  Boolean(head.connectionFailed) && ![withFix, onBase].some((run) => run?.result === 'passed' && run.connectionFailed);

/** Where no runner has said that the test failed. */
function doubtAboutFailure({ head, withFix, control }: Runs): [Cause, TestRun] | undefined {
  // A slow machine also takes time, and so does a timer that is left running.
  if (head.timedOut) return withFix?.result === 'passed' ? undefined : ['only slow', head];
  return !head.counts && !hasStarted(head.output) && (control ?? withFix)?.counts
    ? ['runner not reached', head]
    : undefined;
}

function doubtAboutBuild({ head, spoiltBuild }: Runs): [Cause, TestRun] | undefined {
  if (spoiltBuild?.result === 'not run') return ['no result', spoiltBuild];
  return spoiltBuild && usesOldBuild(spoiltBuild, head) ? ['old build', head] : undefined;
}

function whyControlFails(control: TestRun, { without }: Runs): [Cause, TestRun] {
  if (control.result === 'not run') return ['no result', control];
  return without?.result === 'failed' ? ['others fail', without] : ['control fails', control];
}

function doubtAboutControl(control: TestRun, { spoiltCode }: Runs): [Cause, TestRun] | undefined {
  if (spoiltCode?.result === 'not run') return ['no result', spoiltCode];
  return noticed(spoiltCode, control) ? undefined : ['control misses the code', control];
}

function doubtWithoutControl({ head, withFix, without }: Runs): [Cause, TestRun] | undefined {
  if (!passesInstead(withFix, head.counts?.skipped)) return ['needs a control', head];
  if (without?.result === 'not run') return ['no result', without];
  return without?.result === 'failed' && (without.counts?.failed ?? 1) >= (head.counts?.failed ?? 1)
    ? ['others fail', without]
    : undefined;
}
