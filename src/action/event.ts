import { Problem } from '../support/errors.js';
import { Skip } from '../support/stop.js';
import { type Command, parseCommand } from './command.js';

/** The fields of a webhook payload that Proofmark reads. */
export interface Payload {
  action?: string;
  issue?: { number: number; title: string; body?: string | null; pull_request?: object };
  comment?: { id: number; body?: string; user?: { login: string; type: string } | null };
  pull_request?: {
    number: number;
    user?: { login: string } | null;
    head: { sha: string; repo?: { full_name: string } | null };
    base: { ref: string; sha: string; repo: { full_name: string } };
  };
}

export interface PullRequest {
  kind: 'pull';
  number: number;
  /** The commit that the job's check belongs to, and its base branch. Without it, the PR's newest commit is meant. */
  pushed?: { head: string; baseBranch: string; base: string };
  /** Who started the run, if GitHub therefore withholds secrets and write access. */
  outsider?: 'a fork' | 'Dependabot' | undefined;
  command?: Command & { commentId: number; login: string };
}

export interface IssueRequest {
  kind: 'issue';
  number: number;
  title: string;
  description: string;
}

export type Request = PullRequest | IssueRequest;

const DEPENDABOT = 'dependabot[bot]';

/** What an event asks of Proofmark. `prNumber` is the input, which wins over the event's own. Throws a Skip for nothing. */
export function requestOf(eventName: string, payload: Payload, actor: string, prNumber: number | undefined): Request {
  const { pull_request: pull } = payload;
  if (eventName === 'issue_comment') return commandRequest(payload);
  if (eventName === 'issues') return issueRequest(payload);
  if (eventName === 'merge_group') throw new Skip('A merge_group holds pull requests that were already reviewed.');
  if (prNumber !== undefined && prNumber !== pull?.number) return { kind: 'pull', number: prNumber };
  if ((eventName === 'pull_request' || eventName === 'pull_request_target') && pull) {
    if (payload.action === 'closed') throw new Skip('The pull request is closed.');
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

function commandRequest({ action, issue, comment }: Payload): Request {
  if (action !== 'created' || !issue?.pull_request || !comment?.user)
    throw new Skip('This is not a new comment on a pull request.');
  const command = comment.user.type === 'Bot' ? undefined : parseCommand(comment.body ?? '');
  if (!command) throw new Skip("The comment is not a person's /proofmark command.");
  return {
    kind: 'pull',
    number: issue.number,
    command: { ...command, commentId: comment.id, login: comment.user.login },
  };
}

function issueRequest({ action = '', issue }: Payload): Request {
  if (!issue || !['opened', 'reopened', 'edited'].includes(action))
    throw new Skip(`An issue is not triaged when it is ${action}.`);
  return { kind: 'issue', number: issue.number, title: issue.title, description: issue.body ?? '' };
}
