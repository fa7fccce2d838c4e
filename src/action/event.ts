import type { components } from '@octokit/openapi-webhooks-types';
import { Problem } from '../support/errors.js';
import { Skip } from '../support/stop.js';
import { commandsIn } from '../workflows/pull/commands.js';
import type { PullRequest } from '../workflows/pull/step.js';
import type { IssueRequest } from '../workflows/triage.js';

type Webhooks = components['schemas'];

/** A webhook's payload for any of its actions, which differ in nothing that Proofmark reads. */
type Payload<Name extends keyof Webhooks> = Omit<Webhooks[Name], 'action'> & { action: string };

export type Request = PullRequest | IssueRequest;

const DEPENDABOT = 'dependabot[bot]';

/** What an event asks of Proofmark. `prNumber` is the input, which wins over the event's own. Throws a Skip for nothing. */
export function requestOf(eventName: string, payload: unknown, actor: string, prNumber: number | undefined): Request {
  const { pull_request: pull, action } = payload as Partial<Payload<'webhook-pull-request-unlabeled'>>;
  if (eventName === 'issue_comment') return commandRequest(payload as Payload<'webhook-issue-comment-created'>);
  if (eventName === 'issues') return issueRequest(payload as Payload<'webhook-issues-opened'>);
  if (eventName === 'merge_group') throw new Skip('A merge_group holds pull requests that were already reviewed.');
  if (prNumber !== undefined && prNumber !== pull?.number) return { kind: 'pull', number: prNumber };
  if ((eventName === 'pull_request' || eventName === 'pull_request_target') && pull) {
    if (action === 'closed') throw new Skip('The pull request is closed.');
    // pull_request_target gives a fork's run the secrets, so a missing key there is a mistake.
    const fork = eventName === 'pull_request' && pull.head.repo?.full_name !== pull.base.repo.full_name;
    const dependabot = actor === DEPENDABOT || pull.user?.login === DEPENDABOT;
    const outsider = fork ? 'a fork' : dependabot ? 'Dependabot' : undefined;
    return {
      kind: 'pull',
      number: pull.number,
      pushed: { head: pull.head.sha, baseBranch: pull.base.ref, base: pull.base.sha },
      outsider,
    };
  }
  if (prNumber !== undefined) return { kind: 'pull', number: prNumber };
  if (eventName === 'workflow_dispatch' || eventName === 'schedule') {
    throw new Problem(`A ${eventName} event names no pull request. Set pr-number.`);
  }
  throw new Skip(`Proofmark has nothing to do on a ${eventName} event.`);
}

function commandRequest({ action, issue, comment }: Payload<'webhook-issue-comment-created'>): Request {
  if (action !== 'created' || !issue.pull_request || !comment.user)
    throw new Skip('This is not a new comment on a pull request.');
  const { id, body, user } = comment;
  const written = { id, body, author: user.login, isBot: user.type === 'Bot', edited: false };
  if (commandsIn(written).length === 0) throw new Skip("The comment is not a person's /proofmark command.");
  return { kind: 'pull', number: issue.number, comment: written };
}

function issueRequest({ action, issue }: Payload<'webhook-issues-opened'>): Request {
  if (!['opened', 'reopened', 'edited'].includes(action))
    throw new Skip(`An issue is not triaged when it is ${action}.`);
  return { kind: 'issue', number: issue.number, title: issue.title, description: issue.body ?? '' };
}
