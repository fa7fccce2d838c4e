import type { Readable } from 'node:stream';

/** One finished attempt of one run of a workflow. */
export interface CiRun {
  id: number;
  attempt: number;
  workflowId: number;
  name: string;
  /** What started it. One workflow can run on a commit for a push and again for its pull request. */
  event: string;
  head: string;
  url: string;
  /** In milliseconds. */
  startedAt: number;
  endedAt: number;
  /** The workflow's file. */
  path: string;
  /** A run is also `cancelled` when a job runs out of time. */
  result: 'passed' | 'failed' | 'cancelled' | 'other';
  timedOut: boolean;
}

export interface FailedJob {
  id: number;
  name: string;
  timedOut: boolean;
}

/** A repository's CI runs. A failure is a ForgeError. */
export interface Runs {
  /** Those that failed or ran out of time, and none that a person or another job stopped. */
  failedJobs(run: CiRun): Promise<FailedJob[]>;
  /** Hands a job's log to `read`, again if it breaks off. Undefined if the log has expired. */
  readLog<Result>(job: FailedJob, read: (log: Readable) => Promise<Result>): Promise<Result | undefined>;
  /** The workflow's latest runs that passed, failed or were cancelled, the newest first: on a commit, or else a branch's own. */
  finishedRuns(workflowId: number, on: { head: string } | { branch: string }): Promise<CiRun[]>;
}

export function resultOf(conclusion: string | null): CiRun['result'] {
  if (conclusion === 'failure' || conclusion === 'timed_out') return 'failed';
  if (conclusion === 'cancelled') return conclusion;
  return conclusion === 'success' ? 'passed' : 'other';
}

/** GitHub describes a run alike in an event and in its API. */
export function ciRunOf(run: {
  id: number;
  run_attempt?: number;
  workflow_id: number;
  name?: string | null;
  path?: string;
  event: string;
  head_sha: string;
  html_url: string;
  created_at: string;
  run_started_at?: string;
  updated_at: string;
  conclusion: string | null;
}): CiRun {
  return {
    id: run.id,
    attempt: run.run_attempt ?? 1,
    workflowId: run.workflow_id,
    name: run.name ?? 'CI',
    event: run.event,
    path: run.path ?? '',
    head: run.head_sha,
    url: run.html_url,
    startedAt: Date.parse(run.run_started_at ?? run.created_at) || 0,
    endedAt: Date.parse(run.updated_at) || 0,
    result: resultOf(run.conclusion),
    timedOut: run.conclusion === 'timed_out',
  };
}
