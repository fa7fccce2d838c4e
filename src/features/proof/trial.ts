import type { FileContents } from '../../git/paths.js';
import { runsMoreThanOneFile } from '../../suites/shell-command.js';
import { spoilt, type TestRun } from '../../suites/test-run.js';
import { type TestJob, TestRunner } from '../../suites/test-runner.js';
import type { Runs } from './outcome.js';

/** A model's answer, checked and ready to run. */
export interface Experiment {
  test: Required<Pick<TestJob, 'test' | 'files'>>;
  control: Experiment['test'] | undefined;
  /** The edited files. Empty if there is no fix. */
  fix: FileContents;
  /** The finding's file, spoilt. */
  spoiltCode: FileContents;
  /** What was built outside the sandbox, spoilt. Empty if there is none, or if the suite makes its own. */
  spoiltBuild: FileContents;
}

/** Makes the runs that `judge` needs, side by side where one does not depend on another. */
export async function runExperiment(experiment: Experiment, runner: TestRunner): Promise<Runs> {
  const { test, control, fix, spoiltCode, spoiltBuild } = experiment;
  const suite = runner.suiteOf(test.test);
  const runWithout = (): Promise<TestRun> | undefined =>
    suite && runsMoreThanOneFile(suite) ? runner.run({ test: test.test }) : undefined;
  const runWithSpoiltBuild = (): Promise<TestRun> | undefined =>
    spoiltBuild.size > 0 ? runner.run({ ...test, edits: spoiltBuild }) : undefined;
  const [head, controlRun] = await Promise.all([runner.run(test), control && runner.run(control)]);
  if (head.result === 'passed') {
    const broken = new Map([...test.files, [test.test, spoilt(test.test)]]);
    const [code, spoiltTest, without, build] = await Promise.all([
      runner.run({ ...test, edits: spoiltCode }),
      runner.run({ ...test, files: broken }),
      runWithout(),
      runWithSpoiltBuild(),
    ]);
    return { head, spoiltCode: code, spoiltTest, without, spoiltBuild: build };
  }
  if (head.result !== 'failed') return { head };
  if (controlRun && controlRun.result !== 'passed') return { head, control: controlRun, without: await runWithout() };

  const [withFix, onBase] = await Promise.all([
    fix.size > 0 ? runner.run({ ...test, edits: fix }) : undefined,
    runner.run({ ...test, onBase: true }),
  ]);
  const runs = { head, control: controlRun, withFix, onBase };
  if (withFix?.result !== 'passed' && !(control && onBase.result === 'passed')) return runs;
  // The head comes last, so that a test which only passes later on is not taken for one that the fix made pass.
  const [again, code, without, build] = await Promise.all([
    runner.run(test),
    control && runner.run({ ...control, edits: spoiltCode }),
    control ? undefined : runWithout(),
    runWithSpoiltBuild(),
  ]);
  return { ...runs, again, spoiltCode: code, without, spoiltBuild: build };
}
