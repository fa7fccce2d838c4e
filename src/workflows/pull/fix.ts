import type { Collected } from '../../change/collect.js';
import type { NewCommit } from '../../forge/commits.js';
import { failedAs, ForgeError } from '../../forge/error.js';
import { JOB_IDENTITY } from '../../forge/pull.js';
import { planFixes } from '../../passes/fix/plan.js';
import { pullLimit } from '../../passes/spend-limit.js';
import {
  commitMessage,
  committedText,
  FIX_REFUSALS,
  leftOutText,
  OTHER_WORKFLOWS,
  reviewNotice,
} from '../../render/fix.js';
import { markerName } from '../../store/markers.js';
import { Problem } from '../../support/errors.js';
import type { Step } from '../step.js';
import { holdOn } from './standing.js';
import { caughtUp, type PullState, storedReview, withDecisions } from './state.js';
import { answered, targetsOf, type TaskOrder, type TaskResult } from './task.js';

const RETRY_WAITS_MS = [1000, 4000];

const findingTrailer = (id: string): string => `Proofmark-Finding: ${id}`;

/** Carries out `/proofmark fix`. */
export async function fix(start: PullState, step: Step, collected: Collected, order: TaskOrder): Promise<TaskResult> {
  const { commits, models, host, repositoryUrl } = step;
  const { fork, number, headBranch: branch, viewer } = start.pull;
  const sequel = [reviewNotice(holdOn(start)?.reason), viewer === JOB_IDENTITY ? OTHER_WORKFLOWS : ''].join(' ').trim();
  let state = start;
  const told = (...texts: string[]): TaskResult => ({ state: answered(state, order, ...texts), errors: [] });
  if (fork) return told(FIX_REFUSALS.fork(number));
  // A run that died after its commit has left nothing else.
  const trailer = `Proofmark-Command: ${markerName(step.name)} ${order.key}`;
  const earlier = await commits.findCommit(branch, trailer);
  if (earlier) return { ...told(committedText(earlier, [], [], repositoryUrl), sequel), commit: earlier };
  const { open, refusals } = await stillToFix(order, state, step);
  if (open.length === 0) return told(...(refusals.length > 0 ? refusals : [FIX_REFUSALS.nothingOpen]));
  if (!(await commits.mayCommit())) return told(FIX_REFUSALS.readOnly(number));
  // The commit would go unreviewed.
  models.mustHaveAccount();

  const plan = await planFixes(open, collected, {
    bench: step.bench,
    startEngine: () => models.start(pullLimit(collected, start.ledger, step.runId), collected.tools),
    read: (paths) => collected.tools.head.readBytes(paths),
  });
  const { fixed, files, errors } = plan;
  host.signal.throwIfAborted();
  if (fixed.length === 0) return { ...told(leftOutText(plan), ...refusals), errors };
  state = await withDecisions(await caughtUp(state, step), step);
  const closed = targetsOf({ name: 'fix', targets: fixed.map(({ id }) => id) }, state.ledger).refusals;
  if (closed.length > 0) return { ...told(FIX_REFUSALS.closedMeanwhile, ...closed), errors };

  const { headline, body } = host.secrets.redactAll(commitMessage(fixed, order.comment.author));
  const wanted = {
    branch,
    parent: collected.head,
    headline,
    body: [body, '', ...fixed.map(({ id }) => findingTrailer(id)), trailer].join('\n'),
    files,
  };
  try {
    const commit = await commitOnce(wanted, trailer, step);
    if (!commit) return { ...told(FIX_REFUSALS.overtaken), errors };
    host.log.info(`Committed ${commit} to ${branch}`);
    return {
      ...told(committedText(commit, fixed, [...files.keys()], repositoryUrl), leftOutText(plan), ...refusals, sequel),
      errors,
      commit,
    };
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    const { message } = error;
    // The command stays untaken, so that a second run of its job finds the commit or makes it.
    if (!failedAs(error, 'refused', 'denied', 'missing'))
      throw new Problem(
        `Its commit may have been stored. Run this job again, and do not repeat the command. ${message}`,
      );
    return { ...told(FIX_REFUSALS.refused(message, number)), errors: [...errors, message] };
  }
}

/** A finding stays open until its fix is reviewed, which is no reason to fix it again. */
async function stillToFix(
  { task }: TaskOrder,
  state: PullState,
  { commits }: Step,
): Promise<ReturnType<typeof targetsOf>> {
  const { open, refusals } = targetsOf(task, state.ledger);
  const { head, headBranch } = state.pull;
  const waiting: string[] = [];
  for (const { id } of storedReview(state)?.whole ? [] : open)
    if ((await commits.findCommit(headBranch, findingTrailer(id))) === head) waiting.push(id);
  return {
    open: open.filter(({ id }) => !waiting.includes(id)),
    refusals: [...refusals, ...waiting.map(FIX_REFUSALS.awaitsReview)],
  };
}

/** A commit whose answer was lost may be stored. Trying again cannot double it, since its parent is no longer the head. */
async function commitOnce(
  wanted: NewCommit,
  trailer: string,
  { commits, clock, host }: Step,
): Promise<string | undefined> {
  for (let tries = 0; ; tries++) {
    try {
      return (await commits.commit(wanted)) ?? (await commits.findCommit(wanted.branch, trailer));
    } catch (error) {
      if (!failedAs(error, 'unavailable')) throw error;
      const stored = await commits.findCommit(wanted.branch, trailer);
      const wait = RETRY_WAITS_MS[tries];
      if (stored) return stored;
      if (wait === undefined) throw error;
      await clock.sleep(wait, host.publishSignal);
    }
  }
}
