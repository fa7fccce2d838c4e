import pLimit from 'p-limit';
import { failedAs } from '../../forge/error.js';
import type { Comment, Pull } from '../../forge/pulls.js';
import type { CiRun } from '../../forge/runs.js';
import type { Report } from '../../generated/report.js';
import { spentUsd } from '../../ledger/ledger.js';
import { costOf, emptyReport, skipped, withErrors } from '../../output/report.js';
import type { Job } from '../../pull/job.js';
import { keepTriageComment } from '../../pull/publish/triage-comment.js';
import { readSnapshot } from '../../pull/state.js';
import { keptFirst } from '../../store/markers.js';
import type { PullSnapshot } from '../../store/pull-ledger.js';
import { type Part, readTriageComments, triageMarker, type TriageState } from '../../store/triage-comment.js';
import { messageOf } from '../../support/errors.js';
import { compareOrder, lastOfEach } from '../../support/lists.js';
import { pullLimit } from '../../workspace/spend-limit.js';
import { diagnose } from './diagnose.js';
import { type JobLog, signatureOf } from './logs/alike.js';
import { tellingParts } from './logs/excerpt.js';
import { failedRunText, passedRunText, runsComment } from './wording.js';

const MAX_CANCELLED = 4;
const MAX_LOGS = 100;
const LOGS_SIDE_BY_SIDE = 4;

const partOf = (run: CiRun, text: string): Part => ({
  key: String(run.workflowId),
  source: `${run.id} ${run.attempt}`,
  order: [run.endedAt, run.id, run.attempt],
  text,
  commit: run.head,
  passed: run.result === 'passed',
});

/** Says on a pull request why a run of its newest commit failed, or that it passes now. It writes no status. */
export async function explainRun(given: CiRun, job: Job): Promise<Report> {
  if (!job.options.triage) return skipped('triage is off, so a run is not explained.');
  const run = await withTimeouts(given, job);
  if (run.result === 'other' || run.result === 'cancelled') return skipped('The run neither passed nor failed.');
  let report = skipped('No open pull request has this commit as its newest.');
  for (const number of await job.forge.pulls.pullsAt(run.head)) {
    const next = await explainOn(await readSnapshot(number, job), run, job);
    if (report.status === 'skipped' || next.errors.length > 0) report = next;
  }
  const { usd, tokens } = job.models.spent;
  return { ...report, cost_usd: costOf(usd, job.options), tokens };
}

async function explainOn(snapshot: PullSnapshot, run: CiRun, job: Job): Promise<Report> {
  const { pull } = snapshot;
  const { key, source, order } = partOf(run, '');
  const { parts } = readTriageComments(keptFirst(pull.comments, triageMarker('ci', job.name)));
  const shown = parts.find((part) => part.key === key);
  if (pull.fork || pull.head !== run.head)
    return skipped("The run is not of a pull request's newest commit in this repository.");
  if (shown && (shown.source === source || compareOrder(shown.order, order) > 0))
    return skipped('The comment already shows this run, or a later one.');
  if (run.result === 'failed') return explainFailure(snapshot, run, job, shown);
  if (!shown) return skipped('The run passed.');
  if (!(await passOn(run, job))) return skipped('Another run of the workflow has failed on this commit.');
  const errors = await keepRunsComment(pull, { spend: {}, parts: [partOf(run, passedRunText(run))] }, job);
  return withErrors(skipped('The run passed, and the comment now says so.'), errors);
}

/** `shown` is what the comment says of this workflow now. */
async function explainFailure(
  { pull, stored }: PullSnapshot,
  run: CiRun,
  job: Job,
  shown: Part | undefined,
): Promise<Report> {
  const { forge, models, options } = job;
  if (stored.pausedBy?.value) return skipped('This pull request is paused.');
  const current = await currentRuns(run, job);
  if (current.some(({ event, result }) => event === run.event && result === 'passed'))
    return skipped('A later run has passed.');
  models.prepare();
  const workspace = await (await job.workspaces.fetch(pull, run.head)).open();
  const limit = pullLimit(workspace, stored, job.run.id);
  if (limit.amount <= 0) return skipped('This pull request has reached its lifetime cap (max-pr-budget-usd).');
  const [{ jobs, isWhole, timedOut }, [onBase]] = await Promise.all([
    logsOf(run, job),
    endedRuns(run, { branch: pull.baseBranch }, job),
  ]);
  if (jobs.length === 0) return skipped('No job of the run failed.');
  const signature = signatureOf(jobs);
  // A workflow that runs for the push and for the pull request fails twice. Another attempt of one run is news.
  if (shown?.signature === signature && shown.commit === run.head && !shown.source.startsWith(`${run.id} `))
    return skipped('The comment already explains the same failure of this commit.');
  const before = models.spent.usd;
  const { failures, errors } = await diagnose(
    jobs,
    { ...run, lateJobs: timedOut, baseFails: onBase && onBase.result === 'failed' },
    workspace,
    limit,
  );
  const usd = models.spent.usd - before;
  // With no source, a second delivery of the event tries again.
  const isFinal = errors.length === 0 && isWhole;
  const failed = {
    ...partOf(run, failedRunText(run, failures, errors, forge.url)),
    ...(isFinal ? { signature } : { source: '' }),
  };
  const state = { spend: { [job.run.id]: usd }, parts: [(await passedMeanwhile(pull, run, job)) ?? failed] };
  // A mistake in the setup that cost nothing is told in the job alone, unless an older result would then stand.
  const isWorthTelling = errors.length === 0 || usd > 0 || shown;
  const unwritten = isWorthTelling ? await keepRunsComment(pull, state, job) : [];
  const report: Report = {
    ...emptyReport(),
    status: 'clean',
    failures,
    pr_cost_usd: costOf(spentUsd(stored) + usd, options),
  };
  return withErrors(report, [...errors, ...unwritten]);
}

/** A pass with nothing to replace leaves no trace in the comment, so GitHub is asked. */
async function passedMeanwhile({ number }: Pull, run: CiRun, job: Job): Promise<Part | undefined> {
  const pass = await job.forge.pulls
    .readPull(number)
    .then(({ head }) => passOn(run, job, head))
    .catch(() => undefined);
  return pass && partOf(pass, passedRunText(pass));
}

function keepRunsComment({ number }: Pull, state: TriageState, job: Job): Promise<string[]> {
  const { pulls } = job.forge;
  const read = async (): Promise<Comment[]> => (await pulls.readPull(number)).comments;
  return keepTriageComment(
    { number, marker: triageMarker('ci', job.name), render: runsComment, read, commenter: pulls },
    state,
    job,
  );
}

/** The workflow's newest run on a commit for each event. A push's pass says nothing about the pull request's run. */
async function currentRuns(run: CiRun, job: Job, head = run.head): Promise<CiRun[]> {
  const all = [...(await endedRuns(run, { head }, job)), ...(head === run.head ? [run] : [])];
  const latestLast = all.sort((a, b) => a.startedAt - b.startedAt || a.id - b.id || a.attempt - b.attempt);
  return lastOfEach(latestLast, ({ event }) => event);
}

/** GitHub calls a run cancelled when a job runs out of time. That is a failure, and a person's cancel is none. */
async function withTimeouts(run: CiRun, { forge }: Job): Promise<CiRun> {
  const isLate = run.result === 'cancelled' && (await forge.runs.failedJobs(run)).some(({ timedOut }) => timedOut);
  return isLate ? { ...run, result: 'failed', timedOut: true } : run;
}

/** The workflow's runs that passed or failed, the newest first. Only the newest few cancelled ones are looked into. */
async function endedRuns({ workflowId }: CiRun, on: { head: string } | { branch: string }, job: Job): Promise<CiRun[]> {
  const all = await job.forge.runs.finishedRuns(workflowId, on);
  const runs = await Promise.all(all.map(async (run, index) => (index < MAX_CANCELLED ? withTimeouts(run, job) : run)));
  return runs.filter(({ result }) => result !== 'cancelled');
}

/** The last run to end, if the workflow now passes on a commit. */
async function passOn(run: CiRun, job: Job, head = run.head): Promise<CiRun | undefined> {
  const current = await currentRuns(run, job, head);
  return current.every(({ result }) => result === 'passed')
    ? current.sort((a, b) => b.endedAt - a.endedAt)[0]
    : undefined;
}

/** One log that GitHub fails to give does not cost the others their explanation. */
async function logsOf(
  run: CiRun,
  { forge: { runs }, host }: Job,
): Promise<{ jobs: JobLog[]; isWhole: boolean; timedOut: string[] }> {
  const failed = await runs.failedJobs(run);
  if (failed.length > MAX_LOGS)
    host.log.warn(`Of ${failed.length} failed jobs, the logs of the first ${MAX_LOGS} are read.`);
  const faults: unknown[] = [];
  const note = (error: unknown): undefined => {
    if (!failedAs(error, 'unavailable')) throw error;
    faults.push(error);
  };
  const jobs = await pLimit(LOGS_SIDE_BY_SIDE).map(failed, async (job, index) => ({
    name: job.name,
    lines: index < MAX_LOGS ? await runs.readLog(job, tellingParts).catch(note) : undefined,
  }));
  if (faults.length > 0 && !jobs.some(({ lines }) => lines)) throw faults[0];
  for (const fault of faults) host.log.warn(messageOf(fault));
  return { jobs, isWhole: faults.length === 0, timedOut: failed.filter((job) => job.timedOut).map(({ name }) => name) };
}
