import type { components } from '@octokit/openapi-webhooks-types';
import { commandsIn, type Written } from '../commands/comment.js';
import { ciRunOf } from '../forge/runs.js';
import { isMarked } from '../store/markers.js';
import { Problem } from '../support/errors.js';
import type { PullTrigger, Trigger } from '../workflows/trigger.js';

type Webhooks = components['schemas'];

/** A webhook's payload for any of its actions, which differ in nothing that Proofmark reads. */
type Payload<Name extends keyof Webhooks> = Omit<Webhooks[Name], 'action'> & { action: string };

type CommentPayload = Pick<Webhooks['webhook-issue-comment-created']['comment'], 'id' | 'body' | 'user' | 'created_at'>;
type PullPayload = Payload<'webhook-pull-request-unlabeled'>;

const DEPENDABOT = 'dependabot[bot]';

const nothing = (reason: string): Trigger => ({ kind: 'nothing', reason });

/** What an event asks of Proofmark. `prNumber` is the input, which wins over the event's own. */
export function triggerOf(eventName: string, payload: unknown, actor: string, prNumber: number | undefined): Trigger {
  const { pull_request: pull, action } = payload as Partial<PullPayload>;
  if (eventName === 'issue_comment') return commandTrigger(payload as Payload<'webhook-issue-comment-created'>);
  if (eventName === 'issues') return issueTrigger(payload as Payload<'webhook-issues-opened'>);
  if (eventName === 'merge_group')
    return {
      kind: 'merge group',
      head: (payload as Partial<Payload<'webhook-merge-group-checks-requested'>>).merge_group?.head_sha ?? '',
    };
  if (eventName === 'pull_request_review_comment' && pull) {
    const comment = replyIn(payload as Payload<'webhook-pull-request-review-comment-created'>);
    if (comment) return { kind: 'pull', number: pull.number, comment, outsider: outsiderOf(pull, eventName, actor) };
    if (prNumber === undefined) return nothing("The comment is not a person's new reply in a thread.");
  }
  if (eventName === 'pull_request_review' && pull) {
    const comment = commandInReview(payload as Payload<'webhook-pull-request-review-submitted'>);
    if (comment) return { kind: 'pull', number: pull.number, comment, outsider: outsiderOf(pull, eventName, actor) };
  }
  if (prNumber !== undefined && prNumber !== pull?.number) return { kind: 'pull', number: prNumber };
  if ((eventName === 'pull_request' || eventName === 'pull_request_target') && pull) {
    if (action === 'closed') return nothing('The pull request is closed.');
    return {
      kind: 'pull',
      number: pull.number,
      pushed: { head: pull.head.sha, baseBranch: pull.base.ref, base: pull.base.sha },
      outsider: outsiderOf(pull, eventName, actor),
    };
  }
  if (prNumber !== undefined) return { kind: 'pull', number: prNumber };
  if (eventName === 'workflow_run') return runTrigger(payload as Partial<Payload<'webhook-workflow-run-completed'>>);
  if (eventName === 'workflow_dispatch' || eventName === 'schedule') {
    throw new Problem(`A ${eventName} event names no pull request. Set pr-number.`);
  }
  return nothing(`Proofmark has nothing to do on a ${eventName} event.`);
}

function outsiderOf(
  { head, base, user }: PullPayload['pull_request'],
  eventName: string,
  actor: string,
): PullTrigger['outsider'] {
  // pull_request_target gives a fork's run the secrets, so a missing key there is a mistake.
  if (eventName !== 'pull_request_target' && head.repo?.full_name !== base.repo.full_name) return 'a fork';
  return actor === DEPENDABOT || user?.login === DEPENDABOT ? 'Dependabot' : undefined;
}

function writtenOf({ id, body, user, created_at }: CommentPayload): Written {
  return { id, body, author: user?.login ?? '', isBot: user?.type === 'Bot', edited: false, createdAt: created_at };
}

function replyIn({ action, comment }: Payload<'webhook-pull-request-review-comment-created'>): Written | undefined {
  const written = writtenOf(comment);
  if (action !== 'created' || !comment.in_reply_to_id || written.isBot || isMarked(written.body)) return undefined;
  return { ...written, inReplyTo: comment.in_reply_to_id };
}

function commandInReview({
  action,
  review: { id, body, user, submitted_at },
}: Payload<'webhook-pull-request-review-submitted'>): Written | undefined {
  const author = { author: user?.login ?? '', isBot: user?.type === 'Bot' };
  const written = { id, body: body ?? '', ...author, edited: false, createdAt: submitted_at ?? '', isReview: true };
  return action === 'submitted' && commandsIn(written).length > 0 ? written : undefined;
}

function commandTrigger({ action, issue, comment }: Payload<'webhook-issue-comment-created'>): Trigger {
  if (action !== 'created' || !issue.pull_request) return nothing('This is not a new comment on a pull request.');
  const written = writtenOf(comment);
  if (commandsIn(written).length === 0) return nothing("The comment is not a person's /proofmark command.");
  return { kind: 'pull', number: issue.number, comment: written };
}

function runTrigger({ action, workflow_run: run }: Partial<Payload<'webhook-workflow-run-completed'>>): Trigger {
  if (action !== 'completed' || !run) return nothing('The run has not finished.');
  if (run.head_repository.id !== run.repository.id) return nothing("A fork's run is not explained.");
  return { kind: 'ci run', run: ciRunOf(run) };
}

function issueTrigger({
  action,
  issue,
  repository,
}: Omit<Payload<'webhook-issues-opened'>, 'repository'> & Partial<Pick<PullPayload, 'repository'>>): Trigger {
  if (!['opened', 'reopened', 'edited'].includes(action))
    return nothing(`An issue is not triaged when it is ${action}.`);
  const { number, title, body } = issue;
  return { kind: 'issue', number, title, description: body ?? '', defaultBranch: repository?.default_branch ?? 'HEAD' };
}
