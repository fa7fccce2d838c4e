import type { Collected } from '../change/collect.js';
import { fromEarlier } from '../change/earlier.js';
import { withCellDiffs } from '../change/notebook.js';
import type { LedgerEvent } from '../findings/events.js';
import type { Finding } from '../findings/finding.js';
import { findingsOf, type Ledger } from '../findings/ledger.js';
import { rangeOf } from '../findings/range.js';
import { atLeast, worstFirst } from '../findings/severity.js';
import { type Change, linesOf } from '../repo/diff.js';

/** Decides which of the findings that are due get an inline comment. The others go in the summary for good. */
export async function placements(
  ledger: Ledger,
  earlier: Ledger,
  collected: Collected,
  isFullReview: boolean,
): Promise<LedgerEvent[]> {
  const { head, changes, options, settings } = collected;
  const due = findingsOf(ledger).filter(
    ({ state, placement, checkedAtCommit }) => state === 'open' && placement === 'pending' && checkedAtCommit === head,
  );
  const anchored = due.filter(({ anchor }) => anchor);
  // A lesser finding on lines that an earlier review passed is not worth a comment of its own.
  const mayBeLate = ({ id, round, severity }: Finding): boolean =>
    round === 0 &&
    earlier.findings.get(id)?.state !== 'open' &&
    severity !== 'critical' &&
    !atLeast(severity, options.failOn);
  const last = earlier.lastWhole?.value;
  const compares = last && last.head !== head && !isFullReview && anchored.some(mayBeLate);
  const passed = compares ? await readEarlierDiff(last, collected) : [];
  const changeOf = ({ file }: Finding): Change | undefined => changes.find(({ path }) => path === file);
  const inline = anchored
    .filter((finding) => !(mayBeLate(finding) && wasReviewed(finding, changeOf(finding), passed)))
    .sort(worstFirst)
    .slice(0, settings.maxComments);
  return due
    .filter((finding) => !inline.includes(finding))
    .map(({ id }) => ({ kind: 'placed', id, placement: 'summary' }));
}

/** If those commits are gone, every finding counts as on new lines, which is the safe side. */
async function readEarlierDiff(
  { base, head }: { base: string; head: string },
  collected: Collected,
): Promise<Change[]> {
  const { repository } = collected;
  const diff = await fromEarlier(head, collected, async (snapshot) => {
    await repository.fetch?.([base]);
    return withCellDiffs(await repository.diff(base, head), repository.at(base), snapshot);
  });
  return diff ?? [];
}

/** Its lines stood in the earlier diff too, as often as now and with the same markers. */
function wasReviewed(finding: Finding, change: Change | undefined, earlier: Change[]): boolean {
  const { first, last } = rangeOf(finding);
  const { side } = finding;
  const onSide = (diff: Change | undefined): { number: number; text: string }[] =>
    (diff?.hunks ?? [])
      .flatMap(linesOf)
      .filter(({ mark }) => (mark === '-') === (side === 'old'))
      .map((line) => ({ number: line[side], text: `\n${line.mark}${line.text}\n` }));
  const joined = (lines: { text: string }[]): string => lines.map(({ text }) => text).join('');
  const now = onSide(change);
  const quoted = joined(now.filter(({ number }) => number >= first && number <= last));
  const then = onSide(earlier.find(({ path, oldPath }) => path === change?.path || oldPath === change?.oldPath));
  return joined(then).split(quoted).length >= joined(now).split(quoted).length;
}
