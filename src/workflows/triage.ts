import { loadSettings, type TeamSettings } from '../config/settings.js';
import { withShared } from '../config/shared-settings.js';
import type { Report } from '../generated/report.js';
import { openSharedRepository, readBranchFile } from '../github/files.js';
import { addLabels } from '../github/route.js';
import { jobLimit } from '../passes/spend-limit.js';
import { type EngineSetup, startEngine } from '../passes/start-engine.js';
import { askTriage, type Subject, triageQuestion } from '../passes/triage/ask.js';
import { routingOf } from '../publish/routing.js';
import { costOf, emptyReport } from '../report/report.js';
import { Skip } from '../support/stop.js';
import type { Step } from './pull/step.js';

export interface IssueRequest {
  kind: 'issue';
  number: number;
  title: string;
  description: string;
}

export async function triageIssue(
  issue: IssueRequest,
  { options, applyLabels, host, access, github }: Step,
): Promise<Report> {
  if (!options.triage) throw new Skip('triage is off, so there is nothing to do for an issue.');
  access.prepare();
  const own = await loadSettings(options.configPath, (path) => readBranchFile(github, path));
  const settings = await withShared(own, (name) => openSharedRepository(github, name), host.log);
  const report = await triageOnly(issue, settings, { host, options, access });
  if (report.triage && applyLabels)
    await addLabels(github, issue.number, routingOf(report.triage, settings, undefined), [], 'issues: write');
  return report;
}

/** Triage with no review: for an issue, or for a commit in a terminal. */
export async function triageOnly(subject: Subject, { labels }: TeamSettings, job: EngineSetup): Promise<Report> {
  const { host, options } = job;
  const engine = await startEngine(job, jobLimit(options));
  const setup = { model: options.triageModel, labels };
  if (options.dryRun) {
    engine.show([triageQuestion(subject, setup)], host.log);
    throw new Skip('This is a dry run.');
  }
  const { triage: result, errors } = await askTriage(subject, setup, engine, host);
  const status = errors.length === 0 ? 'clean' : result ? 'incomplete' : 'failed';
  return {
    ...emptyReport('failed', ''),
    status,
    errors,
    triage: result,
    cost_usd: costOf(engine.spent.usd, options),
    tokens: engine.spent.tokens,
  };
}
