import type { BaseCommits, Contents } from '../forge/contents.js';
import { failedAs, tolerate, UnreadableRepository } from '../forge/error.js';
import { Problem } from '../support/errors.js';
import { decode } from '../support/text.js';
import type { GitHub } from './client.js';
import { readLinkedIssues } from './linked-issues.js';

const NEEDS = 'contents: read';

export function githubContents(github: GitHub): Contents {
  const compared = new Map<string, Promise<BaseCommits>>();
  return {
    readFile: (path, ref) => readFile(github, { ...github.repo, path, ...(ref && { ref }) }, path),
    openRepository: (name) => openRepository(github, name),
    baseCommits(branch, head) {
      const commits = compared.get(`${branch} ${head}`) ?? readBaseCommits(github, branch, head);
      compared.set(`${branch} ${head}`, commits);
      return commits;
    },
    linkedIssues: (number) => readLinkedIssues(github, number),
  };
}

async function openRepository(
  github: GitHub,
  { owner, repo, ref }: GitHub['repo'] & { ref?: string },
): Promise<(path: string) => Promise<string | undefined>> {
  const name = `${owner}/${repo}`;
  const explain = (error: unknown): never => {
    if (!failedAs(error, 'missing', 'denied')) throw error;
    throw new UnreadableRepository(
      `extends names ${name}, which the token cannot read. Check the name. A private repository needs an App's token or a PAT with ${NEEDS} there: pass it as github-token, or as GH_TOKEN in a terminal.`,
    );
  };
  // GitHub answers for a repository that the token cannot see just as it does for a missing file.
  await github
    .call({ purpose: `read ${name}`, needs: NEEDS }, () => github.octokit.rest.repos.get({ owner, repo }))
    .catch(explain);
  // An unknown ref would read as a repository with no files. And a branch could move between two reads.
  const commit =
    ref &&
    (await github
      .call({ purpose: `find ${ref} in ${name}`, needs: NEEDS }, () =>
        github.octokit.rest.repos.getCommit({ owner, repo, ref, per_page: 1 }),
      )
      .catch((error: unknown) => {
        if (!failedAs(error, 'missing', 'refused')) return explain(error);
        throw new UnreadableRepository(
          `extends names ${name}@${ref}, but ${name} has no such branch, tag or commit. Correct the ref.`,
        );
      }));
  const at = commit && { ref: commit.data.sha };
  return (path) => readFile(github, { owner, repo, path, ...at }, `${path} in ${name}`).catch(explain);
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

async function readBaseCommits(github: GitHub, branch: string, head: string): Promise<BaseCommits> {
  const { data } = await github.call({ purpose: `compare ${branch} with the head commit`, needs: NEEDS }, () => {
    const compare = (page: number): ReturnType<typeof github.octokit.rest.repos.compareCommitsWithBasehead> =>
      github.octokit.rest.repos.compareCommitsWithBasehead({
        ...github.repo,
        basehead: `${branch}...${head}`,
        per_page: 1,
        page,
      });
    // Only the first page has the files, which GitHub gives up on for a huge diff.
    return compare(1).catch((error: unknown) => {
      if (/taking too long|too large/i.test(String(error))) return compare(2);
      throw error;
    });
  });
  return { tip: data.base_commit.sha, mergeBase: data.merge_base_commit.sha };
}
