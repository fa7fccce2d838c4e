import { fromEarlier } from '../../change/earlier.js';
import { withCellDiffs } from '../../change/notebook.js';
import { type Change, linesOf } from '../../git/diff.js';
import type { LedgerEvent } from '../../ledger/events.js';
import { type Finding, rangeOf } from '../../ledger/finding.js';
import { findingsOf, type Ledger } from '../../ledger/ledger.js';
import { atLeast, worstFirst } from '../../ledger/severity.js';
import type { Workspace } from '../../workspace/workspace.js';

/** Decides which of the findings that are due get an inline comment. The others go in the summary for good. */
export async function placements(
  ledger: Ledger,
  earlier: Ledger,
  workspace: Workspace,
  isFullReview: boolean,
): Promise<LedgerEvent[]> {
  const { options, settings } = workspace;
  const [head, changes] = [workspace.change.head.sha, workspace.change.changes];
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
  const passed = compares ? await readEarlierDiff(last, workspace) : [];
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
  workspace: Workspace,
): Promise<Change[]> {
  const { repository } = workspace.change;
  const diff = await fromEarlier(head, workspace, async (snapshot) => {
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
