import type { GitHub } from './client.js';

export interface BaseCommits {
  /** The tip of the base branch, which an event's `base.sha` can lag behind. */
  tip: string;
  mergeBase: string;
}

export async function readBaseCommits(github: GitHub, branch: string, head: string): Promise<BaseCommits> {
  const { data } = await github.call(
    { purpose: `compare ${branch} with the head commit`, needs: 'contents: read' },
    () => {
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
    },
  );
  return { tip: data.base_commit.sha, mergeBase: data.merge_base_commit.sha };
}
