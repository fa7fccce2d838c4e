import type { Claim, Side } from '../generated/findings.js';
import type { LineRange } from '../generated/report.js';
import type { Finding } from '../generated/state.js';
import type { Secrets } from '../support/secrets.js';
import { clip, digest, indentOf, splitLines, squeeze } from '../support/text.js';
import { anchorIn, linesAt, rangeOf } from './anchor.js';
import { findQuote, type QuoteMatch } from './quote.js';
import type { Sources } from './sources.js';

/** A claim after its quote was looked for: open at the lines where it stands, or rejected. */
export type Located = Claim & Pick<Finding, 'state' | 'reason' | 'code' | 'commit' | 'copies'>;

const LIMITS = { file: 500, summary: 200, detail: 4000, quote: 2000, suggestion: 10_000 };

export const codeDigest = (lines: string[]): string => digest(lines.map(squeeze));

export function locate(claim: Claim, sources: Sources, secrets: Secrets): Located {
  const { suggestion, ...found } = search(claim, sources);
  // Redaction comes last, because a finding about a committed key quotes that key.
  const safe = (text: string, length: number): string => clip(secrets.redact(text), length);
  const usable = suggestion !== null && suggestion === safe(suggestion, LIMITS.suggestion);
  return {
    ...found,
    file: found.state === 'open' ? found.file : safe(found.file, LIMITS.file),
    quote: safe(found.quote, LIMITS.quote),
    summary: safe(squeeze(found.summary), LIMITS.summary),
    detail: safe(found.detail.trim(), LIMITS.detail),
    suggestion: usable ? suggestion : null,
  };
}

function search(claim: Claim, sources: Sources): Located {
  const reject = (reason: string): Located => ({
    ...claim,
    suggestion: null,
    state: 'rejected',
    reason,
    code: '',
    commit: sources.commits.new,
  });
  const file = sources.resolve(claim.file);
  if (file === undefined) return reject('The file is not in this commit.');
  const change = sources.changes.get(file);

  const sides: Side[] = claim.side === 'new' ? ['new', 'old'] : ['old', 'new'];
  for (const side of sides) {
    const lines = sources.lines(file, side) ?? [];
    const match = findQuote(lines, claim.quote, rangeOf(claim), (range) => anchorIn(change, side, range) !== null);
    const anchor = match && anchorIn(change, side, match);
    // Old lines that were not deleted are also on the new side, where a comment belongs.
    if (!match || (side === 'old' && !anchor)) continue;
    const quoted = lines.slice(match.first - 1, match.last);
    const exact = side === 'new' && claim.side === 'new' && anchor?.first === match.first && anchor.last === match.last;
    return {
      ...claim,
      ...linesAt(match),
      file,
      side,
      quote: quoted.join('\n'),
      suggestion: exact ? committable(claim, match, quoted) : null,
      state: 'open',
      reason: null,
      code: codeDigest(quoted),
      commit: sources.commits[side],
      copies: countCopies(lines, quoted),
    };
  }
  return reject('The quoted code was not found in the file.');
}

/** The suggestion, if it is certain that it was written for just these lines. */
function committable(claim: Claim, match: QuoteMatch, quoted: string[]): string | null {
  const length = ({ first, last }: LineRange): number => last - first;
  if (claim.suggestion === null || !match.whole || length(match) !== length(rangeOf(claim))) return null;
  const suggestion = splitLines(claim.suggestion).join('\n');
  if (suggestion === quoted.join('\n')) return null;

  // What was wrong with the quote's margin (lost indentation, a marker, a number) may be wrong with the suggestion's.
  const margin = (text: string): string => {
    const line = text.split('\n').find((candidate) => candidate.trim()) ?? '';
    return /^\s*(?:\d+\s|[+-])/.test(line) ? 'marked' : line.slice(0, indentOf(line));
  };
  const copiedFault = margin(claim.quote) !== margin(quoted.join('\n')) && margin(suggestion) === margin(claim.quote);
  return copiedFault && suggestion !== '' ? null : suggestion;
}

function countCopies(lines: string[], quoted: string[]): number {
  const [all, wanted] = [lines.map(squeeze), quoted.map(squeeze)];
  return all.filter((_, start) => wanted.every((line, offset) => all[start + offset] === line)).length;
}
