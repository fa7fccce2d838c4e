import { fetchCommits, reuseCheckout } from '../repo/remote.js';
import { Repository } from '../repo/repository.js';
import type { Host } from '../support/host.js';
import type { ActionInputs } from './inputs.js';
import type { Runner } from './runner.js';

/**
 * Makes the scratch repository and starts to fetch the commits that are likely to be needed.
 * An event's base commit is only a guess: it is often the merge base and the branch's tip, but may be neither.
 */
export async function startFetching(
  likely: string[],
  { token }: ActionInputs,
  runner: Runner,
  host: Host,
): Promise<Repository> {
  const repository = await Repository.create(host);
  await reuseCheckout(repository, runner.workspace);
  const remote = { url: `${runner.repositoryUrl}.git`, token };
  const guess = fetchCommits(repository, remote, likely, host).catch(() => undefined);
  repository.fetch = (commits) => guess.then(() => fetchCommits(repository, remote, commits, host));
  return repository;
}
