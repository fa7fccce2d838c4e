import { loadSettings } from '../config/settings.js';
import type { Report } from '../generated/report.js';
import { readDefaultBranchFile } from '../github/files.js';
import { addLabels } from '../github/route.js';
import { triageOnly } from '../review/triage-only.js';
import { Skip } from '../support/stop.js';
import { routingOf } from '../triage/routing.js';
import type { IssueRequest } from './event.js';
import type { Step } from './step.js';

export async function triageIssue(issue: IssueRequest, { inputs, host, access, github }: Step): Promise<Report> {
  const { options } = inputs;
  if (!options.triage) throw new Skip('triage is off, so there is nothing to do for an issue.');
  access.prepare();
  const settings = await loadSettings(options.configPath, (path) => readDefaultBranchFile(github, path));
  const report = await triageOnly(issue, settings, { host, options, access });
  if (report.triage && inputs.applyLabels)
    await addLabels(github, issue.number, routingOf(report.triage, settings, undefined), [], 'issues: write');
  return report;
}
