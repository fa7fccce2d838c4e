import type { LedgerEvent } from '../findings/events.js';
import type { Finding } from '../findings/finding.js';
import { rangeOf } from '../findings/range.js';
import { atLeast, worstFirst } from '../findings/severity.js';
import { type Change, linesOf, readDiff } from '../repo/diff.js';
import { messageOf } from '../support/errors.js';
import type { Job } from './job.js';
import { withCellDiffs } from './notebook.js';

/** The findings that this review raised, and the diff that had been reviewed whole before it. */
export interface Novelty {
  raised: (finding: Finding) => boolean;
  earlierDiff: { base: string; head: string } | undefined;
}

/** Decides which of the findings that are due get an inline comment. The others go in the summary for good. */
export async function place(
  findings: Finding[],
  { raised, earlierDiff }: Novelty,
  changes: Change[],
  job: Job,
): Promise<LedgerEvent[]> {
  const due = findings.filter(({ state, placement }) => state === 'open' && placement === 'pending');
  const anchored = due.filter(({ anchor }) => anchor);
  const mayBeLate = (finding: Finding): boolean =>
    raised(finding) && finding.severity !== 'critical' && !atLeast(finding.severity, job.options.failOn);
  const earlier = earlierDiff && anchored.some(mayBeLate) ? await readEarlierDiff(earlierDiff, job) : [];
  const changeOf = ({ file }: Finding): Change | undefined => changes.find(({ path }) => path === file);
  const inline = anchored
    .filter((finding) => !(mayBeLate(finding) && wasReviewed(finding, changeOf(finding), earlier)))
    .sort(worstFirst)
    .slice(0, job.settings.maxComments);
  return due
    .filter((finding) => !inline.includes(finding))
    .map(({ id }) => ({ kind: 'placed', id, placement: 'summary' }));
}

async function readEarlierDiff({ base, head }: { base: string; head: string }, job: Job): Promise<Change[]> {
  try {
    await job.fetch?.([base, head]);
    const { repository } = job;
    return await withCellDiffs(await readDiff(repository.git, base, head), repository.at(base), repository.at(head));
  } catch (error) {
    // A force-push can take the commit away. Saying a finding inline is then the safe side.
    job.host.log.info(
      `The last reviewed commit is not available, so every new finding counts as on new lines. ${messageOf(error)}`,
    );
    return [];
  }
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
