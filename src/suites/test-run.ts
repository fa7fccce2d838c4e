import { decode } from '../support/text.js';
import type { Counts } from './counts.js';

/** Only the first two say anything of the code under test. */
export type TestResult =
  | 'passed'
  | 'failed'
  /** The sandbox did not start, or the job had to end. */
  | 'not run'
  | 'no suite'
  | 'build failed'
  | 'setup failed'
  | 'not started'
  /** No test ran, and the command passed. */
  | 'skipped'
  /** No test ran, and the command failed. */
  | 'not loaded'
  /** A test failed, and the command passed. */
  | 'failure hidden'
  /** Every test passed, and the command failed. */
  | 'failed otherwise';

export interface TestRun {
  result: TestResult;
  output: string;
  counts?: Counts | undefined;
  timedOut?: true;
}

/** A shell's codes for a program that it cannot start or find. */
const NOT_STARTED = [126, 127];

/** What a command's exit code and its runner's counts say together. */
export function resultOfCommand(exitCode: number, counts: Counts | undefined): TestResult {
  const hasPassed = exitCode === 0;
  if (!counts) return hasPassed ? 'passed' : NOT_STARTED.includes(exitCode) ? 'not started' : 'failed';
  if (counts.failed > 0) return hasPassed ? 'failure hidden' : 'failed';
  if (counts.passed > 0) return hasPassed ? 'passed' : 'failed otherwise';
  return hasPassed ? 'skipped' : 'not loaded';
}

/** Whether a run with a spoilt file noticed it. One that was merely slow, or never made, did not. */
export const noticed = (run: TestRun | undefined): boolean =>
  run !== undefined && !run.timedOut && ['failed', 'not loaded', 'build failed', 'setup failed'].includes(run.result);

/** A file's content that no test can load. */
export function spoilt(path: string, content: Buffer = Buffer.alloc(0)): Buffer {
  // A script that throws still builds, so the run tells whether the test loads it.
  if (!/\.[cm]?[jt]sx?$/.test(path) || /\.d\.[cm]?ts$/.test(path))
    return Buffer.from(')( Proofmark has spoilt this file on purpose. }{\n');
  return Buffer.from(
    decode(content).replace(
      /^(#!.*\n)?/,
      "$1if (Date.now() > 0) throw new Error('Proofmark has spoilt this file on purpose.');\n",
    ),
  );
}

const WHAT_HAPPENED: Record<TestResult, string> = {
  passed: 'passes',
  failed: 'fails',
  'not run': 'could not be run',
  'no suite': 'belongs to no suite',
  'build failed': "cannot run, because its suite's build fails",
  'setup failed': "cannot run, because its suite's setup fails",
  'not started': "cannot run, because its suite's command does not start",
  skipped: 'is skipped, or is not picked up',
  'not loaded': 'cannot be loaded, or is not picked up',
  'failure hidden': "fails, but its suite's command still ends with 0",
  'failed otherwise': "passes, but its suite's command still fails",
};

/** The words that follow a test's name. */
export const whatHappened = ({ result, timedOut }: TestRun): string =>
  timedOut && result === 'failed' ? 'runs out of time' : WHAT_HAPPENED[result];

const REMEDIES: Partial<Record<TestResult, string>> = {
  'no suite': 'Add its folder to the paths of a suite under tests.',
  'not started': 'Install the program before this step, or correct the command and its cwd.',
  skipped: 'If it needs a variable or a service, lend that with test-env, test-ports or setup.',
  'failure hidden': 'Remove any || true or pipe from the command.',
  'failed otherwise': 'Run the test runner alone, with no lint step and no coverage threshold.',
};

const CAUSES: [RegExp, string][] = [
  [
    /ECONNREFUSED|connection refused|could not connect/i,
    "A service is likely out of reach: start it with the suite's setup, or lend it with test-ports.",
  ],
  [
    /ENOTFOUND|EAI_AGAIN|ENETUNREACH|ENOTCACHED|name resolution|network is unreachable|GOPROXY=off|--offline|offline mode/i,
    'Something likely needs the network, which the sandbox lacks: install it before this step.',
  ],
  [
    /(ENOENT|no such file|not found).*\.env\b/i,
    'The sandbox hides untracked .env files: lend the variables with test-env.',
  ],
  [
    /cannot find (module|package)|MODULE_NOT_FOUND|no module named|failed to (resolve|load url)|could not resolve/i,
    'A module is likely missing: install the dependencies before this step, or give the suite a build. The sandbox also hides never-send files.',
  ],
  [/coverage.*(threshold|not met|not reached)|fail-under/i, 'Switch the coverage threshold off in the command.'],
];

/** What the team can do about a run that did not pass. Empty if nothing points at its set-up. */
export function remedyFor({ result, output, timedOut }: TestRun): string {
  if (timedOut) return 'If it is only slow, raise proof.timeout-seconds.';
  return REMEDIES[result] ?? CAUSES.find(([sign]) => sign.test(output))?.[1] ?? '';
}
