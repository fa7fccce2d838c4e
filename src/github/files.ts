import { decode } from '../support/text.js';
import { type GitHub, tolerate } from './client.js';

/** A file of the default branch, for an event that needs no commits. */
export async function readDefaultBranchFile(github: GitHub, path: string): Promise<string | undefined> {
  const response = await github
    .call({ purpose: `read ${path}`, needs: 'contents: read' }, () =>
      github.octokit.rest.repos.getContent({ ...github.repo, path }),
    )
    .catch(tolerate('missing'));
  return response && 'content' in response.data ? decode(Buffer.from(response.data.content, 'base64')) : undefined;
}
