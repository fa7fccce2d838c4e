import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { ForgeError, UNLOCK_ADVICE } from '../forge/error.js';
import { certificateAdvice } from '../support/environment.js';
import { messageOf, Problem } from '../support/errors.js';
import type { Log } from '../support/host.js';
import { abortLater, clockAfter, timeLeft } from '../support/stop.js';
import { clip, squeeze } from '../support/text.js';
import type { Connection } from './connection.js';

/** What Octokit's REST and GraphQL errors may carry. */
interface Failure {
  status?: number;
  headers?: Record<string, string | undefined>;
  errors?: { type?: string }[];
  response?: { headers?: Record<string, string | undefined> };
}

interface Call {
  /** Completes "Proofmark could not …". */
  purpose: string;
  /** The permission that the call needs. */
  needs: string;
  /** For a write that must not be sent again unless it is still needed. A rate limit is waited out before it fails. */
  once?: boolean;
}

export const READ_PULLS = 'pull-requests: read';
export const WRITE_PULLS = 'pull-requests: write';

const RETRY_WAITS_MS = [300, 1000, 4000];
const REQUEST_TIMEOUT_MS = 30_000;
const UNSTATED_LIMIT_WAIT_MS = 60_000;
const LEAST_LIMIT_WAIT_MS = 300;
const GRAPHQL_PREFACE = /^Request failed due to following response errors: - /;
const LOCKED = /\bis locked\b|lock prevents/i;
/** No permission would help, whatever status this comes with. */
const PROTECTED = /rule violations|protected branch|must be made through a pull request/i;
const RATE_LIMIT = /rate limit|abuse|submitted too quickly/i;

/** Octokit's retry plugin would repeat a POST that was stored, and its throttling waits when nothing asks it to. */
export class GitHub {
  readonly octokit: ReturnType<typeof getOctokit>;
  readonly repo: { owner: string; repo: string };
  readonly repositoryUrl: string;
  /** GitHub's own time at its latest answer, which a runner's clock may not match. */
  answeredAt = 0;

  constructor(
    readonly connection: Connection,
    readonly log: Log,
    private readonly signal: AbortSignal,
  ) {
    const { token, apiUrl, serverUrl, owner, repo } = connection;
    this.repo = { owner, repo };
    this.repositoryUrl = `${serverUrl}/${owner}/${repo}`;
    // A `request` option here would replace the toolkit's proxy-aware fetch, so the signal is set per request.
    this.octokit = getOctokit(token, { baseUrl: apiUrl, userAgent: 'proofmark' });
    this.octokit.hook.before('request', (options) => {
      options.headers['x-github-api-version'] = '2022-11-28';
      const timeout = new AbortController();
      abortLater(timeout, Number(options.request.timeoutMs ?? REQUEST_TIMEOUT_MS));
      options.request = { ...options.request, signal: AbortSignal.any([signal, timeout.signal]) };
    });
    this.octokit.hook.after('request', ({ headers }) => {
      this.answeredAt = Date.parse(headers.date ?? '') || Date.now();
    });
  }

  /** The same connection, with requests that end on another signal. */
  until(signal: AbortSignal): GitHub {
    return new GitHub(this.connection, this.log, signal);
  }

  graphql<Data>(query: string, variables: Record<string, unknown>): Promise<Data> {
    return this.octokit.graphql<Data>({ query, url: this.connection.graphqlUrl, ...variables });
  }

  async call<Result>(call: Call, send: () => Promise<Result>): Promise<Result> {
    for (let [faults, limits] = [0, 0]; ;) {
      try {
        return await send();
      } catch (error) {
        this.signal.throwIfAborted();
        const limitWait = rateLimitWait(error);
        if (limitWait === undefined) await this.waitOutFault(call, error, RETRY_WAITS_MS[faults++]);
        // A limit that is hit again is given longer each time, whatever GitHub says.
        else await this.waitOutLimit(call, error, Math.max(limitWait, LEAST_LIMIT_WAIT_MS * 2 ** limits++));
      }
    }
  }

  /** Throws unless the call is worth another try. */
  private async waitOutFault(call: Call, error: unknown, wait: number | undefined): Promise<void> {
    const untrusted = certificateAdvice(messageOf(error), 'NODE_EXTRA_CA_CERTS');
    if (untrusted)
      throw new Problem(
        `Proofmark could not reach ${this.connection.apiUrl}. ${untrusted} Node.js said: ${clip(squeeze(messageOf(error)), 400)}`,
      );
    const kind = kindOf(error);
    const { token, tryAgain } = this.connection.words;
    const aboutToken =
      (error as Failure).status === 401
        ? `Replace ${token}, which is wrong or has expired.`
        : `Give ${token} the permission ${call.needs}.`;
    const fix = {
      denied: LOCKED.test(messageOf(error)) ? UNLOCK_ADVICE : aboutToken,
      missing: `Check that it exists and that ${token} has ${call.needs}.`,
      unavailable: `${tryAgain} later.`,
      refused: '',
    }[kind];
    const failure = new ForgeError(kind, failureText(call, fix, error));
    if (kind !== 'unavailable' || wait === undefined || call.once) throw failure;
    await this.pause(wait, failure);
  }

  private async waitOutLimit(call: Call, error: unknown, wait: number): Promise<void> {
    const end = clockAfter(wait);
    const message = failureText(
      call,
      `The rate limit lasts until ${end}. ${this.connection.words.tryAgain} later.`,
      error,
    );
    if (wait >= timeLeft(this.signal)) throw new ForgeError('limited', message);
    this.log.info(`GitHub's rate limit was hit; waiting ${Math.ceil(wait / 1000)} s, until ${end}`);
    const failure = new ForgeError('unavailable', message);
    await this.pause(wait, failure);
    if (call.once) throw failure;
  }

  private pause(milliseconds: number, ifStopped: ForgeError): Promise<void> {
    return sleep(milliseconds, undefined, { signal: this.signal }).catch(() => {
      throw ifStopped;
    });
  }
}

const failureText = ({ purpose }: Call, fix: string, error: unknown): string =>
  `Proofmark could not ${purpose}. ${fix} GitHub said: ${clip(squeeze(messageOf(error)).replace(GRAPHQL_PREFACE, ''), 400)}`;

function kindOf(error: unknown): Exclude<ForgeError['kind'], 'limited'> {
  const { status = 500, errors } = error as Failure;
  const types = errors?.map(({ type }) => type);
  if (PROTECTED.test(messageOf(error))) return 'refused';
  if (types?.includes('FORBIDDEN') || status === 401 || status === 403 || LOCKED.test(messageOf(error)))
    return 'denied';
  if (types?.includes('NOT_FOUND') || status === 404 || status === 410) return 'missing';
  if (types?.includes('UNPROCESSABLE')) return 'refused';
  return status >= 500 || status === 408 ? 'unavailable' : 'refused';
}

/** How long GitHub wants us to wait, if the failure is a rate limit. One can come as 403, 422, 429 or a GraphQL error. */
function rateLimitWait(error: unknown): number | undefined {
  const { status, errors, response, headers = response?.headers ?? {} } = error as Failure;
  if (headers['retry-after']) return Number(headers['retry-after']) * 1000 || 0;
  const limited =
    status === 429 || RATE_LIMIT.test(messageOf(error)) || errors?.some(({ type }) => type?.startsWith('RATE_LIMIT'));
  if (!limited) return undefined;
  const exhausted = headers['x-ratelimit-remaining'] === '0';
  return exhausted
    ? Math.max(0, Number(headers['x-ratelimit-reset']) * 1000 - Date.now() || 0)
    : UNSTATED_LIMIT_WAIT_MS;
}
