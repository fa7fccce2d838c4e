import { type Finding, groundsOf } from '../ledger/finding.js';
import { byId, findingsOf, type Ledger, type Review } from '../ledger/ledger.js';
import { worstFirst } from '../ledger/severity.js';
import { groupBy } from '../support/lists.js';
import { clip } from '../support/text.js';

// Prose is cut to keep the state this small, which leaves the summary room to be read.
const COMFORTABLE_CHARS = 30_000;
const MAX_CHARS = 50_000;
// As many as the summary names.
const FILES_PER_REASON = 30;

/** The ledger as `encode` writes it, with as little cut as will make it fit. */
export function shrinkToFit(whole: Ledger, encode: (ledger: Ledger) => string): string {
  let text = '';
  for (const [ledger, limit] of smallerVersions(whole)) {
    text = encode(ledger);
    if (text.length <= limit) break;
  }
  return text;
}

/** Each version loses more than the last. What identifies a finding goes only at the very end. */
function* smallerVersions(whole: Ledger): Generator<[Ledger, limit: number]> {
  yield [whole, COMFORTABLE_CHARS];
  const ledger = withReview(whole, ({ files }) => ({
    files: [...groupBy(files, ({ state, reason }) => `${state} ${reason ?? ''}`).values()].flatMap((group) =>
      group.slice(0, FILES_PER_REASON),
    ),
  }));
  const findings = findingsOf(ledger);
  // These have no comment that holds their words. The newest are the ones that people have yet to read.
  const unposted = findings
    .filter(({ state, placement }) => state === 'open' && placement !== 'inline')
    .sort(
      (a, b) =>
        Number(b.placement === 'pending') - Number(a.placement === 'pending') ||
        b.openedAt - a.openedAt ||
        worstFirst(a, b),
    );
  yield [ledger, COMFORTABLE_CHARS];
  for (const limit of [COMFORTABLE_CHARS, MAX_CHARS]) {
    for (let amount = unposted.length; amount > 0; amount = Math.floor(amount * 0.75)) {
      const kept = new Set(unposted.slice(0, amount));
      const cut = findings.map((finding) => (kept.has(finding) ? finding : bare(finding)));
      yield [withFindings(ledger, cut), limit];
    }
  }
  yield [withFindings(ledger, findings.map(bare)), MAX_CHARS];

  const plain = {
    ...withReview(ledger, () => ({ files: [], walkthrough: [], rules: [], editedRules: [] })),
    handledKeys: ledger.handledKeys.slice(-500),
  };
  for (const length of [80, 40, 12])
    yield [
      withFindings(
        plain,
        findings.map((finding) => terse(finding, length)),
      ),
      MAX_CHARS,
    ];
  const standing = findings.filter(mustBeRemembered).map((finding) => terse(finding, 12));
  yield [withFindings(plain, standing), MAX_CHARS];

  // Whatever is forgotten now must be found again, so nothing may count as reviewed.
  const unreviewed = { ...withReview(plain, () => ({ digests: [], whole: false })), lastWhole: null };
  standing.sort((a, b) => Number(b.state === 'dismissed') - Number(a.state === 'dismissed') || worstFirst(a, b));
  for (let amount = standing.length; amount > 0; amount = Math.floor(amount * 0.75))
    yield [withFindings(unreviewed, standing.slice(0, amount)), MAX_CHARS];
}

/** Grounds that lie in another file can be seen to fall away only from the record. */
function mustBeRemembered(finding: Finding): boolean {
  const { state, file } = finding;
  return state === 'open' || state === 'dismissed' || groundsOf(finding).some((ground) => ground.file !== file);
}

/** A finding without the prose that its comment shows. */
export function bare(finding: Finding): Finding {
  // The files that it cites are among its causes, and those that were seen can be read from their commit.
  const seen = { ...finding.seen, files: null };
  return { ...finding, detail: '', suggestion: null, evidence: [], quote: clip(finding.quote, 80), seen };
}

function terse(finding: Finding, length: number): Finding {
  const cut = { ...bare(finding), quote: '', summary: clip(finding.summary, length) };
  return cut.state === 'rejected'
    ? { ...cut, ending: { ...cut.ending, reason: clip(cut.ending.reason, length) } }
    : cut;
}

const withFindings = (ledger: Ledger, findings: Finding[]): Ledger => ({ ...ledger, findings: byId(findings) });

function withReview(ledger: Ledger, change: (review: Review) => Partial<Review>): Ledger {
  const { review } = ledger;
  return { ...ledger, review: review && { ...review, value: { ...review.value, ...change(review.value) } } };
}
