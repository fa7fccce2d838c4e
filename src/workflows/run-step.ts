import { NO_COMMITS, NO_ROUTER, readOnly, readOnlyIssues } from '../forge/read-only.js';
import type { Report } from '../generated/report.js';
import { MERGE_GROUP } from '../publish/status.js';
import { asDryRun, skipped } from '../report/report.js';
import { explainRun } from './ci-run.js';
import { triageIssue } from './issue.js';
import { handlePull } from './pull/handle.js';
import type { Step } from './step.js';
import type { Trigger } from './trigger.js';

/** Runs the workflow that an event asks for. A dry run is the same run, with nothing let out. */
export async function runStep(trigger: Trigger, step: Step): Promise<Report> {
  if (!step.options.dryRun) return { ...(await run(trigger, step)), model: step.models.model };
  const [forge, issues] = [readOnly(step.forge), readOnlyIssues(step.issues)];
  return asDryRun(await run(trigger, { ...step, forge, issues, router: NO_ROUTER, commits: NO_COMMITS }));
}

async function run(trigger: Trigger, step: Step): Promise<Report> {
  switch (trigger.kind) {
    case 'pull':
      return handlePull(trigger, step);
    case 'issue':
      return triageIssue(trigger, step);
    case 'ci run':
      return explainRun(trigger.run, step);
    case 'merge group':
      // A merge queue waits for the status on its own commit.
      if (step.statusCheck)
        await step.forge.setStatus(trigger.head, step.statusCheck, { ...MERGE_GROUP, url: step.runUrl });
      return skipped('A merge_group holds pull requests that were already reviewed.');
    case 'nothing':
      return skipped(trigger.reason);
  }
}
