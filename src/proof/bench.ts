import type { Snapshot } from '../repo/snapshot.js';

/** One run of one test. */
export interface TestJob {
  /** The commit whose tracked files the test sees. */
  tree: Snapshot;
  /** The reviewed commit. Those of its files that `tree` lacks are hidden, even if git does not track them yet. */
  head: Snapshot;
  /** What is written over the commit: the test, and perhaps a fix. */
  files: ReadonlyMap<string, Buffer>;
  test: string;
  timeoutSeconds: number;
}

export interface TestRun {
  /** `not run` says nothing of the test: the sandbox or the command did not start, or the job had to end. */
  result: 'passed' | 'failed' | 'not run';
  output: string;
}

/** Where tests are run. */
export interface Bench {
  command: string;
  /** The values that `test-env` lends to a test, which must not be shown with its output. */
  lentValues: string[];
  /** Throws a Problem that names the fix if no test could be run. */
  check(head: Snapshot): Promise<void>;
  run(job: TestJob): Promise<TestRun>;
}
