import { groupBy } from '../support/lists.js';
import { digest } from '../support/text.js';
import type { CheckedClaim } from './events.js';
import { type Finding, isWithdrawn, overlap, rangeOf } from './finding.js';
import { worstFirst } from './severity.js';

/**
 * Pairs each claim with the finding that it repeats. Pairs are one to one, so that two defects on one line stay two.
 * `raised` holds the findings that another model run of the same review has just raised.
 */
export function pairUp<Item extends CheckedClaim>(
  claims: Item[],
  findings: Finding[],
  raised: ReadonlySet<string>,
): Map<Item, Finding> {
  const byFile = groupBy(findings, ({ file }) => file);
  const candidates = claims
    .flatMap((claim) =>
      (byFile.get(claim.file) ?? [])
        .filter((finding) => repeats(claim, finding, raised.has(finding.id)))
        .map((finding) => ({ claim, finding, fit: fitOf(claim, finding) })),
    )
    .sort((a, b) => b.fit - a.fit);
  const pairs = new Map<Item, Finding>();
  const paired = new Set<Finding>();
  for (const { claim, finding } of candidates) {
    if (pairs.has(claim) || paired.has(finding)) continue;
    pairs.set(claim, finding);
    paired.add(finding);
  }
  return pairs;
}

/** Whether a claim is this finding again. */
export function repeats(claim: CheckedClaim, finding: Finding, justRaised = false): boolean {
  if (claim.file !== finding.file) return false;
  const sameQuote = claim.quoteDigest === finding.quoteDigest;
  const sameCategory = claim.category === finding.category;
  if (claim.quoteDigest === '' || finding.quoteDigest === '')
    return sameQuote && sameCategory && claim.quote === finding.quote;
  if (!justRaised && worstFirst(claim, finding) < 0) return false;

  const sameLines = onSameLines(claim, finding);
  const copy = isCopy(claim, finding);
  // If its own lines were edited, the model may know that the copy is the same code, moved.
  if (claim.sameAs === finding.id) return !copy || finding.lines === 'edited';
  if (copy) return false;

  const sameSummary = claim.summary === finding.summary;
  // A dismissal must never hide another defect.
  if (finding.state === 'dismissed') return sameLines && sameSummary;
  if (!sameCategory && !sameSummary) return false;
  return sameQuote || (sameLines && (finding.state === 'open' || isWithdrawn(finding)));
}

/** The finding that a later commit's run raised for the same defect, while this one was still on its way. */
export function twinOf(finding: Finding, findings: Finding[]): Finding | undefined {
  if (finding.state !== 'open' || finding.placement !== 'pending') return undefined;
  const claim = { ...finding, sameAs: null, flaw: null };
  const stands = ({ state }: Finding): boolean => state === 'open' || state === 'dismissed';
  return findings.find((other) => stands(other) && other.openedAt > finding.openedAt && repeats(claim, other));
}

/** An id that depends only on the defect, so that two runs which find it at once agree. */
export function unusedId(
  { file, quoteDigest, quote, category, severity }: CheckedClaim,
  used: (id: string) => boolean,
): string {
  for (let ordinal = 0; ; ordinal++) {
    const id = `pm-${digest(file, quoteDigest || quote, category, severity, ordinal).slice(0, 12)}`;
    if (!used(id)) return id;
  }
}

/** The claim quotes the same code in a second place, while the finding's own place still exists. */
function isCopy(claim: CheckedClaim, finding: Finding): boolean {
  const isElsewhere = finding.lines !== 'gone' && claim.commit === finding.commit && !onSameLines(claim, finding);
  return claim.quoteDigest === finding.quoteDigest && isElsewhere;
}

function onSameLines(claim: CheckedClaim, finding: Finding): boolean {
  return finding.lines !== 'gone' && claim.commit === finding.commit && overlap(rangeOf(claim), rangeOf(finding));
}

/** Which of several possible pairs is the likeliest. */
function fitOf(claim: CheckedClaim, finding: Finding): number {
  const standing = finding.state === 'open' || finding.state === 'dismissed';
  // The model may name a finding that has since been rejected as the twin of another.
  const isNamed = claim.sameAs === finding.id && !(finding.state === 'rejected' && finding.ending.cause === 'check');
  const signs = [isNamed, standing, claim.quoteDigest === finding.quoteDigest];
  return signs.reduce((fit, sign) => 2 * (fit + Number(sign)), 0) + sharedWords(claim.summary, finding.summary);
}

function sharedWords(a: string, b: string): number {
  const [first, second] = [a, b].map((text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu)));
  const shared = [...(first ?? [])].filter((word) => second?.has(word)).length;
  return shared / Math.max(1, first?.size ?? 0, second?.size ?? 0);
}
