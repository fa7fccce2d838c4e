import type { CommitStatus } from '../forge/pulls.js';
import type { Report } from '../generated/report.js';
import { skipped, withErrors } from '../output/report.js';
import { messageOf } from '../support/errors.js';
import type { Job } from './job.js';
import { statusOf } from './publish/status-wording.js';
import { statusWrite } from './publish/status.js';
import { Writer } from './publish/writer.js';
import { newestStanding } from './standing.js';
import { readState } from './state.js';

export interface MergeGroupTrigger {
  kind: 'merge group';
  head: string;
  /** The pull request that its ref names. */
  number: number | undefined;
}

/** Gives a merge queue's commit the verdict of its pull request, which may have changed while it waited. */
export async function checkMergeGroup({ head, number }: MergeGroupTrigger, job: Job): Promise<Report> {
  const isGate = job.statusCheck !== undefined || job.options.failOn !== 'none';
  if (!isGate) return skipped('A merge group gets no review of its own.');
  const { state, description } = await statusOfGroup(number, job);
  const status = { state, description, url: job.run.url };
  const writer = new Writer(job);
  await writer.writeAll(statusWrite(head, status, job));
  const { errors } = writer;
  return withErrors(skipped(description), state === 'success' ? errors : [description, ...errors]);
}

async function statusOfGroup(number: number | undefined, job: Job): Promise<Omit<CommitStatus, 'url'>> {
  if (number === undefined)
    return { state: 'error', description: 'The ref of this merge group names no pull request.' };
  try {
    const { verdict, report } = newestStanding(await readState(number, job), job, undefined);
    const { state, description } = statusOf(verdict, report.author_may_dismiss);
    // No later run comes back to a merge group, so the queue would wait in vain.
    return { state: state === 'pending' ? 'error' : state, description: `Pull request ${number}: ${description}` };
  } catch (error) {
    return { state: 'error', description: messageOf(error) };
  }
}
