import type { Connection } from './connection.js';

/** Where one GitHub has its pages and its two APIs. */
export type Site = Pick<Connection, 'serverUrl' | 'apiUrl' | 'graphqlUrl'>;

export const GITHUB_COM = 'https://github.com';

/** GitHub Enterprise Server has its API under /api/v3. Elsewhere, the API has a host of its own. */
export function siteAt(
  serverUrl: string,
  given: { apiUrl?: string | undefined; graphqlUrl?: string | undefined } = {},
): Site {
  const hasApiHost = /^https:\/\/(github\.com|[\w-]+\.ghe\.com)$/.test(serverUrl);
  const apiUrl =
    given.apiUrl?.replace(/\/+$/, '') ?? (hasApiHost ? serverUrl.replace('//', '//api.') : `${serverUrl}/api/v3`);
  return { serverUrl, apiUrl, graphqlUrl: given.graphqlUrl ?? `${apiUrl.replace(/\/v3$/, '')}/graphql` };
}

export const serverOfApi = (apiUrl: string): string => apiUrl.replace(/(\/api\/v3)?\/*$/, '').replace('//api.', '//');
