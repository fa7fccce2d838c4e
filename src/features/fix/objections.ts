import { isTest } from '../../change/order.js';
import type { FileContents } from '../../git/paths.js';
import { filesOfTest } from '../../ledger/proof.js';
import { tellingLine } from '../../suites/output.js';
import { Suites } from '../../suites/suites.js';
import { isWorse, passesInstead, whatHappened } from '../../suites/test-run.js';
import { memoized, unique } from '../../support/lists.js';
import { clip, printable } from '../../support/text.js';
import { languageOf } from '../../syntax/language.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Repair } from './repairs.js';

const MAX_TEAM_TESTS = 5;

/** Code can have a test's name, as `abTest.js` has, so a script counts only if it is one of the `tests` that run. */
const isTestMaterial = (path: string, tests: string[]): boolean =>
  path.endsWith('.snap') || (languageOf(path) ? tests.includes(path) : isTest(path));

/** Tells why some repairs may not go in together, if they may not. */
export type Objection = (repairs: Repair[], result: FileContents) => Promise<string | undefined>;

/** A fix must pass the test that proved its finding, and keep the team's own tests passing. */
export function testsObject(suites: Suites, { host, change }: Workspace): Objection {
  const { runner, team } = suites;
  const before = memoized((test: string) => runner.run({ test }));

  const storedTest = async ({ test, finding }: Repair, edits: FileContents): Promise<string | undefined> => {
    if (!test) return undefined;
    const job = { test: test.run, files: filesOfTest(test), edits };
    const { run, failure } = await suites.runStored(job, finding.proof?.skipped);
    host.log.info(`The test for ${finding.id} ${whatHappened(run)}`);
    return failure && `With these edits, the test for ${finding.id} ${failure} It printed: ${tellingLine(run.output)}`;
  };

  const teamTest = async (test: string, edits: FileContents): Promise<string | undefined> => {
    const run = await runner.run({ test, edits });
    host.log.info(`With the fix, ${printable(test)} ${whatHappened(run)}`);
    if (passesInstead(run)) return undefined;
    const earlier = await before(test);
    if (earlier.result === 'not run') return `Your test ${test} could not be run. ${tellingLine(earlier.output)}`;
    if (!isWorse(run, earlier)) return undefined;
    return `The fix would break your test ${test}, which printed "${clip(tellingLine(run.output), 200)}". Fix it by hand, or say how after /proofmark fix ID. If the behaviour is intended, dismiss the finding.`;
  };

  return async (repairs, result) => {
    const added = new Set(
      repairs.flatMap(({ test, addsTest }) => (addsTest && test ? [...filesOfTest(test).keys()] : [])),
    );
    const edits = new Map([...result].filter(([path]) => !added.has(path)));
    const edited = [...edits.keys()].filter((file) => change.headFiles.has(file));
    const nearest = await Promise.all(
      edited.map(async (file) => (await team.nearest({ file })).map(({ path }) => path)),
    );
    const tests = edits.size > 0 ? chosenTests(team.changed, nearest) : [];
    // The tests also run as the team wrote them, so a fix cannot pass by rewriting a test or its snapshot.
    const toCode = new Map([...edits].filter(([path]) => !isTestMaterial(path, tests)));
    const trees = toCode.size < edits.size ? [toCode, edits] : [edits];
    const objections = [
      ...repairs.map((repair) => storedTest(repair, edits)),
      ...trees.flatMap((tree) => tests.map((test) => teamTest(test, tree))),
    ];
    return (await Promise.all(objections)).find(Boolean);
  };
}

/** Those that the change touches, the nearest to the edits first, and the nearest of each edited file. Neither kind crowds out the other. */
function chosenTests(changed: string[], nearest: string[][]): string[] {
  const touched = unique([...nearest.flat().filter((test) => changed.includes(test)), ...changed]);
  const closest = nearest.flatMap(([first]) => first ?? []);
  return unique([...touched.slice(0, MAX_TEAM_TESTS - 2), ...closest.slice(0, 2), ...touched, ...closest]).slice(
    0,
    MAX_TEAM_TESTS,
  );
}
