/** The fields of a webhook payload that Proofmark reads. */
export interface Payload {
  action?: string;
  pull_request?: {
    number: number;
    user?: { login: string } | null;
    head: { sha: string; repo?: { full_name: string } | null };
    base: { ref: string; repo: { full_name: string } };
  };
}

export interface PullRequest {
  kind: 'pull';
  number: number;
  /** The commit that the job's check belongs to, and its base branch. Without it, the PR's newest commit is meant. */
  pushed?: { head: string; baseBranch: string };
  /** Who started the run, if GitHub therefore withholds secrets and write access. */
  outsider?: 'a fork' | 'Dependabot' | undefined;
}

export type Request = PullRequest | { kind: 'skip'; reason: string };

const DEPENDABOT = 'dependabot[bot]';

/** What an event asks of Proofmark. */
export function requestOf(eventName: string, payload: Payload, actor: string): Request {
  const { pull_request: pull } = payload;
  if (eventName === 'pull_request' && pull) {
    if (payload.action === 'closed') return { kind: 'skip', reason: 'The pull request is closed.' };
    const fork = pull.head.repo?.full_name !== pull.base.repo.full_name;
    const dependabot = actor === DEPENDABOT || pull.user?.login === DEPENDABOT;
    const outsider = fork ? 'a fork' : dependabot ? 'Dependabot' : undefined;
    return { kind: 'pull', number: pull.number, pushed: { head: pull.head.sha, baseBranch: pull.base.ref }, outsider };
  }
  return { kind: 'skip', reason: `Proofmark has nothing to do on a ${eventName} event.` };
}
