import { isNotebook } from '../../change/cells.js';
import { applyEdits, RefusedEdit } from '../../change/edits.js';
import { isTest } from '../../change/order.js';
import type { Edit, ProofOffer } from '../../generated/proof.js';
import { type Finding, rangeOf } from '../../ledger/finding.js';
import { decode, splitLines } from '../../support/text.js';
import { asNewFiles, checkEdits, plainPath, withPlainPaths } from '../../workspace/edit-rules.js';
import type { Workspace } from '../../workspace/workspace.js';

/** The offer with its paths as git spells them. With only one file, that is the one to run. */
export function tidied({ tests, run, edits, note }: ProofOffer): ProofOffer & { run: string } {
  return {
    tests: tests.map(({ path, content }) => ({ path: plainPath(path), content })),
    run: plainPath(run ?? (tests.length === 1 ? tests[0]?.path : undefined) ?? ''),
    edits: withPlainPaths(edits),
    note,
  };
}

/** The files of an offer's test. Throws `RefusedEdit` if they may not be written. */
export async function testFiles({ tests, run }: ProofOffer, workspace: Workspace): Promise<Map<string, Buffer>> {
  if (!tests.some(({ path }) => path === run)) throw new RefusedEdit("run names none of the test's files.");
  return checkedEdits(asNewFiles(tests), workspace);
}

/** The files that an offer's edits change. Throws `RefusedEdit` if they cannot be made. */
export async function fixedFiles({ tests, edits }: ProofOffer, workspace: Workspace): Promise<Map<string, Buffer>> {
  const test = edits.find(({ file }) => isTest(file) || tests.some(({ path }) => path === file));
  if (test) throw new RefusedEdit(`${test.file} is a test, which a fix may not change.`);
  return checkedEdits(edits, workspace);
}

async function checkedEdits(edits: Edit[], workspace: Workspace): Promise<Map<string, Buffer>> {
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
