import { ForgeError } from '../forge/error.js';
import { isTrusted } from '../forge/forge.js';
import type { Comment, Pull, Thread } from '../forge/pulls.js';
import { type GitHub, READ_PULLS } from './client.js';

export interface Page<Node> {
  nodes: (Node | null)[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface Author {
  __typename: string;
  login: string;
}

export interface CommentNode {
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
  comments: Page<CommentNode>;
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
      headRefName: string;
      baseRefName: string;
      comments: Page<CommentNode>;
      reviewThreads: Page<ThreadNode>;
    } | null;
  };
}

export const AUTHOR = 'author { __typename login }';
export const COMMENT = `fullDatabaseId body url viewerDidAuthor createdAt updatedAt lastEditedAt ${AUTHOR}`;
const QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $comments: String, $threads: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      title body ${AUTHOR} state isDraft locked isCrossRepository headRefOid headRefName baseRefName
      labels(first: 100) { nodes { name } }
      comments(first: 100, after: $comments) { nodes { ${COMMENT} } pageInfo { hasNextPage endCursor } }
      reviewThreads(first: 100, after: $threads) {
        nodes {
          id path isResolved resolvedBy { login } viewerCanResolve viewerCanUnresolve
          comments(first: 100) { nodes { ${COMMENT} } pageInfo { hasNextPage endCursor } }
        }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;

const REPLIES_QUERY = `query ($id: ID!, $after: String) {
  node(id: $id) {
    ... on PullRequestReviewThread {
      comments(first: 100, after: $after) { nodes { ${COMMENT} } pageInfo { hasNextPage endCursor } }
    }
  }
}`;

/** One request, unless the PR has over 100 comments or threads, or a thread has that many. */
export async function readPull(github: GitHub, number: number): Promise<Pull> {
  const comments: Comment[] = [];
  const threads: Thread[] = [];
  const cursors: Record<'comments' | 'threads', string | null> = { comments: null, threads: null };
  for (;;) {
    const { viewer, repository } = await github.call(
      { purpose: `read pull request ${number}`, needs: READ_PULLS },
      () => github.graphql<PullData>(QUERY, { ...github.repo, number, ...cursors }),
    );
    const [pull, reader] = [repository.pullRequest, { github, viewer: viewer.login }];
    if (!pull)
      throw new ForgeError(
        'missing',
        `There is no pull request ${number}. Check ${github.connection.words.pullNumber}.`,
      );
    comments.push(...present(pull.comments.nodes).map((node) => commentOf(node, reader, false)));
    for (const node of present(pull.reviewThreads.nodes))
      threads.push(...threadOf(node, await commentsOf(github, node), reader));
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
        headBranch: pull.headRefName,
        baseBranch: pull.baseRefName,
        comments,
        threads,
        readAt: github.answeredAt,
      };
    }
    cursors.comments = pull.comments.pageInfo.endCursor ?? cursors.comments;
    cursors.threads = pull.reviewThreads.pageInfo.endCursor ?? cursors.threads;
  }
}

async function commentsOf(github: GitHub, { id, comments }: ThreadNode): Promise<CommentNode[]> {
  const all = present(comments.nodes);
  for (let { pageInfo } = comments; pageInfo.hasNextPage;) {
    const variables = { id, after: pageInfo.endCursor };
    const { node } = await github.call({ purpose: 'read a long thread', needs: READ_PULLS }, () =>
      github.graphql<{ node: Pick<ThreadNode, 'comments'> }>(REPLIES_QUERY, variables),
    );
    all.push(...present(node.comments.nodes));
    ({ pageInfo } = node.comments);
  }
  return all;
}

/** Who reads a comment, which decides whether it is trusted. */
interface Reader {
  github: GitHub;
  viewer: string;
}

export function commentOf(node: CommentNode, { github, viewer }: Reader, inThread: boolean): Comment {
  const isBot = node.author?.__typename === 'Bot';
  const author = loginOf(node.author);
  const own = node.viewerDidAuthor || author === viewer;
  return {
    id: Number(node.fullDatabaseId),
    inThread,
    body: node.body,
    url: node.url,
    author,
    isBot,
    own,
    trusted: isTrusted({ author, own }, github.connection.logins),
    createdAt: node.createdAt,
    updatedAt: node.updatedAt,
    edited: Boolean(node.lastEditedAt),
  };
}

/** GraphQL drops "[bot]" from an author's login, but not from the viewer's. */
export function loginOf(author: Author | null): string {
  return author?.__typename === 'Bot' ? `${author.login}[bot]` : (author?.login ?? '');
}

function threadOf(node: ThreadNode, comments: CommentNode[], reader: Reader): Thread[] {
  const [first, ...replies] = comments.map((comment) => commentOf(comment, reader, true));
  if (!first) return [];
  const { id, path, isResolved: resolved, viewerCanResolve, viewerCanUnresolve } = node;
  const mayToggle = resolved ? viewerCanUnresolve : viewerCanResolve;
  return [{ id, path, first, replies, resolved, resolvedBy: node.resolvedBy?.login, mayToggle }];
}

export const present = <Node>(nodes: (Node | null)[]): Node[] => nodes.filter((node) => node !== null);
