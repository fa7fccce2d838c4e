import type { Files } from '../config/changed-settings.js';
import type { Report } from '../generated/report.js';
import { readBranchFile } from '../github/files.js';
import { deliverDecisions } from './pull/deliver.js';
import { pullReport, reportAfter } from './pull/pull-report.js';
import { adoptSettings, type PullRun, standingReview } from './pull/open.js';

/** Takes and publishes what people have decided. It fetches no commit and asks no model. */
export async function decide(run: PullRun): Promise<Report> {
  const { github, options } = run.step;
  const filesAt = (ref: () => string | Promise<string>): Files => ({
    read: async (path) => readBranchFile(github, path, await ref()),
    // A decision uses no skill, so none is looked for.
    has: () => Promise.resolve(true),
  });
  await adoptSettings(run, {
    trusted: filesAt(() => run.memory.store.pull.baseBranch),
    base: filesAt(async () => (await run.baseCommits()).mergeBase),
    head: filesAt(() => run.head),
  });
  const report = (): Report => pullReport(run, standingReview(run));
  return options.dryRun ? report() : reportAfter(deliverDecisions(run), report, run);
}
