import type { Readable } from 'node:stream';

/** One finished attempt of one run of a workflow. */
export interface CiRun {
  id: number;
  attempt: number;
  workflowId: number;
  name: string;
  head: string;
  url: string;
  /** In milliseconds. */
  startedAt: number;
  result: 'passed' | 'failed' | 'other';
}

export interface FailedJob {
  id: number;
  name: string;
}

/** A repository's CI runs. A failure is a ForgeError. */
export interface Runs {
  failedJobs(run: CiRun): Promise<FailedJob[]>;
  /** Hands a job's log to `read`, again if it breaks off. Undefined if the log has expired. */
  readLog<Result>(job: FailedJob, read: (log: Readable) => Promise<Result>): Promise<Result | undefined>;
  /** The workflow's newest run that passed or failed: on a commit, or else of a branch's own. */
  newestRun(workflowId: number, on: { head: string } | { branch: string }): Promise<CiRun | undefined>;
}

export function resultOf(conclusion: string | null): CiRun['result'] {
  if (conclusion === 'failure' || conclusion === 'timed_out') return 'failed';
  return conclusion === 'success' ? 'passed' : 'other';
}

/** GitHub describes a run alike in an event and in its API. */
export function ciRunOf(run: {
  id: number;
  run_attempt?: number;
  workflow_id: number;
  name?: string | null;
  head_sha: string;
  html_url: string;
  created_at: string;
  run_started_at?: string;
  conclusion: string | null;
}): CiRun {
  return {
    id: run.id,
    attempt: run.run_attempt ?? 1,
    workflowId: run.workflow_id,
    name: run.name ?? 'CI',
    head: run.head_sha,
    url: run.html_url,
    startedAt: Date.parse(run.run_started_at ?? run.created_at) || 0,
    result: resultOf(run.conclusion),
  };
}
