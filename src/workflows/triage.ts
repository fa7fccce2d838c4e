import type { Assignment } from '../change/assignment.js';
import { loadSettings } from '../config/settings.js';
import { withShared } from '../config/shared-settings.js';
import type { Models } from '../engine/models.js';
import type { Report } from '../generated/report.js';
import { jobLimit } from '../passes/spend-limit.js';
import { askTriage, type Subject } from '../passes/triage/ask.js';
import { routingOf } from '../publish/routing.js';
import { costOf, emptyReport, skipped } from '../report/report.js';
import type { Step } from './step.js';
import type { IssueTrigger } from './trigger.js';

export async function triageIssue(issue: IssueTrigger, step: Step): Promise<Report> {
  const { options, applyLabels, host, models, contents, router } = step;
  if (!options.triage) return skipped('triage is off, so there is nothing to do for an issue.');
  models.prepare();
  const own = await loadSettings(options.configPath, (path) => contents.readFile(path));
  const settings = await withShared(own, (name) => contents.openRepository(name), host.log);
  const report = await triageOnly(issue, { host, options, settings }, models);
  if (report.triage && applyLabels) await router.addLabels(issue, routingOf(report.triage, settings, undefined), []);
  return report;
}

/** Triage with no review: for an issue, or for a commit in a terminal. */
export async function triageOnly(
  subject: Subject,
  { host, options, settings }: Pick<Assignment, 'host' | 'options' | 'settings'>,
  models: Models,
): Promise<Report> {
  const engine = await models.start(jobLimit(options));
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
