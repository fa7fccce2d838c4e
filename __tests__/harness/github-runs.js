// The stand-in's workflow runs, with their jobs and logs.
import { DENIED, MISSING, paged } from './github-replies.js';

const REPOSITORY = { id: 1, full_name: 'acme/shop' };
export const FORK = { id: 2, full_name: 'other/shop' };

/**
 * Adds a run, by default a failed one of the pull request, and gives it as REST and the webhook show it.
 * Each of `jobs` is `{ name, log, conclusion, run_attempt }`. A job without a log has an expired one.
 */
export function addRun(github, { jobs = [], ...fields } = {}) {
  const id = github.workflowRuns.length + 1;
  const time = new Date(Date.UTC(2026, 0, 1, id)).toISOString();
  const run = {
    id,
    workflow_id: 7,
    name: 'CI',
    event: 'pull_request',
    run_attempt: 1,
    status: 'completed',
    conclusion: 'failure',
    head_sha: github.pull.head,
    head_branch: github.pull.headBranch,
    repository: REPOSITORY,
    head_repository: REPOSITORY,
    html_url: `${github.url}/acme/shop/actions/runs/${id}`,
    created_at: time,
    updated_at: time,
    ...fields,
  };
  github.workflowRuns.push(run);
  for (const job of jobs)
    github.jobs.push({ id: github.jobs.length + 1, run_id: id, run_attempt: 1, conclusion: 'failure', ...job });
  return run;
}

/** Where the redirect for a log leads. It needs no token. */
export function storedLog(github, { pathname }) {
  const job = github.jobs.find(({ id }) => pathname === `/log-store/${id}`);
  return job && { text: job.log };
}

export function runRoutes(github, request) {
  const permitted =
    (handle) =>
    (...ids) =>
      github.permissions.actions === 'read' ? handle(...ids.map(Number)) : DENIED;
  const listed = (name, items) => {
    const { json, headers } = paged(items, request);
    return { json: { total_count: items.length, [name]: json }, headers };
  };
  const allows = (filter, ...values) =>
    !request.url.searchParams.has(filter) || values.includes(request.url.searchParams.get(filter));
  return {
    'GET actions/workflows/(\\d+)/runs': permitted((workflow) => {
      const runs = github.workflowRuns.filter(
        (run) =>
          run.workflow_id === workflow &&
          allows('head_sha', run.head_sha) &&
          allows('branch', run.head_branch) &&
          allows('status', run.status, run.conclusion),
      );
      return listed('workflow_runs', runs.reverse());
    }),
    'GET actions/runs/(\\d+)/attempts/(\\d+)/jobs': permitted((run, attempt) => {
      const jobs = github.jobs.filter((job) => job.run_id === run && job.run_attempt === attempt);
      return listed(
        'jobs',
        jobs.map(({ id, name, conclusion, started_at, completed_at }) => ({
          id,
          name,
          conclusion,
          started_at,
          completed_at,
        })),
      );
    }),
    'GET check-runs/(\\d+)/annotations': (id) => {
      const { annotation } = github.jobs.find((job) => job.id === Number(id));
      return github.permissions.checks ? { json: annotation ? [{ message: annotation }] : [] } : DENIED;
    },
    'GET actions/jobs/(\\d+)/logs': permitted((id) => {
      const job = github.jobs.find((each) => each.id === id);
      if (!job) return MISSING;
      if (job.log === undefined) return { status: 410, json: { message: 'Gone' } };
      return { status: 302, text: '', headers: { location: `${github.url}/log-store/${id}` } };
    }),
  };
}
