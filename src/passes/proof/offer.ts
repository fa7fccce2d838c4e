import type { Collected } from '../../change/collect.js';
import { isNotebook } from '../../change/cells.js';
import { isTest } from '../../change/order.js';
import { isRuleFileName } from '../../config/rule-formats.js';
import type { Finding } from '../../findings/finding.js';
import { rangeOf } from '../../findings/range.js';
import type { Edit, ProofOffer } from '../../generated/proof.js';
import { applyEdits, Unfit } from '../../patch/edits.js';
import { faultOfPath } from '../../patch/paths.js';
import { sum } from '../../support/lists.js';
import { decode, splitLines } from '../../support/text.js';

const MAX_BYTES = 16 * 1024;
const MAX_FILES = 50;

const plain = (path: string): string => path.replace(/^\.\//, '');

/** The offer with its paths as git spells them. With only one file, that is the one to run. */
export function tidied({ tests, run, edits, note }: ProofOffer): ProofOffer & { run: string } {
  return {
    tests: tests.map(({ path, content }) => ({ path: plain(path), content })),
    run: plain(run ?? (tests.length === 1 ? tests[0]?.path : undefined) ?? ''),
    edits: edits.map((edit) => ({ ...edit, file: plain(edit.file) })),
    note,
  };
}

/** The files of an offer's test. Throws `Unfit` if they may not be written. */
export async function testFiles({ tests, run }: ProofOffer, collected: Collected): Promise<Map<string, Buffer>> {
  if (!tests.some(({ path }) => path === run)) throw new Unfit("run names none of the test's files.");
  return checkedEdits(
    tests.map(({ path, content }) => ({ file: path, old: '', new: content })),
    collected,
  );
}

/** The files that an offer's edits change. Throws `Unfit` if they cannot be made. */
export async function fixedFiles({ tests, edits }: ProofOffer, collected: Collected): Promise<Map<string, Buffer>> {
  const test = edits.find(({ file }) => isTest(file) || tests.some(({ path }) => path === file));
  if (test) throw new Unfit(`${test.file} is a test, which a fix may not change.`);
  return checkedEdits(edits, collected);
}

async function checkedEdits(edits: Edit[], { headFiles, tools, rules, host }: Collected): Promise<Map<string, Buffer>> {
  if (edits.length > MAX_FILES || sum(edits, (edit) => Buffer.byteLength(edit.old + edit.new)) > MAX_BYTES)
    throw new Unfit(`It is more than 16 kB, or has more than ${MAX_FILES} parts.`);
  for (const { file, old, new: text } of edits) {
    const fault = faultOfPath(file, headFiles);
    if (fault) throw new Unfit(`${file} ${fault}.`);
    if (rules.comesFrom(file) || isRuleFileName(file)) throw new Unfit(`${file} holds rules or settings.`);
    if (old === '' && headFiles.has(file)) throw new Unfit(`${file} exists already.`);
    if ([file, old, text].some((each) => host.secrets.redact(each) !== each))
      throw new Unfit('It holds what looks like a secret.');
  }
  return applyEdits(edits, await tools.head.readBytes(edits.map(({ file }) => file)));
}

/** What replaces the quoted lines, if a fix changes nothing else. */
export async function suggestionOf(
  fix: ReadonlyMap<string, Buffer>,
  finding: Finding,
  { tools, head }: Collected,
): Promise<string | null> {
  const { file, commit, lines } = finding;
  const fixed = fix.get(file);
  if (!fixed || fix.size > 1 || commit !== head || lines !== 'intact' || isNotebook(file)) return null;
  const original = (await tools.head.readBytes([file])).get(file) ?? Buffer.alloc(0);
  const [before, after] = [splitLines(decode(original)), splitLines(decode(fixed))];
  const { first, last } = rangeOf(finding);
  const middle = after.slice(first - 1, Math.max(0, after.length - (before.length - last)));
  const fits = [...before.slice(0, first - 1), ...middle, ...before.slice(last)].join('\n') === after.join('\n');
  return fits && !middle.join('').includes('\ufffd') ? middle.join('\n') : null;
}
