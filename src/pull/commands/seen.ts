// The rule that a command covers what was there when it was written, whenever its job starts.
import type { LedgerEvent } from '../../ledger/events.js';
import type { Finding } from '../../ledger/finding.js';
import { findingsOf } from '../../ledger/ledger.js';
import { type PullVersion, sameVersion } from '../../ledger/versions.js';
import { liveThreads } from '../../store/finding-threads.js';
import type { PullSnapshot } from '../../store/pull-ledger.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Job } from '../job.js';
import { baseNamedIn } from '../publish/status.js';
import type { PullState } from '../state.js';
import { REFUSALS } from '../wording.js';
import type { Command, UserComment } from './command.js';

/** The forge dates a comment in whole seconds. */
const isBy = (time: number, { createdAt }: UserComment): boolean =>
  Math.floor(time / 1000) <= Math.floor(Date.parse(createdAt) / 1000);

/**
 * The pull request's newest version when a comment was written, as far as Proofmark's own records tell.
 * A commit's date is no such record, since its author chooses it.
 */
export async function versionSeenBy(
  comment: UserComment,
  state: PullState,
  job: Job,
): Promise<PullVersion | undefined> {
  const { number, head } = state.pull;
  const statuses = job.statusCheck ? await job.forge.pulls.readStatuses(head, job.statusCheck) : [];
  const inStatuses = statuses.flatMap(({ url, createdAt }) => {
    const baseBranch = baseNamedIn(url, number);
    return baseBranch === undefined ? [] : [{ head, baseBranch, at: createdAt }];
  });
  return [...inStatuses, ...state.earlierRecords]
    .filter(({ at }) => isBy(at, comment))
    .sort((a, b) => a.at - b.at)
    .at(-1);
}

/** The refusal of a paid command whose writer may not have seen the workspace's version. */
export async function unseenRefusal(
  { kind, comment }: Command,
  state: PullState,
  job: Job,
  { version }: Workspace,
): Promise<string | undefined> {
  const seen = await versionSeenBy(comment, state, job);
  return seen && sameVersion(seen, version) ? undefined : REFUSALS.unseen(kind.name, version.head);
}

export function wasPostedBefore(comment: UserComment, finding: Finding, snapshot: PullSnapshot): boolean {
  const times = liveThreads(finding, snapshot.threads).map(({ first }) => Date.parse(first.createdAt));
  const inSummary = finding.listedAt ?? (times.length > 0 ? Infinity : savedAt(finding, snapshot));
  return isBy(Math.min(...times, inSummary ?? Infinity), comment);
}

/** Records when the summary first lists each finding that gets no comment. */
export function listings(state: PullState): LedgerEvent[] {
  return findingsOf(state.ledger)
    .filter(({ state: standing, placement, listedAt }) => standing === 'open' && placement === 'summary' && !listedAt)
    .map((finding) => ({ kind: 'listed', id: finding.id, at: savedAt(finding, state) ?? state.pull.readAt }));
}

/** A finding that is saved as open was in the summary by that comment's last edit. */
function savedAt({ id }: Finding, { stored, summaries: [summary] }: PullSnapshot): number | undefined {
  return summary && stored.findings.get(id)?.state === 'open' ? Date.parse(summary.updatedAt) : undefined;
}
