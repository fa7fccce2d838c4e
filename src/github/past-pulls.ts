import { tolerate } from '../forge/error.js';
import { isTrusted, type PastPull } from '../forge/forge.js';
import { type GitHub, READ_PULLS } from './client.js';
import { AUTHOR, type CommentNode, loginOf, type Page, present, readPull } from './pull.js';

interface PullNode {
  number: number;
  url: string;
  state: string;
  createdAt: string;
  updatedAt: string;
  comments: Page<Pick<CommentNode, 'body' | 'author' | 'viewerDidAuthor'>>;
}

// Threads are left out: GitHub multiplies nested page sizes, and refuses a query of over 500,000 nodes.
const QUERY = `query ($owner: String!, $repo: String!, $first: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(first: $first, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes {
        number url state createdAt updatedAt
        comments(first: 100) { nodes { body viewerDidAuthor ${AUTHOR} } pageInfo { hasNextPage endCursor } }
      }
      pageInfo { hasNextPage endCursor }
    }
  }
}`;

const PAGE_SIZE = 50;

/** The pull requests that were last updated at or after `since`, newest first, each once. */
export async function* pastPulls(github: GitHub, since: Date | undefined): AsyncGenerator<PastPull> {
  const purpose = `read the pull requests of ${github.repo.owner}/${github.repo.repo}`;
  // An update during the reading shifts the pages.
  const seen = new Set<number>();
  let first = PAGE_SIZE;
  for (let after: string | null = null; ;) {
    const variables: Record<string, unknown> = { ...github.repo, first, after };
    // GitHub gives up on a query after ten seconds. The same page would time out again, so a smaller one is asked for.
    const mayShrink = first > 1;
    const data = await github
      .call({ purpose, needs: READ_PULLS, once: mayShrink }, () =>
        github.graphql<{ repository: { pullRequests: Page<PullNode> } }>(QUERY, variables),
      )
      .catch(mayShrink ? tolerate('unavailable') : tolerate());
    if (!data) {
      first = Math.floor(first / 2);
      continue;
    }
    const { nodes, pageInfo } = data.repository.pullRequests;
    const listed = present(nodes);
    const recent = listed.filter(({ updatedAt }) => !since || new Date(updatedAt) >= since);
    for (const node of recent.filter(({ number }) => !seen.has(number))) {
      seen.add(node.number);
      const comments = await commentsOf(github, node);
      yield {
        number: node.number,
        url: node.url,
        merged: node.state === 'MERGED',
        createdAt: node.createdAt,
        comments,
      };
    }
    if (!pageInfo.hasNextPage || recent.length < listed.length) return;
    after = pageInfo.endCursor;
  }
}

async function commentsOf(github: GitHub, { number, comments }: PullNode): Promise<PastPull['comments']> {
  if (comments.pageInfo.hasNextPage) return (await readPull(github, number)).comments;
  return present(comments.nodes).map(({ body, viewerDidAuthor: own, ...node }) => {
    const author = loginOf(node.author);
    return { body, author, trusted: isTrusted({ author, own }, github.connection.logins) };
  });
}

/** The repositories that the token can see of the connection's owner. */
export async function repositoriesOf(github: GitHub): Promise<GitHub['repo'][]> {
  const {
    octokit,
    repo: { owner },
  } = github;
  const call = { purpose: `list the repositories of the organisation ${owner}`, needs: 'metadata: read' };
  const all = await github.call(call, () =>
    octokit.paginate(octokit.rest.repos.listForOrg, { org: owner, sort: 'full_name', per_page: 100 }),
  );
  return all.map((each) => ({ owner: each.owner.login, repo: each.name }));
}
