import { applyEdits, editsOverlap, ifRefused } from '../../change/edits.js';
import { locatedAtHead } from '../../change/follow.js';
import type { Finding } from '../../ledger/finding.js';
import { filesOfTest, isProven } from '../../ledger/proof.js';
import { worstFirst } from '../../ledger/severity.js';
import { tellingLines } from '../../suites/output.js';
import type { TestRunner } from '../../suites/test-runner.js';
import { unique } from '../../support/lists.js';
import type { Workspace } from '../../workspace/workspace.js';
import { jobOnHead, noteOf } from '../proof/attempt.js';
import { type FixServices, type Refusal, type Repair, repairsFor } from './repairs.js';
import type { FixAccount } from './wording.js';

/** One set of changes that fixes as many findings as it can. Nothing of it is written yet. */
export interface FixPlan extends FixAccount {
  files: Map<string, Buffer>;
  /** What the files hold now. A new file has no entry. */
  originals: Map<string, Buffer>;
  /** The files that each fix edits, apart from its test, by the finding's id. */
  edited: Map<string, string[]>;
  errors: string[];
}

type Objection = (repairs: Repair[]) => Promise<string | undefined>;

export async function planFixes(open: Finding[], workspace: Workspace, services: FixServices): Promise<FixPlan> {
  const { tests: runner } = workspace;
  const findings = (await locatedAtHead(open, workspace)).sort(
    (a, b) => worstFirst(a, b) || Number(isProven(b)) - Number(isProven(a)),
  );
  await runner?.check(workspace.change.head);
  const { results, errors } = await repairsFor(findings, workspace, services);
  const offered = results.filter((result) => 'edits' in result);
  const failingTest: Objection = async (some) => runner && firstFailure(some, runner, workspace);

  let { taken, refused } = await choose(offered, () => Promise.resolve(undefined));
  // Only when all together fail is each tried in turn, to find the one at fault.
  if (await failingTest(taken)) ({ taken, refused } = await choose(offered, failingTest));
  return {
    fixed: taken.map(({ finding: { id, summary, file }, test, addsTest }) => ({
      ...{ id, summary, file },
      test: test && { path: test.run, added: addsTest, passed: runner !== undefined },
    })),
    leftOut: [...results.filter((result) => 'reason' in result), ...refused].map(({ finding, reason }) => ({
      id: finding.id,
      summary: finding.summary,
      reason: noteOf(reason),
    })),
    edited: new Map(
      taken.map(({ finding, edits, test }) => [
        finding.id,
        edits.map(({ file }) => file).filter((file) => !test?.tests.some(({ path }) => path === file)),
      ]),
    ),
    files: resultOf(taken),
    originals: originalsOf(taken),
    errors: unique(errors),
  };
}

const originalsOf = (repairs: Repair[]): Map<string, Buffer> =>
  new Map(repairs.flatMap(({ originals }) => [...originals]));

const resultOf = (repairs: Repair[]): Map<string, Buffer> =>
  applyEdits(
    repairs.flatMap(({ edits }) => edits),
    originalsOf(repairs),
  );

/** Takes each repair that goes with those before it. */
async function choose(offered: Repair[], objection: Objection): Promise<{ taken: Repair[]; refused: Refusal[] }> {
  const [taken, refused]: [Repair[], Refusal[]] = [[], []];
  for (const repair of offered) {
    const reason = clashOf(repair, taken) ?? (await objection([...taken, repair]));
    if (reason) refused.push({ finding: repair.finding, reason });
    else taken.push(repair);
  }
  return { taken, refused };
}

function clashOf(repair: Repair, taken: Repair[]): string | undefined {
  const again = 'If it is still open after the next review, ask again.';
  const other = taken.find(({ edits }) => editsOverlap(edits, repair.edits, repair.originals));
  if (other) return `Its edits overlap those for ${other.finding.id}. ${again}`;
  try {
    resultOf([...taken, repair]);
    return undefined;
  } catch (error) {
    return `Its edits do not fit beside the other fixes. ${ifRefused(error).message} ${again}`;
  }
}

/** Runs the stored test of each repair on what all of them make together. */
async function firstFailure(repairs: Repair[], runner: TestRunner, workspace: Workspace): Promise<string | undefined> {
  const result = resultOf(repairs);
  const failures = repairs.map(async ({ test, finding }) => {
    const run = test && (await runner.run(jobOnHead(test.run, new Map([...result, ...filesOfTest(test)]), workspace)));
    if (run) workspace.host.log.info(`The test for ${finding.id}: ${run.result}`);
    if (!run || run.result === 'passed') return undefined;
    const what = run.result === 'failed' ? 'fails with these edits' : 'could not be run';
    return `The test for ${finding.id} ${what}. It printed: ${tellingLines(run.output)}`;
  });
  return (await Promise.all(failures)).find(Boolean);
}
