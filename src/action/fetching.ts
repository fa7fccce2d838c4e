import { fetchCommits, reuseCheckout } from '../git/remote.js';
import { Repository } from '../git/repository.js';
import type { Host } from '../support/host.js';
import type { Runner } from './runner.js';

/**
 * Makes the scratch repository and starts to fetch the commits that are likely to be needed.
 * An event's base commit is only a guess: it is often the merge base and the branch's tip, but may be neither.
 */
export async function startFetching(likely: string[], token: string, runner: Runner, host: Host): Promise<Repository> {
  const repository = await Repository.create(host);
  await reuseCheckout(repository, runner.workspace);
  const remote = { url: `${runner.repositoryUrl}.git`, token };
  const guess = fetchCommits(repository, remote, likely, host).catch(() => undefined);
  repository.fetch = (commits) => guess.then(() => fetchCommits(repository, remote, commits, host));
  return repository;
}

/** The head and the base that an event of a push names. */
export function commitsOfPush({ eventName }: Runner, payload: unknown): string[] {
  const { pull_request: pull, action } = payload as {
    pull_request?: Record<'head' | 'base', { sha: string }>;
    action?: string;
  };
  const isPush = eventName === 'pull_request' || eventName === 'pull_request_target';
  return isPush && pull && action !== 'closed' ? [pull.head.sha, pull.base.sha] : [];
}
