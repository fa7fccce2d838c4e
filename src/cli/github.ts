import type { RepositoryName } from '../forge/contents.js';
import { type Connection, TERMINAL_WORDS } from '../github/connection.js';
import { GITHUB_COM, serverOfApi, siteAt } from '../github/site.js';
import { badValue } from '../settings/options.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { type Flags, misuse } from './flags.js';

const firstSet = ({ env }: Host, ...names: string[]): string | undefined =>
  names.map((name) => env[name]?.trim()).find(Boolean);

export const tokenIn = (host: Host): string | undefined => firstSet(host, 'GH_TOKEN', 'GITHUB_TOKEN');

/** `address` is that of the pull request, or of the clone's origin. */
export function serverFor(address: string, host: Host): string {
  const apiUrl = firstSet(host, 'GITHUB_API_URL');
  return apiUrl
    ? serverOfApi(apiUrl)
    : (serverNamedBy(address) ?? serverNamedBy(`https://${firstSet(host, 'GH_HOST') ?? ''}/`) ?? GITHUB_COM);
}

/** Where nobody has asked for GitHub, the environment's token goes only to a host that it is known to be for. */
export function mustBeTokensHost(address: string, host: Host): void {
  const server = serverFor(address, host);
  if (tokenIn(host) && server !== GITHUB_COM && server !== serverFor('', host))
    throw new Problem(`To send your token to ${server}, name the pull request with --pr, or set GH_HOST.`);
}

/** A repository as the person's own token reaches it. */
export function connectionTo(
  { owner, repo }: RepositoryName,
  serverUrl: string,
  token: string,
  logins: string[],
  host: Host,
): Connection {
  host.secrets.add(token);
  const site = siteAt(serverUrl, {
    apiUrl: firstSet(host, 'GITHUB_API_URL'),
    graphqlUrl: firstSet(host, 'GITHUB_GRAPHQL_URL'),
  });
  return { token, ...site, owner, repo, logins, words: TERMINAL_WORDS };
}

export const namesServer = (address: string): boolean => WEB_ADDRESS.test(address) || SSH_ADDRESS.test(address);

const WEB_ADDRESS = /^(https?:\/\/)(?:[^/]*@)?([\w.-]+)(:\d+)?\//i;
const SSH_ADDRESS = /^(?:(?:git\+)?(?:ssh|git):\/\/)?(?:[^@/]+@)?([\w.-]{2,})(?::(?!\/\/)|(?<=\/\/.*)\/)/i;
// People who have two accounts give github.com a second name in their SSH settings.
const GITHUB_COM_NAMES = /^((ssh|www)\.)?github\.com(-\w+)?$|^github([-_]\w+)?$/;
const NOT_GITHUB = /^[^.]+$|(^|\.)(gitlab|bitbucket|gitea|codeberg|azure|visualstudio|googlesource)\./;

/** Undefined for an address with no host, such as a folder. */
function serverNamedBy(address: string): string | undefined {
  const [, scheme = 'https://', name = SSH_ADDRESS.exec(address)?.[1], port = ''] = WEB_ADDRESS.exec(address) ?? [];
  const hostName = name?.toLowerCase();
  if (hostName === undefined) return undefined;
  if (GITHUB_COM_NAMES.test(hostName)) return GITHUB_COM;
  if (NOT_GITHUB.test(hostName) && !port)
    throw new Problem(
      `${hostName} does not look like a GitHub, so the token was not sent. Set GITHUB_API_URL to the API that it is for, such as https://api.github.com.`,
    );
  return scheme.toLowerCase() + hostName + port;
}

/** The repository that a remote's address names. */
export function repositoryAt(address: string): RepositoryName | undefined {
  const [, owner, repo] = /[:/]([\w-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(address) ?? [];
  return owner && repo ? { owner, repo } : undefined;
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
