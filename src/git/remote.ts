import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { certificateAdvice, NETWORK, pick } from '../support/environment.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { unique } from '../support/lists.js';
import { clip, squeeze } from '../support/text.js';
import { asLines, type Git } from './git.js';
import { noChangeAt, type Proposal, Repository } from './repository.js';

export interface Remote {
  url: string;
  token: string;
}

// Nearly all source files are smaller, so most runs fetch once. A content that is asked for by name passes the filter.
const FILTER = 'blob:limit=1m';
const NO_FILTERS = /^warning: filtering not recognized.*$/gm;
const RETRY_WAITS_MS = [500, 2000];
const PERMANENT_FAILURE = /not our ref|not found|Authentication failed|could not read Username|error: 40[134]/i;

/** Fetches the commits that are not yet here, without their history and their large files. */
export async function fetchCommits(
  repository: Repository,
  remote: Remote,
  commits: string[],
  host: Host,
): Promise<void> {
  const missing = unique(commits).filter((commit) => !repository.fetched.has(commit));
  if (missing.length === 0) return;
  const git = connect(repository, remote, host);
  repository.git.fetchBlobs ??= blobFetcher(repository, git, remote);
  // A ref lets a later fetch bring only what differs from this commit.
  const refspecs = missing.map((commit) => `${commit}:refs/fetched/${commit}`);
  await fetchWithRetries(git.until(host.signal), remote, 'commits', ['--depth=1'], refspecs);
  for (const commit of missing) repository.fetched.add(commit);
}

/** Batches wait for each other, so that two readers of one file download it once. */
function blobFetcher(repository: Repository, git: Git, remote: Remote): (oids: string[]) => Promise<void> {
  // Told of our commits, the server would take their contents as held, and send none.
  const withoutOffers = git.withConfig({ 'fetch.negotiationAlgorithm': 'noop' });
  let previous: Promise<unknown> = Promise.resolve();
  return (oids) => {
    const batch = previous.then(async () => {
      const held = await repository.git.sizesOf(oids);
      const missing = unique(oids).filter((oid) => !held.has(oid));
      if (missing.length > 0) await fetchWithRetries(withoutOffers, remote, 'large files', [], missing);
    });
    previous = batch.catch(() => undefined);
    return batch;
  };
}

/** The only git that knows the remote. Were that in the repository's settings, any call could fetch file by file. */
function connect(repository: Repository, remote: Remote, host: Host): Git {
  const credentials = Buffer.from(`x-access-token:${remote.token}`).toString('base64');
  host.secrets.add(credentials);
  // The system's settings hold the TLS set-up on Windows. Objects are named by hash, so no setting changes them.
  const env = { ...pick(host.env, NETWORK), GIT_CONFIG_NOSYSTEM: '0', GIT_TERMINAL_PROMPT: '0' };
  return repository.git.withEnv(env).withConfig({
    'remote.origin.url': remote.url,
    'remote.origin.promisor': 'true',
    'remote.origin.partialCloneFilter': FILTER,
    [`http.${remote.url}.extraheader`]: `Authorization: Basic ${credentials}`,
    'credential.helper': '',
    'core.hooksPath': repository.path('no-hooks'),
    // A borrowed checkout's refs may lack their history, so they must not be offered to the server.
    'core.alternateRefsPrefixes': 'refs/none',
    'core.fsync': 'none',
    'fetch.unpackLimit': '1',
    'maintenance.auto': 'false',
    'protocol.version': '2',
  });
}

async function fetchWithRetries(
  git: Git,
  remote: Remote,
  what: string,
  options: string[],
  wanted: string[],
): Promise<void> {
  const quietly = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head'];
  const args = ['fetch', ...quietly, ...options, `--filter=${FILTER}`, '--stdin', 'origin'];
  for (let attempt = 0; ; attempt++) {
    const { code, stderr } = await git.capture(args, { input: asLines(wanted) });
    if (code === 0) return;
    const wait = RETRY_WAITS_MS[attempt];
    const untrusted = certificateAdvice(stderr, 'GIT_SSL_CAINFO');
    if (wait === undefined || untrusted || PERMANENT_FAILURE.test(stderr)) {
      throw new Problem(
        `The ${what} could not be fetched from ${remote.url}. ${untrusted ?? 'Check that the GitHub token has contents: read.'} git said: ${clip(squeeze(stderr.replace(NO_FILTERS, '')), 400)}`,
      );
    }
    await sleep(wait);
  }
}

/** Offers a checkout's commit to the server as already held, so that a fetch brings only what differs. */
export async function reuseCheckout(repository: Repository, workspace: string): Promise<void> {
  const gitDir = join(workspace, '.git');
  if (!existsSync(join(gitDir, 'objects'))) return;
  const commit = await repository.git.withEnv({ GIT_DIR: gitDir }).attempt('rev-parse', '--verify', 'HEAD');
  if (!commit) return;
  await repository.borrowObjects(join(gitDir, 'objects'));
  // A sparse or filtered checkout lacks files of its own commit.
  const whole = await repository.git.attempt('rev-list', '--quiet', '--objects', `${commit}^{tree}`);
  if (whole === undefined) return repository.returnObjects();
  await writeFile(repository.path('shallow'), `${commit}\n`);
  await repository.git.run('update-ref', 'refs/heads/checkout', commit);
}

/** The remote's default branch, in a scratch repository. */
export async function fetchDefaultBranch(remote: Remote, host: Host): Promise<Proposal> {
  const repository = await Repository.create(host);
  await fetchCommits(repository, remote, ['HEAD'], host);
  return noChangeAt(repository, await repository.git.run('rev-parse', 'refs/fetched/HEAD'));
}
