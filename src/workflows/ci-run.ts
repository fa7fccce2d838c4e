import pLimit from 'p-limit';
import { collect } from '../change/collect.js';
import { spentUsd } from '../findings/ledger.js';
import { failedAs } from '../forge/error.js';
import type { CiRun } from '../forge/runs.js';
import type { Report } from '../generated/report.js';
import type { JobLog } from '../logs/alike.js';
import { tellingParts } from '../logs/excerpt.js';
import { diagnose } from '../passes/diagnosis/ask.js';
import { pullLimit } from '../passes/spend-limit.js';
import { failedRunText, passedRunText, runsComment } from '../render/diagnosis.js';
import { costOf, emptyReport, skipped, withErrors } from '../report/report.js';
import type { PullSnapshot } from '../store/pull-ledger.js';
import { keptFirst } from '../store/markers.js';
import { type Part, readTriageComments, triageMarker } from '../store/triage-comment.js';
import { messageOf } from '../support/errors.js';
import { compareOrder, lastOfEach } from '../support/lists.js';
import { keepComment } from './kept-comment.js';
import { fetchAssignment } from './pull/assignment.js';
import { readSnapshot } from './pull/state.js';
import type { Step } from './step.js';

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
export async function explainRun(run: CiRun, step: Step): Promise<Report> {
  if (!step.options.triage) return skipped('triage is off, so a run is not explained.');
  if (run.result === 'other') return skipped('The run neither passed nor failed.');
  let report = skipped('No open pull request has this commit as its newest.');
  for (const number of await step.forge.pullsAt(run.head)) {
    const next = await explainOn(await readSnapshot(number, step), run, step);
    if (report.status === 'skipped' || next.errors.length > 0) report = next;
  }
  const { usd, tokens } = step.models.spent;
  return { ...report, cost_usd: costOf(usd, step.options), tokens };
}

async function explainOn({ pull, stored }: PullSnapshot, run: CiRun, step: Step): Promise<Report> {
  const { forge, runs, models, options, host, runId, repositoryUrl } = step;
  const marker = triageMarker('ci', step.name);
  const { key, source, order } = partOf(run, '');
  const shown = readTriageComments(keptFirst(pull.comments, marker)).parts.find((part) => part.key === key);
  if (pull.fork || pull.head !== run.head)
    return skipped("The run is not of a pull request's newest commit in this repository.");
  if (shown && (shown.source === source || compareOrder(shown.order, order) > 0))
    return skipped('The comment already shows this run, or a later one.');

  const read = async (): Promise<typeof pull.comments> => (await forge.readPull(pull.number)).comments;
  const board = { number: pull.number, marker, render: runsComment, read, writes: forge };
  if (run.result === 'passed') {
    if (!shown) return skipped('The run passed.');
    if (!(await passOn(run, step))) return skipped('Another run of the workflow has failed on this commit.');
    const parts = [partOf(run, passedRunText(run))];
    return withErrors(
      skipped('The run passed, and the comment now says so.'),
      await keepComment(board, { spend: {}, parts }, step),
    );
  }
  if (stored.pausedBy?.value) return skipped('This pull request is paused.');
  const current = await currentRuns(run, step);
  if (current.some(({ event, result }) => event === run.event && result === 'passed'))
    return skipped('A later run has passed.');

  models.prepare();
  const collected = await collect(await fetchAssignment(pull, run.head, step));
  const limit = pullLimit(collected, stored, runId);
  if (limit.amount <= 0) return skipped('This pull request has reached its lifetime cap (max-pr-budget-usd).');
  const [{ jobs, isWhole }, [onBase]] = await Promise.all([
    logsOf(run, step),
    runs.finishedRuns(run.workflowId, { branch: pull.baseBranch }),
  ]);
  if (jobs.length === 0) return skipped('No job of the run failed.');
  const circumstances = { ...run, baseFails: onBase && onBase.result === 'failed' };
  const before = models.spent.usd;
  const { failures, errors } = await diagnose(jobs, circumstances, collected, { models, limit });

  const usd = models.spent.usd - before;
  const text = host.secrets.redact(failedRunText(run, failures, errors, repositoryUrl));
  // A pass with nothing to replace leaves no trace in the comment, so GitHub is asked.
  const pass = await forge
    .readPull(pull.number)
    .then(({ head }) => passOn(run, step, head))
    .catch(() => undefined);
  const part = pass
    ? partOf(pass, passedRunText(pass))
    : { ...partOf(run, text), ...((errors.length > 0 || !isWhole) && { source: '' }) };
  const state = { spend: { [runId]: usd }, parts: [part] };
  // A mistake in the setup that cost nothing is told in the job alone, unless an older result would then stand.
  const unwritten = errors.length > 0 && usd === 0 && !shown ? [] : await keepComment(board, state, step);
  const report: Report = {
    ...emptyReport(),
    status: 'clean',
    failures,
    pr_cost_usd: costOf(spentUsd(stored) + usd, options),
  };
  return withErrors(report, [...errors, ...unwritten]);
}

/** The workflow's newest run on a commit for each event. A push's pass says nothing about the pull request's run. */
async function currentRuns(run: CiRun, { runs }: Step, head = run.head): Promise<CiRun[]> {
  const all = [...(await runs.finishedRuns(run.workflowId, { head })), ...(head === run.head ? [run] : [])];
  const latestLast = all.sort((a, b) => a.startedAt - b.startedAt || a.id - b.id || a.attempt - b.attempt);
  return lastOfEach(latestLast, ({ event }) => event);
}

/** The last run to end, if the workflow now passes on a commit. */
async function passOn(run: CiRun, step: Step, head = run.head): Promise<CiRun | undefined> {
  const current = await currentRuns(run, step, head);
  return current.every(({ result }) => result === 'passed')
    ? current.sort((a, b) => b.endedAt - a.endedAt)[0]
    : undefined;
}

/** One log that GitHub fails to give does not cost the others their explanation. */
async function logsOf(run: CiRun, { runs, host }: Step): Promise<{ jobs: JobLog[]; isWhole: boolean }> {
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
  return { jobs, isWhole: faults.length === 0 };
}
