import type { RepositoryName } from '../forge/contents.js';
import { parseCount } from '../settings/options.js';
import { type Known, knownOfBranch, knownOfPull, ledgersOn } from '../store/known.js';
import { messageOf, Problem } from '../support/errors.js';
import { type FlagName, type Flags, misuse } from './flags.js';
import { loginsOf, mustBeTokensHost, namesServer, onlyRepository, parseRepository, repositoryAt } from './github.js';
import type { Session } from './session.js';

/** The pull request that `--pr` names. Without a repository, it is one of the clone's origin. */
export interface PullChoice {
  number: number;
  repository: RepositoryName | undefined;
  /** Its address, if it was given as one. */
  address: string | undefined;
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
    address: /^https?:/i.test(pr.trim())
      ? pr.trim()
      : /^[\w-]+\.[\w.-]+\//.test(pr.trim())
        ? `https://${pr.trim()}`
        : undefined,
    logins: loginsOf(flags),
  };
}

/** The findings of the pull request, if one is named, or else of the branch that is checked out. */
export async function readKnown(choice: PullChoice | undefined, session: Session): Promise<Known> {
  if (!choice) return knownOfBranch(await session.currentStores());
  const { number, address, logins } = choice;
  const repository = choice.repository ?? repositoryAt(await session.originAddress());
  if (!repository)
    throw new Problem('There is no clone here with an origin on GitHub. Name the repository with --repo OWNER/NAME.');
  const forge = await session.forge(repository, logins, address);
  const pull = await forge.pulls.readPull(number);
  const ledgers = ledgersOn(pull);
  if (ledgers.length === 0)
    session.host.log.warn(
      `Pull request ${number} has no review by Proofmark. If that posts with an App's or a person's token, name that account with --login.`,
    );
  return knownOfPull(pull, ledgers);
}

/** The same, but where nothing is known of the branch, the findings of its open pull request. */
export async function findKnown(choice: PullChoice | undefined, logins: string[], session: Session): Promise<Known> {
  const known = await readKnown(choice, session);
  const { log } = session.host;
  if (choice) return known;
  if (known.ledger.review || known.ledger.findings.size > 0) {
    log.info("This goes by your own reviews. For a pull request's findings, add --pr N.");
    return known;
  }
  const found = await pullOfBranch(logins, session).catch((error: unknown): undefined => {
    log.info(`The branch's pull request was not looked up. ${messageOf(error)}`);
  });
  if (found) log.info(`This is what is known of the branch's pull request, number ${found.number}.`);
  return found ? readKnown(found, session) : known;
}

/** In a fork's clone, the pull request is at the upstream. */
async function pullOfBranch(logins: string[], session: Session): Promise<PullChoice | undefined> {
  const clone = await session.clone();
  const [branch, origin] = [await clone.branchOf('HEAD'), await session.originAddress()];
  const owner = repositoryAt(origin)?.owner;
  for (const address of [origin, (await clone.git.attempt('config', 'remote.upstream.url')) ?? ''].filter(
    namesServer,
  )) {
    mustBeTokensHost(address, session.host);
    const repository = repositoryAt(address);
    const [number] =
      repository && owner && branch
        ? await (await session.forge(repository, logins, address)).pulls.pullsFrom(owner, branch)
        : [];
    if (number) return { number, repository, address, logins };
  }
  return undefined;
}

/** `--pr` checks nothing out, so the work may be on another branch. */
export async function warnIfElsewhere({ pull }: Known, head: string, session: Session): Promise<void> {
  const { git } = await session.clone();
  if (pull && (await git.attempt('merge-base', '--is-ancestor', pull.head, head)) === undefined)
    session.host.log.warn(
      `HEAD lacks the newest commit of pull request ${pull.number}. Check that you are on its branch.`,
    );
}
