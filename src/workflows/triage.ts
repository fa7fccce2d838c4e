import type { Assignment } from '../change/assignment.js';
import type { Models } from '../engine/models.js';
import type { Report } from '../generated/report.js';
import { jobLimit } from '../passes/spend-limit.js';
import { askTriage, type Subject } from '../passes/triage/ask.js';
import { costOf, emptyReport } from '../report/report.js';

/** Triage with no review: for an issue, or for a commit in a terminal. */
export async function triageOnly(
  subject: Subject,
  { host, options, settings }: Pick<Assignment, 'host' | 'options' | 'settings'>,
  models: Models,
  limit = jobLimit(options),
): Promise<Report> {
  const engine = await models.start(limit);
  const { triage, errors } = await askTriage(
    subject,
    { model: options.triageModel, labels: settings.labels },
    engine,
    host,
  );
  const status = errors.length === 0 ? 'clean' : triage ? 'incomplete' : 'failed';
  const { usd, tokens } = engine.spent;
  return { ...emptyReport(), status, errors, triage, cost_usd: costOf(usd, options), tokens };
}
