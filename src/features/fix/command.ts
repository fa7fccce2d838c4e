import type { NewCommit } from '../../forge/commits.js';
import { failedAs, ForgeError } from '../../forge/error.js';
import { JOB_IDENTITY } from '../../forge/forge.js';
import { EXECUTABLE_MODE } from '../../git/tree.js';
import { sameVersion } from '../../ledger/versions.js';
import { type Command, type CommandResult, type PaidKind, parseTargets } from '../../pull/commands/command.js';
import { unseenRefusal } from '../../pull/commands/seen.js';
import { targetsOf } from '../../pull/commands/targets.js';
import type { Job } from '../../pull/job.js';
import { holdOn } from '../../pull/standing.js';
import {
  type PullState,
  readSnapshot,
  storedReview,
  withDecisions,
  withEvents,
  withSnapshot,
} from '../../pull/state.js';
import { markerName } from '../../store/markers.js';
import { Problem } from '../../support/errors.js';
import { digest } from '../../support/text.js';
import { pullLimit } from '../../workspace/spend-limit.js';
import type { Workspace } from '../../workspace/workspace.js';
import { commitMessage, MAX_LINE_CHARS } from './commit-message.js';
import { type FixPlan, planFixes } from './plan.js';
import { committedText, FIX_REFUSALS, leftOutText, lostModesText, otherWorkflows, reviewNotice } from './wording.js';

const RETRY_WAITS_MS = [1000, 4000];

const findingTrailer = (id: string): string => `Proofmark-Finding: ${id}`;

function commandTrailer({ key }: Command, { name }: Job): string {
  const line = `Proofmark-Command: ${markerName(name)} ${key}`;
  return line.length <= MAX_LINE_CHARS ? line : `Proofmark-Command: ${digest(name)} ${key}`;
}

export const fixCommand: PaidKind = {
  name: 'fix',
  help: {
    usage: 'fix [ID…] [advice]',
    effect: "Commits a fix for open findings to this branch. With no id, it takes the thread's finding, or else all.",
  },
  type: 'paid',
  topic: 'fix',
  retry: false,
  concerns: ({ isLeading, hasFindings }) => isLeading || hasFindings,
  parse: parseTargets,
  run: fix,
};

async function fix(command: Command, state: PullState, job: Job, workspace: Workspace): Promise<CommandResult> {
  const { commits, url } = job.forge;
  const { fork, number, headBranch } = state.pull;
  if (fork) return { state, answer: [FIX_REFUSALS.fork(number)] };
  // A run that died after its commit has left nothing else.
  const earlier = await commits.findCommit(headBranch, commandTrailer(command, job));
  if (earlier)
    return { state, answer: [committedText(earlier, [], [], url), whatFollows(state, job)], commit: earlier };
  const unseen = await unseenRefusal(command, state, job, workspace);
  if (unseen) return { state, answer: [unseen] };
  const { open, refusals } = await stillToFix(command, state, job);
  if (open.length === 0) return { state, answer: refusals.length > 0 ? refusals : [FIX_REFUSALS.nothingOpen] };
  if (!(await commits.mayCommit())) return { state, answer: [FIX_REFUSALS.readOnly(number)] };
  // The commit would go unreviewed.
  job.models.mustHaveAccount();
  const { head } = workspace.change;
  const plan = await planFixes(open, workspace, {
    limit: pullLimit(workspace, state.ledger, job.run.id),
    read: (paths) => head.readBytes(paths),
    advice: command.text,
  });
  job.host.signal.throwIfAborted();
  if (plan.fixed.length === 0) return { state, answer: [leftOutText(plan), ...refusals], errors: plan.errors };
  // Unlike an answer, a commit must not rest on a stale view, so a failure of this read ends the command.
  const now = await withDecisions(withSnapshot(state, await readSnapshot(number, job)), job);
  if (!now.pull.open) return { state: now, answer: [FIX_REFUSALS.pullClosed], errors: plan.errors };
  if (!sameVersion(workspace.version, now.pull))
    return { state: now, answer: [FIX_REFUSALS.overtaken], errors: plan.errors };
  const result = await commitPlan({ plan, parent: head.sha, refusals }, command, now, job);
  const executables = [...plan.files.keys()].filter(
    (path) => workspace.change.headFiles.get(path)?.mode === EXECUTABLE_MODE,
  );
  if (!result.commit || executables.length === 0) return result;
  // GitHub's way to commit takes no mode, and does not promise to keep one.
  const entries = await job.workspaces.entriesAt(result.commit).catch(() => undefined);
  const lost = executables.filter((path) => entries?.get(path)?.mode !== EXECUTABLE_MODE);
  return { ...result, answer: [...(result.answer ?? []), lostModesText(lost, entries !== undefined)] };
}

async function commitPlan(
  { plan, parent, refusals }: { plan: FixPlan; parent: string; refusals: string[] },
  command: Command,
  state: PullState,
  job: Job,
): Promise<CommandResult> {
  const { fixed, files, errors } = plan;
  const { number, headBranch: branch } = state.pull;
  const closed = targetsOf({ ...command, ids: fixed.map(({ id }) => id) }, state).refusals;
  if (closed.length > 0) return { state, answer: [FIX_REFUSALS.closedMeanwhile, ...closed], errors };
  const trailer = commandTrailer(command, job);
  const { headline, body } = commitMessage(fixed, command.comment.author);
  const wanted = {
    branch,
    parent,
    headline,
    body: [body, '', ...fixed.map(({ id }) => findingTrailer(id)), trailer].join('\n'),
    files,
  };
  try {
    const commit = await commitOnce(wanted, trailer, job);
    if (!commit) return { state, answer: [FIX_REFUSALS.overtaken], errors };
    job.host.log.info(`Committed ${commit} to ${branch}`);
    const committed = committedText(commit, fixed, [...files.keys()], job.forge.url);
    const pushed = withEvents(state, { kind: 'pushed', by: state.pull.viewer });
    return {
      state: pushed,
      answer: [committed, leftOutText(plan), ...refusals, whatFollows(pushed, job)],
      errors,
      commit,
    };
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    const { message } = error;
    // The command stays outstanding, so that a second run of its job finds the commit or makes it.
    if (!failedAs(error, 'refused', 'denied', 'missing'))
      throw new Problem(
        `Its commit may have been stored. Run this job again, and do not repeat the command. ${message}`,
      );
    return { state, answer: [FIX_REFUSALS.refused(message, number)], errors: [...errors, message] };
  }
}

const whatFollows = (state: PullState, { forge }: Job): string =>
  [
    reviewNotice(holdOn(state)?.reason),
    state.pull.viewer === JOB_IDENTITY ? otherWorkflows(forge.isEnterpriseServer) : '',
  ]
    .join(' ')
    .trim();

/** A finding stays open until its fix is reviewed, which is no reason to fix it again. */
async function stillToFix(
  command: Command,
  state: PullState,
  { forge: { commits } }: Job,
): Promise<ReturnType<typeof targetsOf>> {
  const { open, refusals } = targetsOf(command, state);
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
  { forge: { commits }, clock, host }: Job,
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
