import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { NETWORK, pick } from '../support/environment.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { unique } from '../support/lists.js';
import { clip, squeeze } from '../support/text.js';
import type { Repository } from './repository.js';

export interface Remote {
  url: string;
  token: string;
}

const RETRY_WAITS_MS = [500, 2000];
const PERMANENT_FAILURE = /not our ref|not found|Authentication failed|could not read Username|error: 40[134]/i;

/** Fetches the commits that are not yet here, without their history. */
export async function fetchCommits(
  repository: Repository,
  remote: Remote,
  commits: string[],
  host: Host,
): Promise<void> {
  const missing = unique(commits).filter((commit) => !repository.fetched.has(commit));
  if (missing.length === 0) return;
  const credentials = Buffer.from(`x-access-token:${remote.token}`).toString('base64');
  host.secrets.add(credentials);
  const git = repository.git
    .until(host.signal)
    // The system's settings hold the TLS set-up on Windows. Commits are named by hash, so no setting changes them.
    .withEnv({ ...pick(host.env, NETWORK), GIT_CONFIG_NOSYSTEM: '0', GIT_TERMINAL_PROMPT: '0' })
    .withConfig({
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
  const args = [
    'fetch',
    '--quiet',
    '--depth=1',
    '--no-tags',
    '--no-recurse-submodules',
    remote.url,
    // A ref lets a later fetch bring only what differs from this commit.
    ...missing.map((commit) => `${commit}:refs/fetched/${commit}`),
  ];
  for (let attempt = 0; ; attempt++) {
    const { code, stderr } = await git.capture(args);
    if (code === 0) break;
    const wait = RETRY_WAITS_MS[attempt];
    if (wait === undefined || PERMANENT_FAILURE.test(stderr)) {
      throw new Problem(
        `The commits could not be fetched from ${remote.url}. Check that github-token has contents: read. git said: ${clip(squeeze(stderr), 400)}`,
      );
    }
    await sleep(wait);
  }
  for (const commit of missing) repository.fetched.add(commit);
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
