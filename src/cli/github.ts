import { badValue } from '../config/options.js';
import type { OpenRepository } from '../config/shared-settings.js';
import { GitHub } from '../github/client.js';
import { githubContents } from '../github/contents.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { misuse } from './command.js';
import type { Flags } from './flags.js';

/** GitHub as the user's own token sees it. Undefined if there is no token. */
function terminalGitHub(
  { env, log, secrets, signal }: Host,
  { owner, repo }: { owner: string; repo: string },
): GitHub | undefined {
  const first = (...names: string[]): string | undefined => names.map((name) => env[name]?.trim()).find(Boolean);
  const token = first('GH_TOKEN', 'GITHUB_TOKEN');
  if (!token) return undefined;
  secrets.add(token);
  const apiUrl = (first('GITHUB_API_URL') ?? 'https://api.github.com').replace(/\/+$/, '');
  // GitHub Enterprise Server has its API under /api/v3. Elsewhere, the API has a host of its own.
  const graphqlUrl = first('GITHUB_GRAPHQL_URL') ?? `${apiUrl.replace(/\/v3$/, '')}/graphql`;
  const serverUrl = apiUrl.endsWith('/api/v3') ? apiUrl.slice(0, -'/api/v3'.length) : apiUrl.replace('//api.', '//');
  return new GitHub({ token, apiUrl, graphqlUrl, serverUrl, owner, repo }, log, signal);
}

export function openWithUsersToken(host: Host): OpenRepository {
  return async (name) => {
    const github = terminalGitHub(host, name);
    return github && githubContents(github).openRepository(name);
  };
}

export function requiredGitHub(host: Host, repository: GitHub['repo']): GitHub {
  const github = terminalGitHub(host, repository);
  if (!github)
    throw new Problem('A GitHub token is needed. Set GH_TOKEN or GITHUB_TOKEN, such as GH_TOKEN=$(gh auth token).');
  return github;
}

export function parseRepository(given: string | undefined): GitHub['repo'] {
  if (given === undefined) throw misuse('The repository is missing: add --repo OWNER/NAME');
  const [, owner, repo] = /^([\w-]+)\/([\w.-]+)$/.exec(given.trim()) ?? [];
  if (!owner || !repo) throw badValue('repo', given, 'OWNER/NAME, such as acme/shop');
  return { owner, repo };
}

export const nameOf = ({ owner, repo }: GitHub['repo']): string => `${owner}/${repo}`;

/** For a command that works on one repository. */
export function onlyRepository({ all }: Flags): string | undefined {
  const [given, second] = all('repo');
  if (second !== undefined) throw misuse('--repo is given more than once, and only stats takes several');
  return given;
}

export const loginsOf = (list: string | undefined): string[] => list?.match(/[^\s,@]+/g) ?? [];

/** GitHub's errors speak of the action's inputs and job, which a terminal does not have. */
export const terminalWords = (message: string): string =>
  message
    .replace(/(?<!pass it as )github-token/g, 'the token')
    .replace('pr-number', '--pr')
    .replaceAll('Run the job again', 'Try again');

export function inTerminalWords(error: unknown): never {
  if (error instanceof Problem) error.message = terminalWords(error.message);
  throw error;
}
