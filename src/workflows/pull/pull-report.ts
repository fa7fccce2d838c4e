import type { Review } from '../../findings/ledger.js';
import type { Report } from '../../generated/report.js';
import { GitHubError } from '../../github/client.js';
import { reportOf } from '../../report/report.js';
import { messageOf } from '../../support/errors.js';
import { heldReport, holdOn } from './hold.js';
import type { PullRun } from './open.js';

export function pullReport(run: PullRun, review: Review): Report {
  const { memory } = run;
  const { options, host } = run.step;
  const report = reportOf(memory.ledger, { review, options, usage: memory.usage, urls: memory.urls });
  const hold = review.whole || options.dryRun ? undefined : holdOn(run);
  return host.secrets.redactAll(hold ? heldReport(report, hold, run) : report);
}

/** The report once `delivery` has ended. It is there also when GitHub could not be written to. */
export async function reportAfter(delivery: Promise<void>, report: () => Report, run: PullRun): Promise<Report> {
  return delivery.catch(unlessOutsider(run)).then(report, (error: unknown) => withFailure(report(), messageOf(error)));
}

/** An outsider's token is read-only by GitHub's choice, which is nobody's mistake. Any other failure is thrown on. */
export function unlessOutsider({ request, step }: PullRun): (error: unknown) => void {
  return (error) => {
    if (!(request.outsider && error instanceof GitHubError && error.kind === 'denied')) throw error;
    step.host.log.warn(error.message);
  };
}

export const withFailure = (report: Report, error: string): Report => ({
  ...report,
  status: 'failed',
  reason: null,
  errors: [...report.errors, error],
});
