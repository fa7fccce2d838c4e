import type { Report } from '../generated/report.js';
import { readBranchFile } from '../github/files.js';
import { deliverDecisions, pullReport, reportAfter } from './pull/deliver.js';
import { adoptSettings, type PullRun, standingReview } from './pull/open.js';

/** Takes and publishes what people have decided. It fetches no commit and asks no model. */
export async function decide(run: PullRun): Promise<Report> {
  const { github, options } = run.step;
  await adoptSettings(run, (path) => readBranchFile(github, path, run.memory.store.pull.baseBranch));
  const report = (): Report => pullReport(run, standingReview(run));
  return options.dryRun ? report() : reportAfter(deliverDecisions(run), report, run);
}
