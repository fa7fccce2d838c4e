import type { Report } from '../../generated/report.js';
import { GitHubError } from '../../github/client.js';
import { postStatus } from '../../github/statuses.js';
import { type Progress, statusOf } from '../../publish/status.js';
import { blockingFindings, clearedBlockers, openFindings } from '../../report/report.js';
import { messageOf } from '../../support/errors.js';
import { Skip } from '../../support/stop.js';
import { pullReport, withFailure } from './pull-report.js';
import { holdOn } from './hold.js';
import { type PullRun, standingReview, storedReview } from './open.js';
import type { Step } from './step.js';

/** Does a run's work, and then leaves the commit status true, however the work has ended. */
export async function keepingStatus(run: PullRun, reviewing: boolean, work: () => Promise<Report>): Promise<Report> {
  const { statusCheck, options, host } = run.step;
  if (!statusCheck || options.dryRun) return work();
  // A failure here shows again at the end, where it no longer stands in the way of the review.
  if (reviewing && !storedReview(run, run.head)?.whole)
    await post(run, statusCheck, 'under review').catch(() => undefined);
  const settle = async (ending: Report['status']): Promise<void> => {
    // The status follows the merged ledger, so a run that fails late does not undo a finished review.
    await run.memory.catchUp();
    await post(run, statusCheck, progressOf(run, reviewing ? ending : 'skipped'));
  };
  let report: Report;
  try {
    report = await work();
  } catch (error) {
    await settle(error instanceof Skip ? 'skipped' : 'failed').catch((failure: unknown) => {
      if (error instanceof Skip) throw failure;
      host.log.warn(messageOf(failure));
    });
    throw error;
  }
  return settle(report.status).then(
    () => report,
    (error: unknown) => withFailure(report, messageOf(error)),
  );
}

/** A merge queue waits for the status on its own commit. */
export async function passMergeGroup(sha: string, { statusCheck, options, github, runUrl }: Step): Promise<never> {
  const status = statusOf({ progress: 'merge group', open: 0, blocking: 0, cleared: 0 });
  if (statusCheck && !options.dryRun) await postStatus(github, { sha, name: statusCheck, url: runUrl }, status);
  throw new Skip('A merge_group holds pull requests that were already reviewed.');
}

function progressOf(run: PullRun, ending: Report['status']): Progress {
  const stored = storedReview(run, run.head);
  const { head, draft } = run.memory.store.pull;
  // The ledger keeps only the newest commit's review.
  const reviewedOlder = run.head !== head && (ending === 'clean' || ending === 'findings');
  if (stored?.whole || reviewedOlder) return 'reviewed';
  const hold = holdOn(run)?.cause;
  if (hold === 'left out') return hold;
  if (stored || ending === 'failed' || ending === 'incomplete') return 'failed';
  return hold ?? (draft ? 'draft' : 'waiting');
}

async function post(run: PullRun, name: string, progress: Progress): Promise<void> {
  const { memory, request, step, head } = run;
  const report = pullReport(run, standingReview(run));
  const status = statusOf({
    progress,
    open: openFindings(report).length,
    blocking: blockingFindings(report).length,
    cleared: clearedBlockers(report).length,
  });
  const explainedInLog = status.state === 'error' && !storedReview(run, head);
  const url = (explainedInLog ? undefined : memory.store.summaries[0]?.url) ?? step.runUrl;
  await postStatus(memory.store.github, { sha: head, name, url }, status).catch((error: unknown) => {
    if (!(request.outsider && error instanceof GitHubError && error.kind === 'denied')) throw error;
  });
}
