import { Problem } from '../support/errors.js';
import { decode } from '../support/text.js';
import { type GitHub, GitHubError, tolerate } from './client.js';

const NEEDS = 'contents: read';

export class UnreadableRepository extends Problem {}

/** A file of a branch, or else of the default branch, for an event that needs no commits. */
export function readBranchFile(github: GitHub, path: string, branch?: string): Promise<string | undefined> {
  return readFile(github, { ...github.repo, path, ...(branch && { ref: branch }) }, path);
}

/** A way to read the default branch of the repository that `extends` names. */
export async function openSharedRepository(
  github: GitHub,
  { owner, repo }: GitHub['repo'],
): Promise<(path: string) => Promise<string | undefined>> {
  const name = `${owner}/${repo}`;
  const explain = (error: unknown): never => {
    if (!(error instanceof GitHubError) || (error.kind !== 'missing' && error.kind !== 'denied')) throw error;
    throw new UnreadableRepository(
      `The settings extend ${name}, which the token cannot read. Check the name. A private repository needs an App's token or a PAT with ${NEEDS} there: pass it as github-token, or as GH_TOKEN in a terminal.`,
    );
  };
  // GitHub answers for a repository that the token cannot see just as it does for a missing file.
  await github
    .call({ purpose: `read ${name}`, needs: NEEDS }, () => github.octokit.rest.repos.get({ owner, repo }))
    .catch(explain);
  return (path) => readFile(github, { owner, repo, path }, `${path} in ${name}`).catch(explain);
}

async function readFile(
  github: GitHub,
  place: { owner: string; repo: string; path: string; ref?: string },
  shownAs: string,
): Promise<string | undefined> {
  const response = await github
    .call({ purpose: `read ${shownAs}`, needs: NEEDS }, () => github.octokit.rest.repos.getContent(place))
    .catch(tolerate('missing'));
  if (!response || !('content' in response.data)) return undefined;
  // GitHub sends a large file as if it were empty.
  if (response.data.encoding === 'none') throw new Problem(`${shownAs} is over the limit of 1 MB. Shorten it.`);
  return decode(Buffer.from(response.data.content, 'base64'));
}
