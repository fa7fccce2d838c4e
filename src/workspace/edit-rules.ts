import { RefusedEdit } from '../change/edits.js';
import type { Edit, ProofOffer } from '../generated/proof.js';
import { faultOfPath } from '../git/paths.js';
import { sum } from '../support/lists.js';
import { isRuleFileName } from './rules/rule-formats.js';
import type { Workspace } from './workspace.js';

const MAX_BYTES = 16 * 1024;
const MAX_PARTS = 50;

/** A model's path as git spells it. */
export const plainPath = (path: string): string => path.replace(/^\.\//, '');

export const withPlainPaths = (edits: Edit[]): Edit[] => edits.map((edit) => ({ ...edit, file: plainPath(edit.file) }));

export const asNewFiles = (tests: ProofOffer['tests']): Edit[] =>
  tests.map(({ path, content }) => ({ file: path, old: '', new: content }));

/** Throws `RefusedEdit` for edits that no model may make, whether they are a test or a fix. */
export function checkEdits(edits: Edit[], { change: { head, headFiles }, rules, host }: Workspace): void {
  if (edits.length > MAX_PARTS || sum(edits, (edit) => Buffer.byteLength(edit.old + edit.new)) > MAX_BYTES)
    throw new RefusedEdit(`It is more than 16 kB, or has more than ${MAX_PARTS} parts.`);
  for (const { file, old, new: text } of edits) {
    const fault = faultOfPath(file, headFiles);
    if (fault) throw new RefusedEdit(`${file} ${fault}.`);
    if (head.withholds(file)) throw new RefusedEdit(`${file} is a never-send file.`);
    if (rules.comesFrom(file) || isRuleFileName(file)) throw new RefusedEdit(`${file} holds rules or settings.`);
    if (old === '' && headFiles.has(file)) throw new RefusedEdit(`${file} exists already.`);
    if ([file, old, text].some((each) => host.secrets.redact(each) !== each))
      throw new RefusedEdit('It holds what looks like a secret.');
  }
}
