import { type GitHub, GitHubError, READ_PULLS } from './client.js';

export interface OwnComment {
  id: number;
  body: string;
  url: string;
}

export interface OwnThread extends OwnComment {
  threadId: string;
  path: string;
  line: number;
  resolved: boolean;
  resolvedBy: string | undefined;
  canResolve: boolean;
}

/** A pull request as it is now, with only those comments that this token's identity wrote. */
export interface Pull {
  number: number;
  title: string;
  description: string;
  author: string | undefined;
  open: boolean;
  draft: boolean;
  fork: boolean;
  head: string;
  baseBranch: string;
  comments: OwnComment[];
  threads: OwnThread[];
}

interface Page<Node> {
  nodes: (Node | null)[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

interface CommentNode {
  fullDatabaseId: string;
  body: string;
  url: string;
  viewerDidAuthor: boolean;
  author: { __typename: string; login: string } | null;
}

interface ThreadNode {
  id: string;
  path: string;
  line: number | null;
  originalLine: number | null;
  isResolved: boolean;
  resolvedBy: { login: string } | null;
  viewerCanResolve: boolean;
  comments: { nodes: (CommentNode | null)[] };
}

interface PullData {
  viewer: { login: string };
  repository: {
    pullRequest: {
      title: string;
      body: string;
      author: { login: string } | null;
      state: string;
      isDraft: boolean;
      isCrossRepository: boolean;
      headRefOid: string;
      baseRefName: string;
      comments: Page<CommentNode>;
      reviewThreads: Page<ThreadNode>;
    } | null;
  };
}

const COMMENT = 'fullDatabaseId body url viewerDidAuthor author { __typename login }';
const QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $comments: String, $threads: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      title body author { login } state isDraft isCrossRepository headRefOid baseRefName
      comments(first: 100, after: $comments) { nodes { ${COMMENT} } pageInfo { hasNextPage endCursor } }
      reviewThreads(first: 100, after: $threads) {
        nodes {
          id path line originalLine isResolved resolvedBy { login } viewerCanResolve
          comments(first: 1) { nodes { ${COMMENT} } }
        }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;

/** One request, unless the PR has over 100 comments or threads. */
export async function readPull(github: GitHub, number: number): Promise<Pull> {
  const comments: OwnComment[] = [];
  const threads: OwnThread[] = [];
  const cursors: Record<'comments' | 'threads', string | null> = { comments: null, threads: null };
  for (;;) {
    const { viewer, repository } = await github.call(
      { purpose: `read pull request ${number}`, needs: READ_PULLS },
      () => github.graphql<PullData>(QUERY, { ...github.repo, number, ...cursors }),
    );
    const pull = repository.pullRequest;
    if (!pull) throw new GitHubError('missing', `There is no pull request ${number}. Check pr-number.`);
    comments.push(...pull.comments.nodes.flatMap((node) => own(node, viewer.login)));
    threads.push(...pull.reviewThreads.nodes.flatMap((node) => (node ? ownThread(node, viewer.login) : [])));
    if (!pull.comments.pageInfo.hasNextPage && !pull.reviewThreads.pageInfo.hasNextPage) {
      return {
        number,
        title: pull.title,
        description: pull.body,
        author: pull.author?.login,
        open: pull.state === 'OPEN',
        draft: pull.isDraft,
        fork: pull.isCrossRepository,
        head: pull.headRefOid,
        baseBranch: pull.baseRefName,
        comments,
        threads,
      };
    }
    cursors.comments = pull.comments.pageInfo.endCursor ?? cursors.comments;
    cursors.threads = pull.reviewThreads.pageInfo.endCursor ?? cursors.threads;
  }
}

function own(node: CommentNode | null | undefined, viewer: string): OwnComment[] {
  if (!node?.author) return [];
  // GraphQL drops "[bot]" from an author's login, but not from the viewer's.
  const login = node.author.__typename === 'Bot' ? `${node.author.login}[bot]` : node.author.login;
  return node.viewerDidAuthor || login === viewer
    ? [{ id: Number(node.fullDatabaseId), body: node.body, url: node.url }]
    : [];
}

function ownThread(node: ThreadNode, viewer: string): OwnThread[] {
  return own(node.comments.nodes[0], viewer).map((comment) => ({
    ...comment,
    threadId: node.id,
    path: node.path,
    line: node.line ?? node.originalLine ?? 1,
    resolved: node.isResolved,
    resolvedBy: node.resolvedBy?.login,
    canResolve: node.viewerCanResolve,
  }));
}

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
