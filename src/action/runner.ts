import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Connection } from '../github/connection.js';
import { GITHUB_COM, serverOfApi, siteAt } from '../github/site.js';
import type { Environment } from '../support/environment.js';
import { Problem } from '../support/errors.js';

/** The runner's variables, read in one place. */
export interface Runner {
  env: Environment;
  eventName: string;
  actor: string;
  temp: string;
  toolCache: string;
  workspace: string;
  site: Omit<Connection, 'token' | 'logins' | 'words'>;
  repositoryUrl: string;
  runUrl: string;
  isRerun: boolean;
}

export function readRunner(env: Environment): Runner {
  const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/');
  const apiUrl = env.GITHUB_API_URL;
  const serverUrl = env.GITHUB_SERVER_URL ?? (apiUrl ? serverOfApi(apiUrl) : GITHUB_COM);
  const repositoryUrl = `${serverUrl}/${owner}/${repo}`;
  const temp = env.RUNNER_TEMP ?? tmpdir();
  return {
    env,
    eventName: env.GITHUB_EVENT_NAME ?? '',
    actor: env.GITHUB_ACTOR ?? '',
    temp,
    toolCache: env.RUNNER_TOOL_CACHE ?? join(temp, 'tools'),
    workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
    site: {
      ...siteAt(serverUrl, { apiUrl, graphqlUrl: env.GITHUB_GRAPHQL_URL }),
      owner,
      repo,
    },
    repositoryUrl,
    runUrl: `${repositoryUrl}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`,
    isRerun: Number(env.GITHUB_RUN_ATTEMPT) > 1,
  };
}

export function readPayload({ env }: Runner): unknown {
  if (!env.GITHUB_EVENT_PATH)
    throw new Problem('GITHUB_EVENT_PATH is not set. Run this as a step of a GitHub workflow.');
  return JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, 'utf8'));
}
