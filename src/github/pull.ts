import { type GitHub, GitHubError, READ_PULLS } from './client.js';

export interface Comment {
  id: number;
  body: string;
  url: string;
  /** A bot's login ends in `[bot]`. A deleted account's is empty. */
  author: string;
  isBot: boolean;
  /** This token's identity wrote it. */
  own: boolean;
  /** Proofmark may have written it: with this token, or with a job's token before the team moved to another. */
  trusted: boolean;
  createdAt: string;
  updatedAt: string;
  edited: boolean;
}

export interface Thread {
  id: string;
  path: string;
  first: Comment;
  replies: Comment[];
  resolved: boolean;
  resolvedBy: string | undefined;
  /** The token may resolve it, or unresolve it if it is resolved. */
  mayToggle: boolean;
}

/** A pull request as it is now. */
export interface Pull {
  number: number;
  title: string;
  description: string;
  author: string;
  /** The token's own identity. */
  viewer: string;
  open: boolean;
  draft: boolean;
  locked: boolean;
  labels: string[];
  fork: boolean;
  head: string;
  baseBranch: string;
  comments: Comment[];
  threads: Thread[];
}

export interface Page<Node> {
  nodes: (Node | null)[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface Author {
  __typename: string;
  login: string;
}

interface CommentNode {
  fullDatabaseId: string;
  body: string;
  url: string;
  viewerDidAuthor: boolean;
  author: Author | null;
  createdAt: string;
  updatedAt: string;
  lastEditedAt: string | null;
}

interface ThreadNode {
  id: string;
  path: string;
  isResolved: boolean;
  resolvedBy: { login: string } | null;
  viewerCanResolve: boolean;
  viewerCanUnresolve: boolean;
  comments: { nodes: (CommentNode | null)[] };
}

interface PullData {
  viewer: { login: string };
  repository: {
    pullRequest: {
      title: string;
      body: string;
      author: Author | null;
      state: string;
      isDraft: boolean;
      locked: boolean;
      labels: { nodes: ({ name: string } | null)[] } | null;
      isCrossRepository: boolean;
      headRefOid: string;
      baseRefName: string;
      comments: Page<CommentNode>;
      reviewThreads: Page<ThreadNode>;
    } | null;
  };
}

const JOB_IDENTITY = 'github-actions[bot]';
export const AUTHOR = 'author { __typename login }';
const COMMENT = `fullDatabaseId body url viewerDidAuthor createdAt updatedAt lastEditedAt ${AUTHOR}`;
const QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $comments: String, $threads: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      title body ${AUTHOR} state isDraft locked isCrossRepository headRefOid baseRefName
      labels(first: 100) { nodes { name } }
      comments(first: 100, after: $comments) { nodes { ${COMMENT} } pageInfo { hasNextPage endCursor } }
      reviewThreads(first: 100, after: $threads) {
        nodes {
          id path isResolved resolvedBy { login } viewerCanResolve viewerCanUnresolve
          comments(first: 100) { nodes { ${COMMENT} } }
        }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;

/** One request, unless the PR has over 100 comments or threads. */
export async function readPull(github: GitHub, number: number): Promise<Pull> {
  const comments: Comment[] = [];
  const threads: Thread[] = [];
  const cursors: Record<'comments' | 'threads', string | null> = { comments: null, threads: null };
  for (;;) {
    const { viewer, repository } = await github.call(
      { purpose: `read pull request ${number}`, needs: READ_PULLS },
      () => github.graphql<PullData>(QUERY, { ...github.repo, number, ...cursors }),
    );
    const pull = repository.pullRequest;
    if (!pull) throw new GitHubError('missing', `There is no pull request ${number}. Check pr-number.`);
    comments.push(...present(pull.comments.nodes).map((node) => commentOf(node, viewer.login)));
    threads.push(...present(pull.reviewThreads.nodes).flatMap((node) => threadOf(node, viewer.login)));
    if (!pull.comments.pageInfo.hasNextPage && !pull.reviewThreads.pageInfo.hasNextPage) {
      return {
        number,
        title: pull.title,
        description: pull.body,
        author: loginOf(pull.author),
        viewer: viewer.login,
        open: pull.state === 'OPEN',
        draft: pull.isDraft,
        locked: pull.locked,
        labels: present(pull.labels?.nodes ?? []).map(({ name }) => name),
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

function commentOf(node: CommentNode, viewer: string): Comment {
  const isBot = node.author?.__typename === 'Bot';
  const author = loginOf(node.author);
  const own = node.viewerDidAuthor || author === viewer;
  return {
    id: Number(node.fullDatabaseId),
    body: node.body,
    url: node.url,
    author,
    isBot,
    own,
    trusted: own || author === JOB_IDENTITY,
    createdAt: node.createdAt,
    updatedAt: node.updatedAt,
    edited: Boolean(node.lastEditedAt),
  };
}

/** GraphQL drops "[bot]" from an author's login, but not from the viewer's. */
export function loginOf(author: Author | null): string {
  return author?.__typename === 'Bot' ? `${author.login}[bot]` : (author?.login ?? '');
}

function threadOf(node: ThreadNode, viewer: string): Thread[] {
  const [first, ...replies] = present(node.comments.nodes).map((comment) => commentOf(comment, viewer));
  if (!first) return [];
  const { id, path, isResolved: resolved, viewerCanResolve, viewerCanUnresolve } = node;
  const mayToggle = resolved ? viewerCanUnresolve : viewerCanResolve;
  return [{ id, path, first, replies, resolved, resolvedBy: node.resolvedBy?.login, mayToggle }];
}

export const present = <Node>(nodes: (Node | null)[]): Node[] => nodes.filter((node) => node !== null);
