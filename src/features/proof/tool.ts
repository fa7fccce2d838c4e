import { schemaText, type TestTool } from '../../engine/engine.js';
import type { TestRequest } from '../../generated/test-request.js';
import { isPlainFile } from '../../git/paths.js';
import type { ModelTool } from '../../git/tools.js';
import { forModel, printedTheSame } from '../../suites/output.js';
import { Suites } from '../../suites/suites.js';
import { type TestRun, whatHappened } from '../../suites/test-run.js';
import { type TestJob, TestRunner } from '../../suites/test-runner.js';
import { Problem } from '../../support/errors.js';
import { abortLater, Interruption, timeLeft, untilAborted } from '../../support/stop.js';
import { count, printable } from '../../support/text.js';
import { asNewFiles, plainPath, withPlainPaths } from '../../workspace/edit-rules.js';
import type { Workspace } from '../../workspace/workspace.js';
import { checkedEdits } from './offer.js';
import { validateTestRequest } from '../../generated/validators.cjs';

const MAX_ANSWER_BYTES = 27_000;
const LEAST_USEFUL_MS = 2000;

/** The share of the job's time that no run may touch. A review has its second opinion and its proofs still to come. */
const RESERVED = { reviewer: 0.4, author: 0.2 };
type Caller = keyof typeof RESERVED;

const DESCRIPTION = `Runs one test file in a sandbox, on the change and on the code from before it, and tells you each result with what it printed. With edits, it also runs on the change with those. Nothing that it writes is kept.`;

const OUT_OF_TIME = 'The job is near its time limit, so no more tests can be run. Give your answer now.';

/** Ends when the caller must stop running tests. Undefined if that time has come. */
export function timeForRuns(caller: Caller, { host, options }: Workspace): AbortSignal | undefined {
  const left = timeLeft(host.signal) - RESERVED[caller] * options.timeoutMinutes * 60_000;
  if (left < LEAST_USEFUL_MS) return undefined;
  const controller = new AbortController();
  if (Number.isFinite(left)) abortLater(controller, left, new Interruption('time', OUT_OF_TIME));
  return controller.signal;
}

export const offersTool = ({ tests, mayOfferTests, settings }: Workspace): boolean =>
  tests !== undefined && mayOfferTests && settings.proof.tries > 0;

/** The tool for one model run, with its own count of tries. */
export function testTool(caller: Caller, label: string, suites: Suites, workspace: Workspace): TestTool {
  const { tries } = workspace.settings.proof;
  let used = 0;
  const run = async (input: unknown): Promise<string> => {
    if (!validateTestRequest(input))
      throw new Problem('Give { tests: [{ path, content }], run: PATH }, and edits: [{ file, old, new }] if you like.');
    const job = await jobOf(input, suites, workspace);
    if (used >= tries)
      throw new Problem(`You have used your ${count(tries, 'run')}. Give your answer from what you know.`);
    const number = ++used;
    const signal = timeForRuns(caller, workspace);
    if (!signal) throw new Problem(OUT_OF_TIME);
    const fault = await untilAborted(suites.faultOf(suites.runner.suiteOf(job.test), { file: job.test }), signal);
    if (fault) throw new Problem(fault);

    const sides = await runSides({ ...job, signal }, suites.runner);
    workspace.host.log.info(
      `${label}: ran ${printable(job.test)}, which ${sides.map(([where, each]) => `${whatHappened(each)} ${where}`).join(', ')}`,
    );
    const answer = answerOf(sides);
    suites.modelRuns.push({ tests: input.tests ?? [], answer });
    return `${answer}\n\n${signal.aborted ? OUT_OF_TIME : `You have ${count(tries - number, 'run')} left.`}`;
  };
  return {
    description: DESCRIPTION,
    inputSchema: JSON.parse(schemaText({ validate: validateTestRequest })) as ModelTool['inputSchema'],
    run,
    tries,
  };
}

async function jobOf(
  { tests = [], run, edits }: TestRequest,
  { runner }: Suites,
  workspace: Workspace,
): Promise<TestJob> {
  const { head } = workspace.change;
  const test = plainPath(run);
  const own = tests.map(({ path, content }) => ({ path: plainPath(path), content }));
  const files = await checkedEdits(asNewFiles(own), workspace);
  // One of the team's tests runs on the base as the change has it, so that the two sides can be compared.
  const content =
    files.get(test) ??
    (isPlainFile(workspace.change.headFiles.get(test) ?? { mode: '' })
      ? (await head.readBytes([test])).get(test)
      : undefined);
  if (!content)
    throw new Problem(
      `${test} is neither among your tests nor a file of the change that you may see. Paths start at the repository's root.`,
    );
  if (!runner.suiteOf(test)) throw new Problem(`No suite runs ${test}. Choose a path that one of them takes.`);
  return { test, files: files.set(test, content), edits: await checkedEdits(withPlainPaths(edits ?? []), workspace) };
}

type Side = [where: string, run: TestRun];

function runSides({ edits, ...job }: TestJob, runner: TestRunner): Promise<Side[]> {
  const jobs: [string, TestJob][] = [
    ['on the change', job],
    ['before the change', { ...job, onBase: true }],
  ];
  if (edits?.size)
    jobs.push([
      'with the edits',
      { ...job, edits, files: new Map([...(job.files ?? [])].filter(([path]) => !edits.has(path))) },
    ]);
  return Promise.all(jobs.map(async ([where, each]): Promise<Side> => [where, await runner.run(each)]));
}

function answerOf(sides: Side[]): string {
  const [, head] = sides[0] ?? [];
  const repeats = ([, run]: Side): boolean =>
    head !== undefined && run !== head && printedTheSame(run.output, head.output);
  const share = MAX_ANSWER_BYTES / sides.filter((side) => !repeats(side)).length;
  const parts = sides.map((side) => {
    const [where, run] = side;
    return `## The test ${whatHappened(run)} ${where}\n${repeats(side) ? 'It printed the same as on the change.' : forModel(run.output, share) || 'It printed nothing.'}`;
  });
  return parts.join('\n\n');
}
