import { linesOf } from '../git/diff.js';
import { type Finding, type Place, rangeOf } from '../ledger/finding.js';
import { maxBy } from '../support/lists.js';
import { splitLines } from '../support/text.js';
import { placeOf, type Sources } from './sources.js';
import { findQuoted } from './trace-lines.js';

// Fewer letters would match unrelated lines.
const SHORTEST_LIKENESS = 12;

const wordsOf = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '');

/** Looks for a finding's code among the lines that the change adds to these files, also with other brackets and spacing. */
export function findAmongAdded(finding: Finding, files: string[], sources: Sources): Place | undefined {
  if (finding.side === 'old') return undefined;
  const words = maxBy(splitLines(finding.quote).map(wordsOf), ({ length }) => length) ?? '';
  let alike: Place | undefined;
  for (const file of files) {
    for (const hunk of sources.changes.get(file)?.hunks ?? []) {
      const lines = linesOf(hunk).filter(({ mark }) => mark !== '-');
      const found = findQuoted(
        { ...rangeOf(finding), lines: finding.lines, quoteDigest: finding.quoteDigest },
        lines.map(({ text }) => text),
        ({ first, last }) => lines.slice(first - 1, last).some(({ mark }) => mark === '+'),
      );
      if (found) {
        const range = { first: hunk.newStart + found.first - 1, last: hunk.newStart + found.last - 1 };
        return placeOf(sources, { file, side: 'new', lines: 'intact' }, range);
      }
      const line = lines.find(({ mark, text }) => mark === '+' && wordsOf(text) === words)?.new;
      if (line && words.length >= SHORTEST_LIKENESS)
        alike ??= placeOf(sources, { file, side: 'new', lines: 'edited' }, { first: line, last: line });
    }
  }
  return alike;
}
