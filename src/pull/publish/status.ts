import type { CommitStatus } from '../../forge/pulls.js';
import { isRecordedAsNewest } from '../../ledger/versions.js';
import type { Job } from '../job.js';
import { newestStanding, type Standing } from '../standing.js';
import { type PullState, readState } from '../state.js';
import { sharedStatus, statusOf } from './status-wording.js';
import type { Write } from './writer.js';

/** How one pull request stands at a commit. */
interface PullAtCommit extends Standing {
  state: PullState;
}

/** What gives a commit the status that this pull request's standing, and that of any other at that commit, calls for. */
export async function statusUpdate(
  state: PullState,
  job: Job,
  standing: Standing,
  shown?: CommitStatus,
): Promise<Write[]> {
  const sha = standing.report.head_sha;
  if (!job.statusCheck || !sha) return [];
  const own = { ...standing, state };
  const decidesAlone = counts(own, sha) && standing.verdict.gate !== 'success';
  const others = decidesAlone ? [] : await pullsAtCommit(sha, job, state.pull.number);
  const status = statusOfCommit(sha, [own, ...others], job);
  const isShown = status && shown?.description === status.description && shown.url === status.url;
  return status && !isShown ? statusWrite(sha, status, job) : [];
}

/** The same without a look at other pull requests, for a standing that does not pass. */
export function ownStatusUpdate(state: PullState, job: Job, standing: Standing): Write[] {
  const sha = standing.report.head_sha ?? '';
  const status = statusOfCommit(sha, [{ ...standing, state }], job);
  return status ? statusWrite(sha, status, job) : [];
}

/** Sets the status of a commit that a pull request has left, since other pull requests there may have waited for that one. */
export async function statusAfterLeaving(sha: string, job: Job): Promise<Write[]> {
  const status = job.statusCheck && statusOfCommit(sha, await pullsAtCommit(sha, job), job);
  return status ? statusWrite(sha, status, job) : [];
}

export function statusWrite(sha: string, status: CommitStatus, { forge, statusCheck }: Job): Write[] {
  if (!statusCheck) return [];
  const content = `${status.description} ${status.url}`;
  return [{ slot: `status ${sha}`, content, send: () => forge.pulls.setStatus(sha, statusCheck, status) }];
}

async function pullsAtCommit(sha: string, job: Job, except?: number): Promise<PullAtCommit[]> {
  const pulls: PullAtCommit[] = [];
  for (const number of (await job.forge.pulls.pullsAt(sha)).filter((each) => each !== except)) {
    const state = await readState(number, job);
    if (state.pull.head === sha) pulls.push({ state, ...newestStanding(state, job, undefined) });
  }
  return pulls;
}

/** Anyone can open a draft or a fork's pull request at any commit, so one that has had no review holds no other back. */
function counts({ state: { pull }, verdict: { gate, progress } }: PullAtCommit, sha: string): boolean {
  const hasNoReview = gate === 'pending' && progress !== 'under review' && progress !== 'command waits';
  return pull.open && pull.head === sha && !((pull.draft || pull.fork) && hasNoReview);
}

/** A status belongs to a commit, so it passes only if every pull request that counts there does. */
function statusOfCommit(sha: string, pulls: PullAtCommit[], job: Job): CommitStatus | undefined {
  const counting = pulls.filter((each) => counts(each, sha));
  const [first] = pulls;
  const deciding =
    counting.find(({ verdict }) => verdict.gate !== 'success') ??
    counting.find(({ verdict }) => verdict.override) ??
    counting[0] ??
    first;
  if (!deciding) return undefined;
  const { state, verdict, report } = deciding;
  const isAnothers = verdict.gate !== 'success' && pulls.length > 1;
  const words = isAnothers ? sharedStatus(state.pull.number, verdict) : statusOf(verdict, report.author_may_dismiss);
  return { ...words, url: linkFor(sha, deciding, job) };
}

/** A status that the summary does not explain links to the run. The link then records which version was the newest. */
function linkFor(sha: string, { state: { pull, stored, summaries }, verdict }: PullAtCommit, { run }: Job): string {
  if (pull.head !== sha) return run.url;
  const isExplained = isRecordedAsNewest(stored, pull) && verdict.progress !== 'under review';
  const query = new URLSearchParams({ pr: String(pull.number), base: pull.baseBranch });
  return (isExplained ? summaries[0]?.url : undefined) ?? `${run.url}?${query.toString()}`;
}

/** The base branch that a status's link names for this pull request. */
export function baseNamedIn(link: string, number: number): string | undefined {
  const query = new URLSearchParams(link.split('?')[1]);
  return query.get('pr') === String(number) ? (query.get('base') ?? undefined) : undefined;
}
