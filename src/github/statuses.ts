import { clip } from '../support/text.js';
import type { GitHub } from './client.js';

export interface CommitStatus {
  state: 'success' | 'failure' | 'error' | 'pending';
  /** GitHub refuses one with an emoji. */
  description: string;
}

const MAX_DESCRIPTION_CHARS = 140;

export async function postStatus(
  github: GitHub,
  { sha, name, url }: { sha: string; name: string; url: string },
  { state, description }: CommitStatus,
): Promise<void> {
  const status = { sha, state, context: name, target_url: url, description: clip(description, MAX_DESCRIPTION_CHARS) };
  await github.call({ purpose: `post the commit status ${name}`, needs: 'statuses: write' }, () =>
    github.octokit.rest.repos.createCommitStatus({ ...github.repo, ...status }),
  );
}
