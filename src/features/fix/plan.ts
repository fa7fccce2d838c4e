import { applyEdits, editsOverlap, ifRefused } from '../../change/edits.js';
import { locatedAtHead } from '../../change/follow.js';
import type { Finding } from '../../ledger/finding.js';
import { isProven } from '../../ledger/proof.js';
import { worstFirst } from '../../ledger/severity.js';
import { unique } from '../../support/lists.js';
import type { Workspace } from '../../workspace/workspace.js';
import { noteOf } from '../proof/attempt.js';
import { type Objection, testsObject } from './objections.js';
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

export async function planFixes(open: Finding[], workspace: Workspace, services: FixServices): Promise<FixPlan> {
  const findings = (await locatedAtHead(open, workspace)).sort(
    (a, b) => worstFirst(a, b) || Number(isProven(b)) - Number(isProven(a)),
  );
  const suites = (await workspace.tests?.checkMachine()) ? undefined : workspace.tests;
  const { results, errors } = await repairsFor(findings, workspace, services);
  const offered = results.filter((result) => 'edits' in result);

  const objection = suites && testsObject(suites, workspace);
  let { taken, refused } = await choose(offered, undefined);
  // Only when all together fail is each tried in turn, to find the one at fault.
  const reason = await objection?.(taken, resultOf(taken));
  const [only] = offered;
  if (reason && only && offered.length === 1) [taken, refused] = [[], [{ finding: only.finding, reason }]];
  else if (reason) ({ taken, refused } = await choose(offered, objection));
  return {
    fixed: taken.map(({ finding: { id, summary, file }, test, addsTest }) => ({
      ...{ id, summary, file },
      test: test && { path: test.run, added: addsTest },
      wasTested: suites !== undefined,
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
async function choose(
  offered: Repair[],
  objection: Objection | undefined,
): Promise<{ taken: Repair[]; refused: Refusal[] }> {
  const [taken, refused]: [Repair[], Refusal[]] = [[], []];
  for (const repair of offered) {
    const reason = clashOf(repair, taken) ?? (await objection?.([...taken, repair], resultOf([...taken, repair])));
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
