import type { Claim, Side } from '../generated/findings.js';
import type { CheckedClaim } from '../ledger/events.js';
import { rangeOf } from '../ledger/finding.js';
import { REDACTED, type Secrets } from '../support/secrets.js';
import { clip, splitLines, squeeze } from '../support/text.js';
import { inDiff } from './anchor.js';
import { locateSteps, MAX_STEPS } from './evidence.js';
import { findQuote } from './quote.js';
import { placeOf, type Sources } from './sources.js';
import { committable } from './suggestion.js';
import { quoteDigestOf } from './trace-lines.js';

const LIMITS = { file: 500, summary: 200, detail: 4000, quote: 2000, suggestion: 10_000 };

/** Looks for a claim's quote. The claim then stands at the lines where that was found, or has a flaw. */
export async function locate(claim: Claim, sources: Sources, secrets: Secrets): Promise<CheckedClaim> {
  const { exact, ...found } = search(claim, sources, secrets);
  const suggestion =
    exact && claim.suggestion !== null
      ? await committable(claim.suggestion, found.file, sources.lines(found.file, 'new') ?? [], rangeOf(found))
      : null;
  // Redaction comes last, because a finding about a committed key quotes that key.
  const safe = (text: string, length: number): string => clip(secrets.redact(text), length);
  const usable = suggestion !== null && suggestion === safe(suggestion, LIMITS.suggestion);
  const evidence = found.flaw === null ? locateSteps(claim.evidence.slice(0, MAX_STEPS), sources, secrets) : [];
  const unknownFile = safe(found.file, LIMITS.file);
  const detail = clip(claim.detail.trim(), LIMITS.detail);
  const fix = secrets.redact(splitLines(claim.suggestion ?? '').join('\n'));
  return {
    ...found,
    ...(found.flaw !== null && { file: unknownFile, pathAtCommit: unknownFile }),
    severity: claim.severity,
    category: claim.category,
    evidence,
    evidenceIsMissing: claim.evidence.length > 0 && evidence.length === 0,
    sameAs: claim.same_as,
    quote: safe(found.quote, LIMITS.quote),
    summary: clip(squeeze(claim.summary), LIMITS.summary),
    detail: usable ? detail : withPlainFix(detail, fix, found.quote),
    suggestion: usable ? suggestion : null,
  };
}

type Search = Omit<
  CheckedClaim,
  'severity' | 'category' | 'sameAs' | 'summary' | 'detail' | 'evidence' | 'evidenceIsMissing' | 'suggestion'
> & {
  /** The claim's lines are just those that a comment would stand on, so a suggestion can replace them. */
  exact: boolean;
};

function search(claim: Claim, sources: Sources, secrets: Secrets): Search {
  const notFound = (flaw: string): Search => ({
    ...placeOf(sources, { file: claim.file, side: claim.side, lines: 'gone' }, rangeOf(claim)),
    quote: claim.quote,
    quoteDigest: '',
    exact: false,
    flaw,
  });
  const file = sources.resolve(claim.file);
  if (file === undefined) return notFound('The file is not in this commit.');
  const change = sources.changes.get(file);

  const sides: Side[] = claim.side === 'new' ? ['new', 'old'] : ['old', 'new'];
  for (const side of sides) {
    const lines = sources.lines(file, side) ?? [];
    // The model was shown a mark in the place of the job's own credentials.
    const asShown = claim.quote.includes(REDACTED) ? lines.map((line) => secrets.redactCredentials(line)) : lines;
    const match = findQuote(
      asShown,
      claim.quote,
      rangeOf(claim),
      (range) => inDiff(change?.hunks, side, range) !== null,
    );
    const shown = match && inDiff(change?.hunks, side, match);
    // Old lines that were not deleted are also on the new side, where a comment belongs.
    if (!match || (side === 'old' && !shown)) continue;
    const quoted = lines.slice(match.first - 1, match.last);
    const stated = rangeOf(claim);
    const asStated = match.whole && claim.side === side && quoted.length === stated.last - stated.first + 1;
    return {
      ...placeOf(sources, { file, side, lines: 'intact' }, match),
      quote: quoted.join('\n'),
      quoteDigest: quoteDigestOf(quoted),
      // GitHub writes a suggestion as UTF-8, which would garble a file in another encoding.
      exact:
        asStated && !change?.encoding && side === 'new' && shown?.first === match.first && shown.last === match.last,
      flaw: null,
    };
  }
  return notFound('The quoted code was not found in the file.');
}

/** A fix that is not safe to commit is still worth reading, so it ends the detail as plain code. */
function withPlainFix(detail: string, fix: string, quote: string): string {
  if (fix.trim() === '' || fix === quote || fix.length > LIMITS.detail) return detail;
  const fence = '`'.repeat(Math.max(2, ...(fix.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  const whole = `${detail}\n\nA possible fix, to apply by hand:\n\n${fence}\n${fix}\n${fence}`.trimStart();
  return whole.length <= LIMITS.detail ? whole : detail;
}
