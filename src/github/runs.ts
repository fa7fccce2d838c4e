import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { tolerate } from '../forge/error.js';
import { ciRunOf, resultOf, type Runs } from '../forge/runs.js';
import type { GitHub } from './client.js';
import { jobsOutOfTime } from './timeouts.js';

const NEEDS = 'actions: read';
// The time covers the whole download, and a log can have gigabytes.
const LOG_TIMEOUT_MS = 240_000;

export function githubRuns(github: GitHub): Runs {
  const { octokit, repo } = github;
  const { actions } = octokit.rest;
  return {
    async failedJobs(run) {
      const { id, attempt } = run;
      const jobs = await github.call({ purpose: 'list the jobs of the run', needs: NEEDS }, () =>
        octokit.paginate(actions.listJobsForWorkflowRunAttempt, {
          ...repo,
          run_id: id,
          attempt_number: attempt,
          per_page: 100,
        }),
      );
      const cancelled = jobs.filter(({ conclusion }) => conclusion === 'cancelled');
      const late = await jobsOutOfTime(cancelled, run, github);
      const failed = jobs.filter((job) => late.includes(job) || resultOf(job.conclusion) === 'failed');
      // A run that failed with no job at fault has only its cancelled jobs to tell why.
      const telling = failed.length > 0 || run.result === 'cancelled' ? failed : cancelled;
      return telling.map((job) => ({
        id: job.id,
        name: job.name,
        timedOut: late.includes(job) || job.conclusion === 'timed_out',
      }));
    },

    readLog: (job, read) =>
      github
        .call({ purpose: `read the log of ${job.name}`, needs: NEEDS }, async () => {
          const request = { parseSuccessResponseBody: false, timeoutMs: LOG_TIMEOUT_MS };
          const { data } = await actions.downloadJobLogsForWorkflowRun({ ...repo, job_id: job.id, request });
          return read(data ? Readable.fromWeb(data as ReadableStream) : Readable.from([]));
        })
        .catch(tolerate('missing')),

    async finishedRuns(workflowId, on) {
      const filter = 'head' in on ? { head_sha: on.head } : { branch: on.branch };
      const { data } = await github.call({ purpose: "list the workflow's runs", needs: NEEDS }, () =>
        actions.listWorkflowRuns({ ...repo, workflow_id: workflowId, status: 'completed', per_page: 100, ...filter }),
      );
      // A pull request from a fork's branch of the same name is listed too.
      const runs = data.workflow_runs.filter(
        ({ event, head_repository: from, repository }) =>
          'head' in on || (!event.startsWith('pull_request') && from.id === repository.id),
      );
      return runs
        .sort((a, b) => b.id - a.id)
        .map(ciRunOf)
        .filter(({ result }) => result !== 'other');
    },
  };
}
