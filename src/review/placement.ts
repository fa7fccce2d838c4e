import type { Finding } from '../generated/state.js';
import { type Change, linesOf, readDiff } from '../repo/diff.js';
import { messageOf } from '../support/errors.js';
import { anchorIn, rangeOf } from './anchor.js';
import type { Job } from './job.js';
import { atLeast, worstFirst } from './severity.js';
import type { Sources } from './sources.js';

/** Decides which of the findings that are due get an inline comment. The others go in the summary for good. */
export async function place(
  findings: Finding[],
  fresh: Set<string>,
  { changes, commits }: Sources,
  job: Job,
): Promise<Finding[]> {
  const anchored = findings.filter(
    (finding) =>
      finding.state === 'open' &&
      finding.placement === 'pending' &&
      finding.commit === commits[finding.side] &&
      anchorIn(changes.get(finding.file), finding.side, rangeOf(finding)),
  );
  const mayBeLate = ({ id, severity }: Finding): boolean =>
    fresh.has(id) && severity !== 'critical' && !atLeast(severity, job.options.failOn);
  const earlier = anchored.some(mayBeLate) ? await lastReviewedDiff(job) : [];
  const isLate = (finding: Finding): boolean =>
    mayBeLate(finding) && wasReviewed(finding, changes.get(finding.file), earlier);
  const inline = new Set(
    anchored
      .filter((finding) => !isLate(finding))
      .sort(worstFirst)
      .slice(0, job.settings.maxComments),
  );
  return findings.map((finding) =>
    finding.placement === 'pending' && !inline.has(finding) ? { ...finding, placement: 'summary' } : finding,
  );
}

async function lastReviewedDiff({ state, head, mode, repository, fetch, host }: Job): Promise<Change[]> {
  const last = state.last_complete;
  if (!last || last.head === head || mode === 'full') return [];
  try {
    await fetch?.([last.base, last.head]);
    return await readDiff(repository.git, last.base, last.head);
  } catch (error) {
    // A force-push can take the commit away. Saying a finding inline is then the safe side.
    host.log.info(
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
