import type { RepositoryName } from '../forge/contents.js';
import { type Connection, TERMINAL_WORDS } from '../github/connection.js';
import { badValue } from '../settings/options.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { type Flags, misuse } from './flags.js';

const firstSet = ({ env }: Host, ...names: string[]): string | undefined =>
  names.map((name) => env[name]?.trim()).find(Boolean);

export const tokenIn = (host: Host): string | undefined => firstSet(host, 'GH_TOKEN', 'GITHUB_TOKEN');

/** A repository as the person's own token reaches it. */
export function connectionTo({ owner, repo }: RepositoryName, logins: string[], host: Host): Connection {
  const token = tokenIn(host);
  if (!token)
    throw new Problem('A GitHub token is needed. Set GH_TOKEN or GITHUB_TOKEN, such as GH_TOKEN=$(gh auth token).');
  host.secrets.add(token);
  const apiUrl = (firstSet(host, 'GITHUB_API_URL') ?? 'https://api.github.com').replace(/\/+$/, '');
  // GitHub Enterprise Server has its API under /api/v3. Elsewhere, the API has a host of its own.
  const graphqlUrl = firstSet(host, 'GITHUB_GRAPHQL_URL') ?? `${apiUrl.replace(/\/v3$/, '')}/graphql`;
  const serverUrl = apiUrl.endsWith('/api/v3') ? apiUrl.slice(0, -'/api/v3'.length) : apiUrl.replace('//api.', '//');
  return { token, apiUrl, graphqlUrl, serverUrl, owner, repo, logins, words: TERMINAL_WORDS };
}

export function parseRepository(given: string | undefined): RepositoryName {
  if (given === undefined) throw misuse('The repository is missing: add --repo OWNER/NAME');
  const [, owner, repo] = /^([\w-]+)\/([\w.-]+)$/.exec(given.trim()) ?? [];
  if (!owner || !repo) throw badValue('repo', given, 'OWNER/NAME, such as acme/shop');
  return { owner, repo };
}

export const nameOf = ({ owner, repo }: RepositoryName): string => `${owner}/${repo}`;

/** For a command that works on one repository. */
export function onlyRepository({ all }: Flags): string | undefined {
  const [given, second] = all('repo');
  if (second !== undefined) throw misuse('--repo is given more than once, and only stats takes several');
  return given;
}

export const loginsOf = ({ text }: Flags): string[] => text('login')?.match(/[^\s,@]+/g) ?? [];
