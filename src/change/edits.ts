import { isUtf8 } from 'node:buffer';
import type { Edit } from '../generated/proof.js';
import { foldersOf } from '../git/paths.js';

/** Says why some edits cannot be made. */
export class RefusedEdit extends Error {}

/** For `catch`: gives an `RefusedEdit` as a value, and lets any other error through. */
export function ifRefused(error: unknown): RefusedEdit {
  if (error instanceof RefusedEdit) return error;
  throw error;
}

// One character for each byte, so that text operations can lose none.
const asBytes = (text: string): string => Buffer.from(text).toString('latin1');
const LINE_BREAK = /\r?\n/g;

/** The files that these edits change, with their new contents. They are made in order, and all or none. */
export function applyEdits(edits: Edit[], files: ReadonlyMap<string, Buffer>): Map<string, Buffer> {
  const changed = new Map<string, Buffer>();
  for (const edit of edits) changed.set(edit.file, edited(changed.get(edit.file) ?? files.get(edit.file), edit));
  const clash = [...changed.keys()].flatMap(foldersOf).find((folder) => changed.has(folder));
  if (clash) throw new RefusedEdit(`${clash} cannot be both a file and a folder.`);
  return changed;
}

function edited(content: Buffer | undefined, { file, old, new: replacement }: Edit): Buffer {
  if (old === '') {
    if (content) throw new RefusedEdit(`${file} exists already.`);
    return Buffer.from(replacement);
  }
  if (!content) throw new RefusedEdit(`${file} does not exist.`);
  if (!isUtf8(content) && /\P{ASCII}/u.test(replacement)) throw new RefusedEdit(`${file} is not UTF-8.`);
  const text = content.toString('latin1');
  const pattern = patternOf(old);
  const found = pattern.exec(text);
  if (!found) throw new RefusedEdit(`The old text is not in ${file}.`);
  pattern.lastIndex = found.index + 1;
  if (pattern.test(text)) throw new RefusedEdit(`The old text is in ${file} more than once.`);

  const [before, rest] = [text.slice(0, found.index), text.slice(found.index)];
  const lineBreak = /\r?\n/.exec(rest)?.[0] ?? /\r?\n/.exec(before)?.[0] ?? '\n';
  return Buffer.from(
    before + asBytes(replacement).replace(LINE_BREAK, lineBreak) + rest.slice(found[0].length),
    'latin1',
  );
}

/** Finds this text with either kind of line break. */
function patternOf(old: string): RegExp {
  const lines = asBytes(old)
    .split(LINE_BREAK)
    .map((line) => line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(lines.join('(?:\\r\\n|(?<!\\r)\\n)'), 'g');
}

/** Whether two sets of edits, each made for these files, create the same file or replace some of the same bytes. */
export function editsOverlap(some: Edit[], others: Edit[], files: ReadonlyMap<string, Buffer>): boolean {
  const spanOf = ({ file, old }: Edit): { start: number; end: number } | undefined => {
    if (old === '') return { start: 0, end: Infinity };
    const found = patternOf(old).exec(files.get(file)?.toString('latin1') ?? '');
    return found ? { start: found.index, end: found.index + found[0].length } : undefined;
  };
  return some.some((edit) =>
    others.some((other) => {
      const [a, b] = edit.file === other.file ? [spanOf(edit), spanOf(other)] : [];
      return a && b && a.start < b.end && b.start < a.end;
    }),
  );
}
