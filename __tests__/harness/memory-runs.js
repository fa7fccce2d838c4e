// A repository's CI runs in memory, and the `Runs` that reads them.
import { Readable } from 'node:stream';
import { ciRunOf } from '../../src/forge/runs.js';

const REPOSITORY = { id: 1 };

export class CiHistory {
  /** Each finished attempt as GitHub describes it, with its `jobs`. Oldest first. */
  attempts = [];
  #minutes = 0;

  constructor(page) {
    this.page = page;
  }

  /**
   * Ends a run of the pull request's newest commit, unless `fields` say otherwise, and gives the event for `run`.
   * `logs` has the failed jobs, as `{ name: text }`. A log that has expired is undefined.
   * A job with `slow` in its name has run out of time.
   */
  finish(conclusion, logs = {}, fields = {}) {
    const { url, pull } = this.page;
    const serial = this.attempts.length + 1;
    const id = fields.id ?? 100 + serial;
    const time = () => new Date(Date.UTC(2026, 0, 1, 0, ++this.#minutes)).toISOString();
    const run = {
      ...{ id, run_attempt: 1, workflow_id: 7, name: 'CI', event: 'pull_request', conclusion },
      ...{ head_sha: pull.head, head_branch: pull.headBranch, repository: REPOSITORY, head_repository: REPOSITORY },
      ...{ html_url: `${url}/acme/shop/actions/runs/${id}`, run_started_at: time(), updated_at: time() },
      ...fields,
    };
    const jobs = Object.entries(logs).map(([name, log], index) => ({ id: serial * 1000 + index, name, log }));
    this.attempts.push({ run, jobs });
    return { event: 'workflow_run', payload: { action: 'completed', workflow_run: run } };
  }

  /** Ends the next attempt of the run that an event was about. */
  retry({ payload: { workflow_run: run } }, conclusion, logs) {
    const { id, workflow_id, name, event, head_sha } = run;
    return this.finish(conclusion, logs, { id, workflow_id, name, event, head_sha, run_attempt: run.run_attempt + 1 });
  }
}

export function memoryRuns({ attempts }) {
  return {
    failedJobs: ({ id, attempt }) =>
      attempts
        .find(({ run }) => run.id === id && run.run_attempt === attempt)
        .jobs.map((job) => ({ id: job.id, name: job.name, timedOut: job.name.includes('slow') })),
    readLog({ id }, read) {
      const { log } = attempts.flatMap(({ jobs }) => jobs).find((job) => job.id === id);
      return log === undefined ? undefined : read(Readable.from([Buffer.from(log)]));
    },
    finishedRuns(workflowId, { head, branch }) {
      // GitHub lists only the last attempt of each run.
      const latest = [...new Map(attempts.map(({ run }) => [run.id, run])).values()];
      const isOn = (run) =>
        head ? run.head_sha === head : run.head_branch === branch && !run.event.startsWith('pull_request');
      return latest
        .filter((run) => run.workflow_id === workflowId && isOn(run))
        .sort((a, b) => b.id - a.id)
        .map(ciRunOf)
        .filter(({ result }) => result !== 'other');
    },
  };
}
