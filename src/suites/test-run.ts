import { posix } from 'node:path';
import { decode, splitLines } from '../support/text.js';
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
  | 'failed otherwise'
  /** The command ran other tests too, and only some of those failed. */
  | 'another failed';

export interface TestRun {
  result: TestResult;
  output: string;
  counts?: Counts | undefined;
  timedOut?: true;
  /** It tried to reach something that the sandbox does not have, whether or not it said so. */
  connectionFailed?: true;
  /** Its output names something that the sandbox lacks. This is the remedy. */
  lack?: string;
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

export const SPOILT = 'Proofmark has spoilt this file on purpose.';

/** Whether a test that is `passing` noticed a spoilt file. A run that was merely slow, or never made, did not. */
export function noticed(run: TestRun | undefined, passing: TestRun): boolean {
  if (!run || run.timedOut) return false;
  // A runner that counts gave no count, so a lint step before it may be what noticed.
  if (run.result === 'failed' && passing.counts && !run.counts) return run.output.includes(SPOILT);
  return ['failed', 'another failed', 'not loaded', 'build failed', 'setup failed'].includes(run.result);
}

/** A file's content that no test can load. A script still builds, and throws, so the run tells whether the test loads it. */
export function spoilt(path: string, content: Buffer = Buffer.alloc(0)): Buffer {
  const text = decode(content);
  if (path.endsWith('.py')) return Buffer.from(`raise RuntimeError('${SPOILT}')\n`);
  if (!/(?<!\.d)\.[cm]?[jt]sx?$/.test(path)) return Buffer.from(`)( ${SPOILT} }{\n`);
  return Buffer.from(text.replace(/^(#!.*\n)?/, `$1if (Date.now() > 0) throw new Error('${SPOILT}');\n`));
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
  'another failed': 'does not fail, but another test of its package does',
};

/** The words that follow a test's name. */
export const whatHappened = ({ result, timedOut }: TestRun): string =>
  timedOut && result === 'failed' ? 'runs out of time' : WHAT_HAPPENED[result];

const REMEDIES: Partial<Record<TestResult, string>> = {
  'no suite': 'Add its folder to the paths of a suite under tests.',
  'not started': 'Install the program before this step, or correct the command and its cwd.',
  skipped: 'If it needs a variable or a service, lend that with test-env, test-ports or setup.',
  'failure hidden': 'Remove any || true or pipe from the command.',
  'failed otherwise': 'Look for an unhandled error, and keep lint steps and coverage thresholds out of the command.',
};

export const SERVICE_REMEDY =
  "A service is likely out of reach: start it with the suite's setup, or lend it with test-ports.";

const LACKS: [RegExp, string][] = [
  [
    /\bECONNREFUSED\b|[Cc]onnection ?[Rr]efused|could not connect to server|connect ENOENT|\.connect\(.*\n.*FileNotFoundError/,
    SERVICE_REMEDY,
  ],
  [
    /\b(ENOTFOUND|EAI_AGAIN|ENETUNREACH|ENOTCACHED)\b|name resolution|[Nn]etwork is unreachable|GOPROXY=off|missing go\.sum entry|offline mode/,
    'Something is likely not installed, and the sandbox has no network: install the dependencies first.',
  ],
  [
    /(ENOENT|no such file|not found).{0,300}\.env\b/i,
    'The sandbox hides untracked .env files: lend the variables with test-env.',
  ],
  [
    /\bspawn(Sync)? \S+ ENOENT|: command not found|sh: \d+: \S+: not found|executable file not found|Cannot run program|_execute_child/,
    'A program is likely missing: install it before this step, or add its folder to test-paths.',
  ],
  [
    /cannot find (module|package)|MODULE_NOT_FOUND|no module named|failed to (resolve (import|entry)|load url)|ModuleNotFoundError|ImportError: .{0,200}\b(require[sd]|install(ed)?)\b|Error:.{0,200}\b(pip3?|npm) install\b/i,
    'A module is likely missing: install the dependencies first, activate their virtual environment, or give the suite a build.',
  ],
];
const MISSING_FILE = /^.*(ENOENT|no such file|cannot find|not found|failed to (resolve|load)|no module named).*$/gim;

/** The remedy, if an output names something that the sandbox lacks. `hidden` are the never-send files. */
export function lackIn(output: string, hidden: string[]): string | undefined {
  const words = new Set(
    output
      .match(MISSING_FILE)
      ?.join(' ')
      .split(/[^\w-]+/),
  );
  const file = hidden.find((path) => words.has(posix.basename(path).replace(/(?<=.)\..*/, '')));
  return file
    ? `It likely needs ${file}, which is under never-send, and so hidden from tests.`
    : LACKS.find(([sign]) => sign.test(output))?.[1];
}

/** How many of a run's lines tell of something that is missing. */
export const signsOfLack = ({ output }: TestRun): number =>
  splitLines(output).filter((line) => line.search(MISSING_FILE) >= 0 || LACKS.some(([sign]) => sign.test(line))).length;

const VERDICT =
  /^ *(?:FAIL(?:ED)? +|--- FAIL: |not ok \d+ - |[✖×] |● (?!Console))(.*?)(?: - .*| \(?[\d.]+ ?m?s\)?)?$|^test (.*) \.\.\. FAILED$/gm;

/** Whether some test that passed in one run does not in another. A file may have had a failing test all along. */
export function isWorse(after: TestRun, before: TestRun): boolean {
  if (before.result === 'passed') return !passesInstead(after, before.counts?.skipped);
  if (!before.counts?.passed) return false;
  const failedIn = ({ output }: TestRun): string[] =>
    [...output.matchAll(VERDICT)].map(([, name, other]) => name ?? other ?? '');
  return (
    (after.counts?.passed ?? 0) < before.counts.passed ||
    failedIn(after).some((name) => !failedIn(before).includes(name))
  );
}

/** A pass counts against a failure only if it did not come from skipping the test that failed. */
export const passesInstead = (run: TestRun | undefined, skippedBefore = 0): boolean =>
  run?.result === 'passed' && (run.counts?.skipped ?? 0) <= skippedBefore;

/** What the team can do about a run that did not pass. Empty if nothing points at its set-up. */
export function remedyFor({ result, lack, timedOut }: TestRun): string {
  if (timedOut && result === 'setup failed') return 'A server must be started in the background.';
  if (timedOut) return 'If it is only slow, raise proof.timeout-seconds.';
  return REMEDIES[result] ?? lack ?? '';
}
