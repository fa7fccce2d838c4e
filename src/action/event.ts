import type { components } from '@octokit/openapi-webhooks-types';
import { COMMENT_COMMANDS } from '../features/commands.js';
import type { IssueTrigger } from '../features/issue-reply/on-issue.js';
import { type CiRun, ciRunOf } from '../forge/runs.js';
import type { UserComment } from '../pull/commands/command.js';
import { addressesProofmark, parseComment } from '../pull/commands/parse.js';
import type { PullEvent, PullTrigger } from '../pull/job.js';
import type { MergeGroupTrigger } from '../pull/merge-group.js';
import { isMarked } from '../store/markers.js';
import { Problem } from '../support/errors.js';

type Webhooks = components['schemas'];

/** A webhook's payload for any of its actions, which differ in nothing that Proofmark reads. */
type Payload<Name extends keyof Webhooks> = Omit<Webhooks[Name], 'action'> & { action: string };

type CommentPayload = Pick<Webhooks['webhook-issue-comment-created']['comment'], 'id' | 'body' | 'user' | 'created_at'>;
type PullPayload = Payload<'webhook-pull-request-unlabeled'>;

type PullChanges = Partial<
  Pick<Payload<'webhook-pull-request-synchronize'>, 'action' | 'before' | 'sender'> &
    Pick<Payload<'webhook-pull-request-edited'>, 'changes'>
>;

const DEPENDABOT = 'dependabot[bot]';

const nothing = (reason: string): Trigger => ({ kind: 'nothing', reason });

/** What an event asks of Proofmark. `prNumber` is the input, which wins over the event's own. */
export function triggerOf(eventName: string, payload: unknown, actor: string, prNumber: number | undefined): Trigger {
  if (eventName === 'issue_comment') return commandTrigger(payload as Payload<'webhook-issue-comment-created'>);
  if (eventName === 'issues') return issueTrigger(payload as Payload<'webhook-issues-opened'>);
  if (eventName === 'merge_group')
    return groupTrigger(payload as Partial<Payload<'webhook-merge-group-checks-requested'>>);
  const ofPull = pullTrigger(eventName, payload, actor, prNumber);
  if (ofPull) return ofPull;
  if (prNumber !== undefined) return { kind: 'pull', number: prNumber };
  if (eventName === 'pull_request_review_comment')
    return nothing("The comment is not a person's new reply in a thread.");
  if (eventName === 'workflow_run') return runTrigger(payload as Partial<Payload<'webhook-workflow-run-completed'>>);
  if (eventName === 'workflow_dispatch' || eventName === 'schedule')
    throw new Problem(`A ${eventName} event names no pull request. Set pr-number.`);
  return nothing(`Proofmark has nothing to do on a ${eventName} event.`);
}

/** Undefined unless the event is one of a pull request, and asks something of it. */
function pullTrigger(
  eventName: string,
  payload: unknown,
  actor: string,
  prNumber: number | undefined,
): Trigger | undefined {
  const { pull_request: pull } = payload as Partial<PullPayload>;
  if (!pull) return undefined;
  const about = (): PullTrigger => ({
    kind: 'pull',
    number: pull.number,
    outsider: outsiderOf(pull, eventName, actor),
  });
  const comment = commentIn(eventName, payload);
  if (comment) return { ...about(), comment };
  const isPush = eventName === 'pull_request' || eventName === 'pull_request_target';
  if (!isPush || (prNumber ?? pull.number) !== pull.number) return undefined;
  return { ...about(), pushed: pullEventOf(pull, payload as PullChanges, actor) };
}

function pullEventOf(
  { head, base }: PullPayload['pull_request'],
  { action, before, changes, sender }: PullChanges,
  actor: string,
): PullEvent {
  return {
    head: head.sha,
    baseBranch: base.ref,
    push: action === 'synchronize' ? { by: sender?.login ?? actor, before } : undefined,
    arrives: ['opened', 'reopened', 'ready_for_review', 'synchronize'].includes(action ?? ''),
    formerBase: changes?.base?.ref.from,
  };
}

/** A scheduled event's payload may lack the repository. */
export const defaultBranchIn = (payload: unknown): string =>
  (payload as Partial<PullPayload>).repository?.default_branch ?? 'HEAD';

function commentIn(eventName: string, payload: unknown): UserComment | undefined {
  if (eventName === 'pull_request_review')
    return commandInReview(payload as Payload<'webhook-pull-request-review-submitted'>);
  if (eventName !== 'pull_request_review_comment') return undefined;
  return replyIn(payload as Payload<'webhook-pull-request-review-comment-created'>);
}

function groupTrigger({ merge_group: group }: Partial<Payload<'webhook-merge-group-checks-requested'>>): Trigger {
  const [, number] = /gh-readonly-queue\/.+\/pr-(\d+)-\w+$/.exec(group?.head_ref ?? '') ?? [];
  return {
    kind: 'merge group',
    head: group?.head_sha ?? '',
    number: number === undefined ? undefined : Number(number),
  };
}

const hasCommand = (comment: UserComment): boolean => addressesProofmark(parseComment(comment, COMMENT_COMMANDS));

function outsiderOf(
  { head, base, user }: PullPayload['pull_request'],
  eventName: string,
  actor: string,
): PullTrigger['outsider'] {
  // pull_request_target gives a fork's run the secrets, so a missing key there is a mistake.
  if (eventName !== 'pull_request_target' && head.repo?.full_name !== base.repo.full_name) return 'a fork';
  return actor === DEPENDABOT || user?.login === DEPENDABOT ? 'Dependabot' : undefined;
}

function userCommentOf({ id, body, user, created_at }: CommentPayload): UserComment {
  return { id, body, author: user?.login ?? '', isBot: user?.type === 'Bot', edited: false, createdAt: created_at };
}

function replyIn({ action, comment }: Payload<'webhook-pull-request-review-comment-created'>): UserComment | undefined {
  const written = userCommentOf(comment);
  if (action !== 'created' || !comment.in_reply_to_id || written.isBot || isMarked(written.body)) return undefined;
  return { ...written, inReplyTo: comment.in_reply_to_id };
}

function commandInReview({
  action,
  review: { id, body, user, submitted_at },
}: Payload<'webhook-pull-request-review-submitted'>): UserComment | undefined {
  const author = { author: user?.login ?? '', isBot: user?.type === 'Bot' };
  const written = { id, body: body ?? '', ...author, edited: false, createdAt: submitted_at ?? '', isReview: true };
  return action === 'submitted' && hasCommand(written) ? written : undefined;
}

function commandTrigger({ action, issue, comment }: Payload<'webhook-issue-comment-created'>): Trigger {
  if (action !== 'created' || !issue.pull_request) return nothing('This is not a new comment on a pull request.');
  const written = userCommentOf(comment);
  if (!hasCommand(written)) return nothing("The comment is not a person's /proofmark command.");
  return { kind: 'pull', number: issue.number, comment: written };
}

function runTrigger({ action, workflow_run: run }: Partial<Payload<'webhook-workflow-run-completed'>>): Trigger {
  if (action !== 'completed' || !run) return nothing('The run has not finished.');
  if (run.head_repository.id !== run.repository.id) return nothing("A fork's run is not explained.");
  return { kind: 'ci run', run: ciRunOf(run) };
}

function issueTrigger({ action, issue }: Payload<'webhook-issues-opened'>): Trigger {
  if (!['opened', 'reopened', 'edited'].includes(action))
    return nothing(`An issue is not triaged when it is ${action}.`);
  const { number, title, body } = issue;
  return { kind: 'issue', number, title, description: body ?? '' };
}

/** What an event asks of Proofmark. */
export type Trigger =
  PullTrigger | IssueTrigger | { kind: 'ci run'; run: CiRun } | MergeGroupTrigger | { kind: 'nothing'; reason: string };
