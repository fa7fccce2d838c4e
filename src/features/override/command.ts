import { lacksReview } from '../../ledger/verdict.js';
import { recordsOf, sameBase } from '../../ledger/versions.js';
import { overrideText } from '../../output/override.js';
import {
  type Command,
  type CommandResult,
  type FreeKind,
  reasonIn,
  type UserComment,
} from '../../pull/commands/command.js';
import { versionSeenBy } from '../../pull/commands/seen.js';
import type { Job } from '../../pull/job.js';
import { newestStanding } from '../../pull/standing.js';
import { type PullState, withDecisions, withEvents } from '../../pull/state.js';
import { shortSha } from '../../support/text.js';
import { OVERRIDE_REFUSALS } from './wording.js';

export const overrideCommand: FreeKind = {
  name: 'override',
  help: {
    usage: 'override [COMMIT] REASON',
    effect: 'Lets the newest commit pass without its review, as in an outage. It needs the admin or maintain role.',
  },
  type: 'free',
  topic: 'override',
  role: 'maintain',
  concerns: ({ isLeading, keepsStatus }) => isLeading || keepsStatus,
  parse: ({ rest, below }) => ({ ids: [], text: reasonIn(rest, below) }),
  run: override,
};

async function override(command: Command, read: PullState, job: Job): Promise<CommandResult> {
  const { forge, host } = job;
  const { head, baseBranch } = read.pull;
  const state = await withDecisions(read, job);
  const refuse = (text: string): CommandResult => {
    host.log.warn(text);
    return { state, answer: [text], wasRefused: true, outcome: 'Nothing was overridden.' };
  };
  if (!job.statusCheck) return refuse(OVERRIDE_REFUSALS.noStatus);
  const { named, reason } = await splitCommit(command.text, state, job);
  if (!/[\p{L}\p{N}]/u.test(reason)) return refuse(OVERRIDE_REFUSALS.noReason);
  const unseen = await whyUnseen(named, command.comment, state, job);
  if (unseen) return refuse(unseen);
  const { progress, blocking, override: earlier } = newestStanding(state, job, undefined).verdict;
  if (earlier) return { state, answer: [OVERRIDE_REFUSALS.done(head, earlier.by)] };
  if (!lacksReview(progress)) return refuse(OVERRIDE_REFUSALS.needless(head, blocking));
  const granted = { by: command.comment.author, reason };
  host.log.info(`${granted.by} let ${shortSha(head)} pass without its review.`);
  return {
    state: withEvents(state, { kind: 'overridden', version: { head, baseBranch }, override: granted }),
    answer: [overrideText({ ...granted, commit: head }, forge.url)],
  };
}

/** The refusal, if the person may not have seen the newest version. To name the head vouches for it, but not for a new base. */
async function whyUnseen(
  named: string | undefined,
  comment: UserComment,
  state: PullState,
  job: Job,
): Promise<string | undefined> {
  const { pull } = state;
  if (named && !pull.head.startsWith(named)) return OVERRIDE_REFUSALS.notNewest(named, pull.head);
  const seen = await versionSeenBy(comment, state, job);
  if (seen && !sameBase(seen, pull)) return OVERRIDE_REFUSALS.newBase(pull.head);
  return named !== undefined || seen?.head === pull.head ? undefined : OVERRIDE_REFUSALS.noRecord(pull.head);
}

/** A commit of the pull request may stand before the reason. Any other first word, such as a ticket's number, is part of it. */
async function splitCommit(
  words: string,
  { pull, ledger }: PullState,
  job: Job,
): Promise<{ named: string | undefined; reason: string }> {
  const [, id, rest = ''] = /^(?:\S+\/commits?\/|[^\w\s]*)([\da-f]{7,64})[^\w\s]*(?: |$)(.*)/is.exec(words) ?? [];
  const named = id?.toLowerCase();
  const isAmong = (commits: string[]): boolean => named !== undefined && commits.some((sha) => sha.startsWith(named));
  const isCommit =
    isAmong([pull, ...recordsOf(ledger)].map(({ head }) => head)) ||
    (named !== undefined && isAmong((await job.forge.pulls.commitsOf(pull.number)).map(({ sha }) => sha)));
  return isCommit ? { named, reason: rest } : { named: undefined, reason: words };
}
