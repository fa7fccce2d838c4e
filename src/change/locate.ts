import type { CheckedClaim } from '../findings/events.js';
import { rangeOf } from '../findings/range.js';
import type { Claim, Side } from '../generated/findings.js';
import type { LineRange } from '../generated/report.js';
import type { Secrets } from '../support/secrets.js';
import { clip, indentOf, splitLines, squeeze } from '../support/text.js';
import { anchorIn } from './anchor.js';
import { locateSteps, MAX_STEPS } from './evidence.js';
import { findQuote, type QuoteMatch } from './quote.js';
import { placeOf, type Sources } from './sources.js';
import { quoteDigestOf } from './trace-lines.js';

const LIMITS = { file: 500, summary: 200, detail: 4000, quote: 2000, suggestion: 10_000 };

/** Looks for a claim's quote. The claim then stands at the lines where that was found, or has a flaw. */
export function locate(claim: Claim, sources: Sources, secrets: Secrets): CheckedClaim {
  const { suggestion, ...found } = search(claim, sources);
  // Redaction comes last, because a finding about a committed key quotes that key.
  const safe = (text: string, length: number): string => clip(secrets.redact(text), length);
  const usable = suggestion !== null && suggestion === safe(suggestion, LIMITS.suggestion);
  const evidence = found.flaw === null ? locateSteps(claim.evidence.slice(0, MAX_STEPS), sources, secrets) : [];
  const unknownFile = safe(found.file, LIMITS.file);
  return {
    ...found,
    ...(found.flaw !== null && { file: unknownFile, pathAtCommit: unknownFile }),
    severity: claim.severity,
    category: claim.category,
    evidence,
    evidenceIsMissing: claim.evidence.length > 0 && evidence.length === 0,
    sameAs: claim.same_as,
    quote: safe(found.quote, LIMITS.quote),
    summary: safe(squeeze(claim.summary), LIMITS.summary),
    detail: safe(claim.detail.trim(), LIMITS.detail),
    suggestion: usable ? suggestion : null,
  };
}

type Search = Omit<
  CheckedClaim,
  'severity' | 'category' | 'sameAs' | 'summary' | 'detail' | 'evidence' | 'evidenceIsMissing'
>;

function search(claim: Claim, sources: Sources): Search {
  const notFound = (flaw: string): Search => ({
    ...placeOf(sources, { file: claim.file, side: claim.side, lines: 'gone' }, rangeOf(claim)),
    quote: claim.quote,
    quoteDigest: '',
    suggestion: null,
    flaw,
  });
  const file = sources.resolve(claim.file);
  if (file === undefined) return notFound('The file is not in this commit.');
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
      ...placeOf(sources, { file, side, lines: 'intact' }, match),
      quote: quoted.join('\n'),
      quoteDigest: quoteDigestOf(quoted),
      suggestion: exact ? committable(claim, match, quoted) : null,
      flaw: null,
    };
  }
  return notFound('The quoted code was not found in the file.');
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
