import { isNotebook } from '../../change/cells.js';
import { applyEdits, RefusedEdit } from '../../change/edits.js';
import { isTest } from '../../change/order.js';
import type { Edit, ProofOffer } from '../../generated/proof.js';
import { type Finding, rangeOf } from '../../ledger/finding.js';
import { TestRunner } from '../../suites/test-runner.js';
import { decode, splitLines } from '../../support/text.js';
import { asNewFiles, checkEdits, plainPath, withPlainPaths } from '../../workspace/edit-rules.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Experiment } from './trial.js';

/** The offer with its paths as git spells them. With only one file, that is the one to run. */
export function tidied({ tests, run, control, edits, note }: ProofOffer): ProofOffer & { run: string } {
  return {
    tests: tests.map(({ path, content }) => ({ path: plainPath(path), content })),
    run: plainPath(run ?? (tests.length === 1 ? tests[0]?.path : undefined) ?? ''),
    control: control && { ...control, path: plainPath(control.path) },
    edits: withPlainPaths(edits),
    note,
  };
}

/** An offer's test and its control. Throws `RefusedEdit` if they may not be written, or no suite would run them. */
export async function testsOf(
  { tests, run, control }: ProofOffer & { run: string },
  runner: TestRunner,
  workspace: Workspace,
): Promise<Pick<Experiment, 'test' | 'control'>> {
  if (!tests.some(({ path }) => path === run)) throw new RefusedEdit("run names none of the test's files.");
  const test = { test: run, files: await checkedEdits(asNewFiles(tests), workspace) };
  const suite = runner.suiteOf(run);
  if (!suite) throw new RefusedEdit(`No suite takes ${run}.`);
  if (!control) return { test, control: undefined };
  if (runner.suiteOf(control.path) !== suite) throw new RefusedEdit('The control is not in the suite of the test.');
  // A command may run a whole folder, so the failing test must not be there.
  const helpers = tests.filter(({ path }) => path !== run && path !== control.path);
  return {
    test,
    control: { test: control.path, files: await checkedEdits(asNewFiles([...helpers, control]), workspace) },
  };
}

/** The files that an offer's edits change. Throws `RefusedEdit` if they cannot be made. */
export async function fixedFiles({ tests, edits }: ProofOffer, workspace: Workspace): Promise<Map<string, Buffer>> {
  const test = edits.find(({ file }) => isTest(file) || tests.some(({ path }) => path === file));
  if (test) throw new RefusedEdit(`${test.file} is a test, which a fix may not change.`);
  return checkedEdits(edits, workspace);
}

export async function checkedEdits(edits: Edit[], workspace: Workspace): Promise<Map<string, Buffer>> {
  checkEdits(edits, workspace);
  return applyEdits(edits, await workspace.change.head.readBytes(edits.map(({ file }) => file)));
}

/** What replaces the quoted lines, if a fix changes nothing else. */
export async function suggestionOf(
  fix: ReadonlyMap<string, Buffer>,
  finding: Finding,
  { change: { head } }: Workspace,
): Promise<string | null> {
  const { file, commit, lines } = finding;
  const fixed = fix.get(file);
  if (!fixed || fix.size > 1 || commit !== head.sha || lines !== 'intact' || isNotebook(file)) return null;
  const original = (await head.readBytes([file])).get(file) ?? Buffer.alloc(0);
  const [before, after] = [splitLines(decode(original)), splitLines(decode(fixed))];
  const { first, last } = rangeOf(finding);
  const middle = after.slice(first - 1, Math.max(0, after.length - (before.length - last)));
  const fits = [...before.slice(0, first - 1), ...middle, ...before.slice(last)].join('\n') === after.join('\n');
  return fits && !middle.join('').includes('\ufffd') ? middle.join('\n') : null;
}
