import { posix } from 'node:path';
import { groupBy } from '../support/lists.js';
import { clip, count, printable } from '../support/text.js';
import { type Change, countLines } from './diff.js';

const MAX_ROWS = 150;

/** Every changed file with its size, or for a large change its fullest directories. */
export function outline(changes: Change[]): string {
  if (changes.length <= MAX_ROWS) {
    return changes
      .map(
        (change) =>
          `${change.status} ${printable(clip(change.path, 200))} +${countLines(change, '+')} -${countLines(change, '-')}`,
      )
      .join('\n');
  }
  const folders = [...groupBy(changes, ({ path }) => posix.dirname(path))].sort(([, a], [, b]) => b.length - a.length);
  const rows = folders
    .slice(0, MAX_ROWS)
    .map(([folder, files]) => `${printable(clip(folder, 200))}/ ${count(files.length, 'file')}`);
  return [`${count(changes.length, 'file')} in ${count(folders.length, 'directory', 'directories')}:`, ...rows].join(
    '\n',
  );
}
