import { decode } from '../support/text.js';
import { type GitHub, tolerate } from './client.js';

/** A file of a branch, or else of the default branch, for an event that needs no commits. */
export async function readBranchFile(github: GitHub, path: string, branch?: string): Promise<string | undefined> {
  const response = await github
    .call({ purpose: `read ${path}`, needs: 'contents: read' }, () =>
      github.octokit.rest.repos.getContent({ ...github.repo, path, ...(branch && { ref: branch }) }),
    )
    .catch(tolerate('missing'));
  return response && 'content' in response.data ? decode(Buffer.from(response.data.content, 'base64')) : undefined;
}
