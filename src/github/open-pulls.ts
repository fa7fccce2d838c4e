import { type GitHub, READ_PULLS } from './client.js';
import { type Page, present } from './pull.js';

const QUERY = `query ($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(first: 100, after: $after, states: [OPEN]) {
      nodes { number headRefOid }
      pageInfo { hasNextPage endCursor }
    }
  }
}`;

interface Data {
  repository: { pullRequests: Page<{ number: number; headRefOid: string }> };
}

/** GitHub's own look-up by commit misses forks, so all open pull requests are listed. */
export async function pullsAt(github: GitHub, sha: string): Promise<number[]> {
  const numbers: number[] = [];
  for (let after: string | null = null; ;) {
    const variables: Record<string, unknown> = { ...github.repo, after };
    const { repository } = await github.call({ purpose: 'list the open pull requests', needs: READ_PULLS }, () =>
      github.graphql<Data>(QUERY, variables),
    );
    const { nodes, pageInfo } = repository.pullRequests;
    numbers.push(...present(nodes).flatMap(({ number, headRefOid }) => (headRefOid === sha ? [number] : [])));
    if (!pageInfo.hasNextPage) return numbers;
    after = pageInfo.endCursor;
  }
}
