import type { LineRange } from '../generated/report.js';
import type { Finding } from '../generated/state.js';
import { linesOf } from '../repo/diff.js';
import { shortSha } from '../support/text.js';
import { linesAt, rangeOf } from './anchor.js';
import { codeDigest } from './locate.js';
import type { Batch } from './plan.js';
import type { Sources } from './sources.js';

/** Carries earlier findings to this commit: their files, their lines, and whether their change is still in the diff. */
export function follow(findings: Finding[], sources: Sources, batches: Batch[]): Finding[] {
  const toReview = new Set(batches.flat().map(({ change }) => change.path));
  const head = sources.commits.new;
  return findings.flatMap((stored): Finding[] => {
    const finding: Finding = fixWasUndone(stored, sources)
      ? { ...stored, state: 'open', reason: null, since: head, placement: 'pending' }
      : stored;
    // A rejection is remembered beyond its commit only for the sake of its comment.
    if (finding.state === 'rejected') return finding.since === head || finding.placement === 'inline' ? [finding] : [];
    if (finding.state === 'fixed') return [finding];

    const file = sources.resolve(finding.file);
    const causes = finding.causes.map((cause) => sources.resolve(cause) ?? cause);
    const deleted = file === undefined || (finding.side === 'new' && sources.changes.get(file)?.status === 'deleted');
    const withdrawn =
      causes.length > 0 ? !causes.some((cause) => sources.changes.has(cause)) : sources.changes.size === 0;
    if (deleted || withdrawn) {
      const moved = findMoved(finding, sources, toReview);
      if (moved || finding.state === 'dismissed') return [moved ?? finding];
      return [
        { ...finding, state: 'fixed', since: head, reason: `The change left the pull request in ${shortSha(head)}.` },
      ];
    }

    const commit = sources.commits[finding.side];
    const range =
      finding.commit === commit ? rangeOf(finding) : findCode(finding, sources.lines(file, finding.side) ?? []);
    if (range) return [{ ...finding, ...linesAt(range), file, causes, commit }];
    // An overlapping run found it in code that has since been replaced, and reviewed without it.
    const outdated = finding.state === 'open' && finding.placement === 'pending' && !toReview.has(file);
    if (outdated)
      return [{ ...finding, state: 'rejected', since: head, reason: 'Its code changed before it could be posted.' }];
    return [{ ...finding, file, causes }];
  });
}

/** The diff is again the one that had the finding, or the other files that fixed it have left. */
function fixWasUndone({ state, seen, file, fixed_by: fixers = [] }: Finding, sources: Sources): boolean {
  const inDiff = (path: string): boolean => sources.changes.has(sources.resolve(path) ?? path);
  return (
    state === 'fixed' &&
    (seen === sources.seen || (fixers.length > 0 && !fixers.includes(file) && !fixers.some(inDiff) && inDiff(file)))
  );
}

/** The finding's code among these lines, nearest to where it was. */
function findCode(finding: Finding, lines: string[]): LineRange | undefined {
  const { first, last } = rangeOf(finding);
  const from = Math.min(first, lines.length);
  for (let distance = 0; distance < lines.length; distance++) {
    for (const start of new Set([from + distance, from - distance])) {
      const end = start + last - first;
      if (start >= 1 && end <= lines.length && codeDigest(lines.slice(start - 1, end)) === finding.code)
        return { first: start, last: end };
    }
  }
  return undefined;
}

/** Git sees no rename when a file that the PR added gets another name, so the code itself is looked for. */
function findMoved(finding: Finding, { changes, commits }: Sources, toReview: Set<string>): Finding | undefined {
  if (finding.side === 'old') return undefined;
  for (const file of toReview) {
    for (const hunk of changes.get(file)?.hunks ?? []) {
      const lines = linesOf(hunk).filter(({ mark }) => mark !== '-');
      const found = findCode(
        finding,
        lines.map(({ text }) => text),
      );
      if (!found || !lines.slice(found.first - 1, found.last).some(({ mark }) => mark === '+')) continue;
      const range = { first: hunk.newStart + found.first - 1, last: hunk.newStart + found.last - 1 };
      return { ...finding, ...linesAt(range), file, causes: [file], commit: commits.new };
    }
  }
  return undefined;
}
