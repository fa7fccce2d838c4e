import type { RepositoryName } from '../forge/contents.js';
import type { LocalClone } from '../git/local.js';
import { parseCount } from '../settings/options.js';
import { type Known, knownOfBranch, knownOfPull, ledgersOn } from '../store/known.js';
import { Problem } from '../support/errors.js';
import { type FlagName, type Flags, misuse } from './flags.js';
import { loginsOf, onlyRepository, parseRepository } from './github.js';
import type { Session } from './session.js';

/** The pull request that `--pr` names. Without a repository, it is one of the clone's origin. */
export interface PullChoice {
  number: number;
  repository: RepositoryName | undefined;
  logins: string[];
}

export const PULL_FLAGS: FlagName[] = ['pr', 'repo', 'login'];

export function pullChoiceOf(flags: Flags): PullChoice | undefined {
  const { text } = flags;
  const [pr, repo] = [text('pr'), onlyRepository(flags)];
  if (pr === undefined && repo !== undefined) throw misuse('--repo needs --pr');
  if (pr === undefined) return undefined;
  const [, named, number = pr.trim().replace(/^#/, '')] = /([\w-]+\/[\w.-]+)\/pull\/(\d+)/.exec(pr) ?? [];
  const name = repo ?? named;
  return {
    number: parseCount('pr', number),
    repository: name === undefined ? undefined : parseRepository(name),
    logins: loginsOf(flags),
  };
}

/** The findings of the pull request, if one is named, or else of the branch that is checked out. */
export async function readKnown(choice: PullChoice | undefined, session: Session): Promise<Known> {
  if (!choice) return knownOfBranch(await session.currentStores());
  const { number, repository, logins } = choice;
  const forge = session.forge(repository ?? (await originOf(await session.clone())), logins);
  const pull = await forge.pulls.readPull(number);
  const ledgers = ledgersOn(pull);
  if (ledgers.length === 0)
    session.host.log.warn(
      `Pull request ${number} has no review by Proofmark. If that posts with an App's or a person's token, name that account with --login.`,
    );
  return knownOfPull(pull, ledgers);
}

async function originOf({ git }: LocalClone): Promise<RepositoryName> {
  const url = (await git.attempt('config', 'remote.origin.url')) ?? '';
  const [, owner, repo] = /[:/]([\w-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(url) ?? [];
  if (!owner || !repo)
    throw new Problem('This clone has no origin on GitHub. Name the repository with --repo OWNER/NAME.');
  return { owner, repo };
}
