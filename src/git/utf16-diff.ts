import { structuredPatch } from 'diff';
import type { Change } from './diff.js';
import { isUtf16 } from './encodings.js';
import type { Snapshot } from './snapshot.js';

// The work of a diff grows with the square of this.
const MAX_EDITS = 2000;

/** Git cannot find the lines of UTF-16, so such files are compared once they are decoded. */
export async function withUtf16Diffs(changes: Change[], base: Snapshot, head: Snapshot): Promise<Change[]> {
  const wide = new Set(changes.filter(({ opaque, encoding }) => opaque === 'binary' && isUtf16(encoding)));
  const [oldTexts, newTexts] = await Promise.all([
    base.read([...wide].map(({ oldPath }) => oldPath)),
    head.read([...wide].map(({ path }) => path)),
  ]);
  return changes.map((change) => {
    if (!wide.has(change)) return change;
    const before = change.status === 'added' ? '' : oldTexts.get(change.oldPath);
    const after = change.status === 'deleted' ? '' : newTexts.get(change.path);
    if (!isText(before) || !isText(after)) return change;
    const patch = structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: MAX_EDITS });
    return patch ? { ...change, opaque: undefined, hunks: patch.hunks } : change;
  });
}

/** Bytes in another order or encoding also decode, but to one long line of nonsense. */
const isText = (text: string | undefined): text is string =>
  text !== undefined && !text.includes('\0') && (text === '' || text.includes('\n'));
