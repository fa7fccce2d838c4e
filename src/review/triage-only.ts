import type { Settings } from '../config/settings.js';
import type { Report } from '../generated/report.js';
import { Skip } from '../support/stop.js';
import { type Subject, triage, triageQuestion } from '../triage/triage.js';
import type { Job } from './job.js';
import { jobLimit, openBudget } from './open-budget.js';
import { costOf, emptyReport } from './report.js';

/** Triage with no review: for an issue, or for a commit in a terminal. */
export async function triageOnly(
  subject: Subject,
  { labels }: Settings,
  job: Pick<Job, 'host' | 'options' | 'access'>,
): Promise<Report> {
  const { host, options } = job;
  const budget = await openBudget(job, jobLimit(options));
  const setup = { model: options.triageModel, labels };
  if (options.dryRun) {
    budget.show([triageQuestion(subject, setup)], host.log);
    throw new Skip('This is a dry run.');
  }
  const { triage: result, errors } = await triage(subject, setup, budget, host);
  const status = errors.length === 0 ? 'clean' : result ? 'incomplete' : 'failed';
  return {
    ...emptyReport('failed', ''),
    status,
    errors,
    triage: result,
    cost_usd: costOf(budget.spent.usd, options),
    tokens: budget.spent.tokens,
  };
}
