import { failedAs, ForgeError, tolerate } from '../forge/error.js';
import type { Comment, Commenter, CommitStatus, NewThread, Pulls, Reaction, Thread } from '../forge/pulls.js';
import { messageOf } from '../support/errors.js';
import { clip, count } from '../support/text.js';
import { type GitHub, READ_PULLS, WRITE_PULLS } from './client.js';
import { type Page, present, readPull } from './pull.js';

// With these, no choice of comments would be accepted.
const WHOLE_REVIEW_REFUSED = /commit ?oid|pending review/i;
const MAX_DESCRIPTION_CHARS = 140;

interface Access {
  writes: boolean;
  maintains: boolean;
}

/** `posting` is the client for new threads. It may give up earlier, so that a slow post leaves time to save the summary. */
export function githubPulls(github: GitHub, posting: GitHub): Pulls {
  const people = new Map<string, Access>();
  return {
    ...githubCommenter(github, WRITE_PULLS),
    readPull: (number) => readPull(github, number),
    pullsAt: (sha) => pullsAt(github, sha),
    pullsFrom: (owner, branch) => pullsFrom(github, owner, branch),
    canWrite: async (login) => (await accessOf(github, people, login))?.writes ?? false,
    canMaintain: async (login) => (await accessOf(github, people, login))?.maintains ?? false,
    react: (comment, reaction) => react(github, comment, reaction),
    startThreads: (number, head, threads) => startThreads(posting, number, head, threads),
    setResolved: (thread, resolved) => setResolved(github, thread, resolved),
    commitsOf: (number) => commitsOf(github, number),
    readStatuses: (sha, name) => readStatuses(github, sha, name),
    setStatus: (sha, name, status) => setStatus(github, sha, name, status),
  };
}

/** Comments on issues and on pull requests differ only in the permission that they need. */
export function githubCommenter(github: GitHub, needs: string): Commenter {
  const { repo } = github;
  const { issues, pulls } = github.octokit.rest;
  return {
    addComment(number, body, thread) {
      if (!thread)
        return write(
          github,
          'add a comment',
          () => issues.createComment({ ...repo, issue_number: number, body }),
          needs,
        );
      const reply = { ...repo, pull_number: number, comment_id: thread.first.id, body };
      return write(github, 'reply in a thread', () => pulls.createReplyForReviewComment(reply), needs);
    },
    editComment({ id, inThread }, body) {
      const edit = inThread ? pulls.updateReviewComment : issues.updateComment;
      return write(github, 'update a comment', () => edit({ ...repo, comment_id: id, body }), needs);
    },
    deleteComment({ id, inThread }) {
      const remove = inThread ? pulls.deleteReviewComment : issues.deleteComment;
      return write(github, 'delete a repeated comment', () => remove({ ...repo, comment_id: id }), needs);
    },
  };
}

async function write(
  github: GitHub,
  purpose: string,
  send: () => Promise<unknown>,
  needs = WRITE_PULLS,
): Promise<void> {
  await github.call({ purpose, needs, once: true }, send);
}

function react(github: GitHub, { id, inThread }: Pick<Comment, 'id' | 'inThread'>, content: Reaction): Promise<void> {
  const { reactions } = github.octokit.rest;
  const create = inThread ? reactions.createForPullRequestReviewComment : reactions.createForIssueComment;
  return write(github, 'react to the command', () => create({ ...github.repo, comment_id: id, content }));
}

async function startThreads(posting: GitHub, number: number, head: string, threads: NewThread[]): Promise<void> {
  const comments = threads.map(({ path, side: shown, lines: { first, last }, body }) => {
    const side = shown === 'new' ? 'RIGHT' : 'LEFT';
    return { path, body, line: last, side, ...(first < last && { start_line: first, start_side: side }) };
  });
  const body = `<!-- proofmark:review -->\nProofmark has ${count(threads.length, 'new comment')}. Its summary comment lists everything that is open.`;
  const review = { ...posting.repo, pull_number: number, commit_id: head, event: 'COMMENT' as const, body, comments };
  await posting
    .call({ purpose: 'post the review', needs: WRITE_PULLS, once: true }, () =>
      posting.octokit.rest.pulls.createReview(review),
    )
    .catch((error: unknown) => {
      const noneWouldDo = failedAs(error, 'refused') && WHOLE_REVIEW_REFUSED.test(messageOf(error));
      throw noneWouldDo ? new ForgeError('denied', messageOf(error)) : error;
    });
}

function setResolved(github: GitHub, { id: threadId }: Thread, resolved: boolean): Promise<void> {
  const verb = resolved ? 'resolve' : 'unresolve';
  const mutation = `mutation ($threadId: ID!) { ${verb}ReviewThread(input: { threadId: $threadId }) { thread { id } } }`;
  return write(github, `${verb} a thread`, () => github.graphql(mutation, { threadId }), 'contents: write');
}

async function commitsOf(github: GitHub, number: number): ReturnType<Pulls['commitsOf']> {
  const { octokit, repo } = github;
  const commits = await github.call({ purpose: `list the commits of pull request ${number}`, needs: READ_PULLS }, () =>
    octokit.paginate(octokit.rest.pulls.listCommits, { ...repo, pull_number: number, per_page: 100 }),
  );
  return commits.map(({ sha, commit }) => ({ sha, author: commit.author?.email ?? '' }));
}

async function readStatuses(github: GitHub, ref: string, name: string): ReturnType<Pulls['readStatuses']> {
  const { octokit, repo } = github;
  const statuses = await github.call({ purpose: `read the commit status ${name}`, needs: 'statuses: write' }, () =>
    octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, { ...repo, ref, per_page: 100 }),
  );
  return statuses
    .filter(({ context }) => context.toLowerCase() === name.toLowerCase())
    .map(({ state, description, target_url, created_at }) => ({
      state: state as CommitStatus['state'],
      description: description ?? '',
      url: target_url ?? '',
      createdAt: Date.parse(created_at),
    }));
}

function setStatus(
  github: GitHub,
  sha: string,
  context: string,
  { state, description, url }: CommitStatus,
): Promise<void> {
  const { repo, octokit } = github;
  const status = {
    ...repo,
    sha,
    state,
    context,
    target_url: url,
    description: clip(description, MAX_DESCRIPTION_CHARS),
  };
  const send = (): Promise<unknown> => octokit.rest.repos.createCommitStatus(status);
  return write(github, `post the commit status ${context}`, send, 'statuses: write');
}

/** Asks the API, once for each person. A payload's author_association can be wrong for private members. */
async function accessOf(github: GitHub, people: Map<string, Access>, username: string): Promise<Access | undefined> {
  if (username && !people.has(username) && !username.endsWith('[bot]')) {
    const response = await github
      .call({ purpose: `look up the access of ${username}`, needs: 'contents: read' }, () =>
        github.octokit.rest.repos.getCollaboratorPermissionLevel({ ...github.repo, username }),
      )
      .catch(tolerate('missing'));
    // `permission` gives maintain as write. A custom role has a name of its own, and shows its base in `permissions`.
    const { permission = '', role_name: role, user } = response?.data ?? {};
    people.set(username, {
      writes: ['admin', 'maintain', 'write'].includes(permission),
      maintains: permission === 'admin' || role === 'maintain' || user?.permissions?.maintain === true,
    });
  }
  return people.get(username);
}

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
async function pullsAt(github: GitHub, sha: string): Promise<number[]> {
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

async function pullsFrom(github: GitHub, owner: string, branch: string): Promise<number[]> {
  const { data } = await github.call({ purpose: `look for a pull request of ${branch}`, needs: READ_PULLS }, () =>
    github.octokit.rest.pulls.list({ ...github.repo, state: 'open', head: `${owner}:${branch}` }),
  );
  return data.filter(({ head }) => head.ref === branch).map(({ number }) => number);
}
