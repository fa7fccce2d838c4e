import type { OpenRepository } from '../config/shared-settings.js';
import { GitHub } from '../github/client.js';
import { githubContents } from '../github/contents.js';
import type { Host } from '../support/host.js';

/** GitHub as the user's own token sees it. Undefined if there is no token. */
export function terminalGitHub(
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
