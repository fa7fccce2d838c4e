import type { Snapshot } from '../../git/snapshot.js';
import type { TestJob, TestRun, TestRunner } from '../../suites/test-runner.js';

/** What running one test showed. */
export interface Trial {
  result: 'proven' | 'passes' | 'flaky' | 'always fails' | 'not run';
  /** The first run on the head, or the one that could not be made. */
  first: TestRun;
  withFix?: TestRun | undefined;
  onBase?: TestRun | undefined;
}

/** `job` runs the test on the head. `fix` holds the edited files, if there are any. */
export async function tryTest(runner: TestRunner, job: TestJob, base: Snapshot, fix: TestJob['files']): Promise<Trial> {
  const first = await runner.run(job);
  if (first.result !== 'failed') return { result: first.result === 'passed' ? 'passes' : 'not run', first };
  const [withFix, onBase] = await Promise.all([
    fix.size > 0 ? runner.run({ ...job, files: new Map([...fix, ...job.files]) }) : undefined,
    runner.run({ ...job, tree: base }),
  ]);
  const others = [withFix, onBase];
  if (!others.some((run) => run?.result === 'passed')) {
    const missed = others.find((run) => run?.result === 'not run');
    return missed ? { result: 'not run', first: missed } : { result: 'always fails', first, withFix, onBase };
  }
  // It comes last, so that a test which only passes later on is not taken for one that the fix made pass.
  const again = await runner.run(job);
  if (again.result === 'not run') return { result: 'not run', first: again };
  return again.result === 'failed' ? { result: 'proven', first, withFix, onBase } : { result: 'flaky', first };
}
