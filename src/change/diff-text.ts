import { type Change, type DiffLine, linesOf } from '../git/diff.js';
import { LINK_MODE } from '../git/tree.js';
import { clip, printable } from '../support/text.js';

// Added lines are never cut: what the model does not see, it has not reviewed.
const MAX_UNCHANGED_LINE_CHARS = 2000;

function describeChange({ path, oldPath, status, oldMode, mode }: Change): string {
  const notes = [status === 'renamed' ? `renamed from ${printable(oldPath)}` : status];
  if (mode === LINK_MODE) notes.push('symbolic link');
  else if (status !== 'added' && status !== 'deleted' && oldMode !== mode) notes.push(`mode ${oldMode} to ${mode}`);
  return `${printable(path)} (${notes.join(', ')})`;
}

export function numberedLine({ mark, text, old, new: current }: DiffLine): string {
  return `${mark === '-' ? old : current} ${mark}${mark === '+' ? text : clip(text, MAX_UNCHANGED_LINE_CHARS)}`;
}

/** A file's diff as the model sees it. */
export function diffText(change: Change, hunks: DiffLine[][] = change.hunks.map(linesOf)): string {
  const body = hunks.map((lines) => lines.map(numberedLine).join('\n')).join('\n⋮\n');
  return `### ${describeChange(change)}\n${body}`;
}
