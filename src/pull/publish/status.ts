import type { CommitStatus } from '../../forge/pulls.js';
import { findingsOf } from '../../ledger/ledger.js';
import { verdictOf } from '../../ledger/verdict.js';
import { snapshotOf } from '../../store/pull-ledger.js';
import type { Job } from '../job.js';
import type { Standing } from '../standing.js';
import { type PullState, storedReview } from '../state.js';
import { sharedStatus, statusOf } from './status-wording.js';
import type { Write } from './writer.js';

/** What gives a commit the status that its standing calls for. */
export async function statusUpdate(
  state: PullState,
  job: Job,
  { verdict, report }: Standing,
  shown?: CommitStatus,
): Promise<Write[]> {
  const { statusCheck, run, forge } = job;
  const sha = report.head_sha;
  if (!statusCheck || !sha) return [];
  const shared = verdict.gate === 'success' ? await statusFromOthers(sha, state, job) : undefined;
  const isInSummary = verdict.gate !== 'error' || state.ledger.review?.value.head === sha;
  const url = (isInSummary ? state.summaries[0]?.url : undefined) ?? run.url;
  const status = shared ?? { ...statusOf(verdict, report.author_may_dismiss), url };
  if (shown?.description === status.description) return [];
  return [
    { slot: `status ${sha}`, content: status.description, send: () => forge.pulls.setStatus(sha, statusCheck, status) },
  ];
}

/** A status belongs to a commit, so a blocker or a failed review in any open pull request with that head decides it. */
async function statusFromOthers(sha: string, own: PullState, job: Job): Promise<CommitStatus | undefined> {
  const { forge, name, options, run } = job;
  let overridden: CommitStatus | undefined;
  for (const number of (await forge.pulls.pullsAt(sha)).filter((each) => each !== own.pull.number)) {
    const { pull, stored: ledger, summaries } = snapshotOf(await forge.pulls.readPull(number), name);
    const review = storedReview({ pull, ledger });
    const override = own.ledger.overrides[sha] ?? ledger.overrides[sha];
    const verdict = verdictOf({ head: sha, findings: findingsOf(ledger), review, override, failOn: options.failOn });
    if (verdict.gate === 'failure' || verdict.gate === 'error')
      return { ...sharedStatus(number, verdict), url: summaries[0]?.url ?? run.url };
    if (verdict.override) overridden = { ...statusOf(verdict, true), url: own.summaries[0]?.url ?? run.url };
  }
  return overridden;
}
