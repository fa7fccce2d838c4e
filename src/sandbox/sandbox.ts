import type { FileContents } from '../git/paths.js';
import { Snapshot } from '../git/snapshot.js';

export interface Script {
  script: string;
  /** The script's `$1` and so on. */
  parameters: string[];
  timeoutSeconds: number;
}

/** The files of one commit, with some of them replaced. */
export interface TreeView {
  tree: Snapshot;
  /** The reviewed commit. Those of its files that `tree` lacks are hidden, even if git does not track them yet. */
  head: Snapshot;
  edits: FileContents;
}

/** One run of a shell script on one tree. */
export interface SandboxRun extends Script, TreeView {
  /** Runs once for each tree. What it writes is there for every script on that tree. */
  build?: Script | undefined;
  /** What is written over the tree after its build. */
  files: FileContents;
  /** The job's loopback ports that the script may reach. */
  ports: number[];
  /** Ends this run early. A build goes on, since other runs may need it. */
  signal?: AbortSignal | undefined;
}

export interface ScriptResult {
  /** Undefined if the script never started, or was killed. */
  exitCode: number | undefined;
  timedOut: boolean;
  output: string;
  /** The result is that of the build, and the script was not run. */
  buildFailed?: true;
}

/** Runs code that nobody has vouched for. */
export interface Sandbox {
  /** Throws a Problem that names the fix if the machine has no sandbox or no checkout. */
  run(run: SandboxRun): Promise<ScriptResult>;
  /** The files in these folders that the checkout lends to every tree, since git does not track them. */
  untrackedIn(folders: string[]): Promise<string[]>;
}

/** What runs outside the sandbox comes from here. The job's own PATH may lead into the workspace. */
export const PROGRAM_PATH = '/usr/sbin:/usr/bin:/sbin:/bin';
