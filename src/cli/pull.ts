import { parseCount } from '../config/options.js';
import { GitHubForge } from '../github/forge.js';
import type { LocalClone } from '../repo/local.js';
import { type KnownPull, knownOn } from '../store/past-reviews.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { misuse } from './command.js';
import type { Flags } from './flags.js';
import { inTerminalWords, loginsOf, onlyRepository, parseRepository, requiredGitHub } from './github.js';

/** The pull request that `--pr` names. Without a repository, it is one of the clone's origin. */
export interface PullChoice {
  number: number;
  repository: { owner: string; repo: string } | undefined;
  logins: string[];
}

export const PULL_FLAGS = ['pr', 'repo', 'login'];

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
    logins: loginsOf(text('login')),
  };
}

/** What Proofmark has stored on a pull request. It only reads. */
export async function readKnownPull(
  { number, repository, logins }: PullChoice,
  clone: () => Promise<LocalClone>,
  host: Host,
): Promise<KnownPull> {
  const github = requiredGitHub(host, repository ?? (await originOf(await clone())));
  const known = knownOn(await new GitHubForge(github).readPull(number).catch(inTerminalWords), logins);
  if (known.ledgers.length === 0)
    host.log.warn(
      `Pull request ${number} has no review by Proofmark. If that posts with a person's token, name them with --login.`,
    );
  return known;
}

async function originOf({ git }: LocalClone): Promise<{ owner: string; repo: string }> {
  const url = (await git.attempt('config', 'remote.origin.url')) ?? '';
  const [, owner, repo] = /[:/]([\w-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(url) ?? [];
  if (!owner || !repo)
    throw new Problem('This clone has no origin on GitHub. Name the repository with --repo OWNER/NAME.');
  return { owner, repo };
}
