import { lacksReview } from '../../ledger/verdict.js';
import { overrideText } from '../../output/override.js';
import {
  type Command,
  type CommandResult,
  type FreeKind,
  reasonIn,
  type UserComment,
} from '../../pull/commands/command.js';
import type { Job } from '../../pull/job.js';
import { newestStanding } from '../../pull/standing.js';
import { type PullState, withDecisions, withEvents } from '../../pull/state.js';
import { shortSha } from '../../support/text.js';
import { OVERRIDE_REFUSALS } from './wording.js';

/** Only its comment's own run takes it: any other might see a commit that the person has not. */
export const overrideCommand: FreeKind = {
  name: 'override',
  help: {
    usage: 'override REASON',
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
  const { head } = read.pull;
  const state = await withDecisions(read, job);
  const refuse = (text: string): CommandResult => {
    host.log.warn(text);
    return { state, answer: [text], wasRefused: true, outcome: 'Nothing was overridden.' };
  };
  const { named, reason } = splitCommit(command.text, head);
  if (!job.statusCheck) return refuse(OVERRIDE_REFUSALS.noStatus);
  if (!/[\p{L}\p{N}]/u.test(reason)) return refuse(OVERRIDE_REFUSALS.noReason);
  const unseen = await whyUnseen(named, command.comment, head, job);
  if (unseen) return refuse(unseen);
  const { progress, blocking, override: earlier } = newestStanding(state, job, undefined).verdict;
  if (earlier) return { state, answer: [OVERRIDE_REFUSALS.done(head, earlier.by)] };
  // Another pull request with this commit may hold its status back.
  if (!lacksReview(progress) && (await forge.pulls.pullsAt(head)).length <= 1)
    return refuse(OVERRIDE_REFUSALS.needless(head, blocking));
  const granted = { by: command.comment.author, reason };
  host.log.info(`${granted.by} let ${shortSha(head)} pass without its review.`);
  return {
    state: withEvents(state, { kind: 'overridden', commit: head, override: granted }),
    answer: [overrideText({ ...granted, commit: head }, forge.url)],
  };
}

/** The refusal, if the person may not have seen the head. */
async function whyUnseen(
  named: string | undefined,
  comment: UserComment,
  head: string,
  job: Job,
): Promise<string | undefined> {
  if (named) return head.startsWith(named) ? undefined : OVERRIDE_REFUSALS.notNewest(named, head);
  if (job.run.isRerun) return OVERRIDE_REFUSALS.rerun(head);
  // GitHub does not say when a commit was pushed, but none is pushed before it is made.
  const isNewer = (await job.forge.pulls.committedAt(head)) > Date.parse(comment.createdAt);
  return isNewer ? OVERRIDE_REFUSALS.newer(head) : undefined;
}

/** A commit's id may stand before the reason. Digits alone are a ticket's number, unless the head starts with them. */
function splitCommit(words: string, head: string): { named: string | undefined; reason: string } {
  const [, id = '', rest = ''] = /^`?([\da-f]{7,64})`?[:,]?(?: |$)(.*)/i.exec(words) ?? [];
  const named = id.toLowerCase();
  return /[a-f]/.test(named) || (named && head.startsWith(named))
    ? { named, reason: rest }
    : { named: undefined, reason: words };
}
