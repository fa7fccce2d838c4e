import { parsePatch, type StructuredPatchHunk } from 'diff';
import { Problem } from '../support/errors.js';
import { ALL_UTF8, decodeAs, isUtf16 } from './encodings.js';
import { type Git, gitFailed, lacksContent } from './git.js';
import { SUBMODULE_MODE } from './tree.js';

export type Hunk = StructuredPatchHunk;

export interface Change {
  path: string;
  /** The path at the base. It differs from `path` only for a rename. */
  oldPath: string;
  status: 'added' | 'deleted' | 'modified' | 'renamed';
  oldMode: string;
  mode: string;
  oldOid: string;
  oid: string;
  /** Why there are no hunks although the content changed. */
  opaque: 'binary' | 'oversized' | 'withheld' | undefined;
  hunks: Hunk[];
  /** The declared encoding, unless that is UTF-8. */
  encoding: string | undefined;
}

export interface DiffLine {
  mark: '+' | '-' | ' ';
  text: string;
  /** Line numbers at the base and the head. On the side that lacks the line, that of the next one. */
  old: number;
  new: number;
}

const MAX_FILES = 10_000;
const MAX_DIFF_BYTES = 50_000_000;
const MAX_FILE_DIFF_BYTES = 1_000_000;
const STATUSES: Record<string, Change['status']> = { A: 'added', D: 'deleted', R: 'renamed' };
const NO_FILE_MODE = '000000';
const NEXT_PATCH = '\ndiff --git ';

/** What changed from one commit or tree to another, with GitHub's three lines of context. */
export async function readDiff(git: Git, base: string, head: string, encodingsOf = ALL_UTF8): Promise<Change[]> {
  const args = ['diff-tree', '-r', '-M', '-l2000', '-z', '--raw', '--no-abbrev', '--patch', '-U3', base, head];
  let result = await git.capture(args, { maxBytes: MAX_DIFF_BYTES });
  if (lacksContent(result) && git.fetchBlobs) {
    await git.fetchBlobs(await changedBlobs(git, base, head));
    result = await git.capture(args, { maxBytes: MAX_DIFF_BYTES });
  }
  const { stdout, stderr, code, cut } = result;
  if (cut) throw new Problem('The diff is over the limit of 50 MB. Split the change into smaller ones.');
  if (code !== 0 && lacksContent(result)) {
    throw new Problem(
      'The clone lacks files of this change, as one made with --filter can. Run git diff on the change once, which fetches them.',
    );
  }
  if (code !== 0) throw gitFailed(args, stderr);

  // The raw records come first and spell every path exactly. The patches follow in the same order.
  let offset = 0;
  const takeUntil = (separator: string): Buffer => {
    const found = stdout.indexOf(separator, offset);
    const part = stdout.subarray(offset, found < 0 ? undefined : found);
    offset = found < 0 ? stdout.length : found + 1;
    return part;
  };
  const records = [];
  while (stdout[offset] === ':'.charCodeAt(0)) {
    const [oldMode = '', mode = '', oldOid = '', oid = '', score = ''] = takeUntil('\0').toString().slice(1).split(' ');
    const oldPath = takeUntil('\0').toString();
    const path = score.startsWith('R') ? takeUntil('\0').toString() : oldPath;
    records.push({ path, oldPath, oldMode, mode, oldOid, oid, letter: score.charAt(0) });
  }
  if (records.length > MAX_FILES) {
    throw new Problem(
      `The diff has ${records.length} files, over the limit of 10,000. Split the change into smaller ones.`,
    );
  }
  const encodings = await encodingsOf(records.map(({ path }) => path));
  return records.map(({ letter, ...record }) => {
    // A file that changes its type, to a link say, is written as a deletion and an addition.
    const patches = letter === 'T' ? [takeUntil(NEXT_PATCH), takeUntil(NEXT_PATCH)] : [takeUntil(NEXT_PATCH)];
    const encoding = encodings.get(record.path);
    return { ...record, status: STATUSES[letter] ?? 'modified', encoding, ...readPatches(patches, encoding) };
  });
}

/** The new name of each file that was renamed between two commits, even if much of it was also rewritten. */
export async function readRenames(git: Git, from: string, to: string, likeness = 30): Promise<Map<string, string>> {
  const names = await git.run(
    'diff-tree',
    '-r',
    `-M${likeness}%`,
    '-l2000',
    '-z',
    '--name-status',
    '--diff-filter=R',
    from,
    to,
  );
  return new Map([...names.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)].map(([, old = '', next = '']) => [old, next]));
}

/** Both sides of every changed file. With no search for renames, git needs no contents to list them. */
async function changedBlobs(git: Git, base: string, head: string): Promise<string[]> {
  const records = await git.run('diff-tree', '-r', '--raw', '--no-abbrev', base, head);
  return [...records.matchAll(/^:(\d+) (\d+) (\w+) (\w+)/gm)]
    .flatMap(([, oldMode, mode, oldOid = '', oid = '']) => [
      { mode: oldMode, oid: oldOid },
      { mode, oid },
    ])
    .filter(({ mode }) => mode !== NO_FILE_MODE && mode !== SUBMODULE_MODE)
    .map(({ oid }) => oid);
}

function readPatches(patches: Buffer[], encoding: string | undefined): Pick<Change, 'opaque' | 'hunks'> {
  if (patches.some((patch) => patch.length > MAX_FILE_DIFF_BYTES)) return { opaque: 'oversized', hunks: [] };
  // Git splits lines at bytes, so its hunks of UTF-16 mean nothing.
  const isBinary = (patch: Buffer): boolean =>
    patch.includes('\nBinary files ') || (isUtf16(encoding) && patch.includes('\n@@ '));
  if (patches.some(isBinary)) return { opaque: 'binary', hunks: [] };
  const hunks = patches.flatMap((patch) => {
    const start = patch.indexOf('\n@@ ');
    return start < 0 ? [] : parsePatch(decodeAs(encoding, patch.subarray(start + 1))).flatMap((file) => file.hunks);
  });
  return { opaque: undefined, hunks };
}

export function linesOf(hunk: Hunk): DiffLine[] {
  const lines: DiffLine[] = [];
  let [old, next] = [hunk.oldStart, hunk.newStart];
  for (const line of hunk.lines) {
    const mark = line.charAt(0);
    if (mark !== '+' && mark !== '-' && mark !== ' ') continue;
    lines.push({ mark, text: line.slice(1).replace(/\r$/, ''), old, new: next });
    if (mark !== '+') old++;
    if (mark !== '-') next++;
  }
  return lines;
}

export function countLines({ hunks }: Change, mark: '+' | '-'): number {
  return hunks.reduce((total, hunk) => total + hunk.lines.filter((line) => line.startsWith(mark)).length, 0);
}
