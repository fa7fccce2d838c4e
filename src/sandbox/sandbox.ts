import type { Snapshot } from '../git/snapshot.js';

/** One run of a shell script on the files of one commit. */
export interface SandboxRun {
  /** The commit whose tracked files the script sees. */
  tree: Snapshot;
  /** The reviewed commit. Those of its files that `tree` lacks are hidden, even if git does not track them yet. */
  head: Snapshot;
  /** What is written over the commit. */
  files: ReadonlyMap<string, Buffer>;
  script: string;
  /** The script's `$1` and so on. */
  parameters: string[];
  timeoutSeconds: number;
}

export interface ScriptResult {
  /** Undefined if the script never started, or was killed. */
  exitCode: number | undefined;
  timedOut: boolean;
  output: string;
}

/** Runs code that nobody has vouched for. */
export interface Sandbox {
  /** Throws a Problem that names the fix if the machine has no sandbox or no checkout. */
  run(run: SandboxRun): Promise<ScriptResult>;
}
