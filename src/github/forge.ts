import { failedAs, ForgeError, tolerate } from '../forge/error.js';
import type { CommitStatus, Forge, NewThread, Reaction } from '../forge/forge.js';
import type { History, PastPull } from '../forge/history.js';
import type { Comment, Pull, Thread } from '../forge/pull.js';
import { messageOf } from '../support/errors.js';
import { clip, count } from '../support/text.js';
import { type GitHub, WRITE_PULLS } from './client.js';
import { pullsAt } from './open-pulls.js';
import { pastPulls } from './past-pulls.js';
import { readPull } from './pull.js';

// With these, no choice of comments would be accepted.
const WHOLE_REVIEW_REFUSED = /commit ?oid|pending review/i;
const MAX_DESCRIPTION_CHARS = 140;

interface Access {
  writes: boolean;
  maintains: boolean;
}

export class GitHubForge implements Forge, History {
  private readonly people = new Map<string, Access>();

  constructor(
    private readonly github: GitHub,
    /** The client for new threads. It may give up earlier, so that a slow post leaves time to save the summary. */
    private readonly posting = github,
    /** The permission that comments need. */
    private readonly toComment = WRITE_PULLS,
  ) {}

  readPull(number: number): Promise<Pull> {
    return readPull(this.github, number);
  }

  pullsAt(sha: string): Promise<number[]> {
    return pullsAt(this.github, sha);
  }

  pastPulls(since: Date | undefined): AsyncIterable<PastPull> {
    return pastPulls(this.github, since);
  }

  async canWrite(login: string): Promise<boolean> {
    return (await this.accessOf(login))?.writes ?? false;
  }

  async canMaintain(login: string): Promise<boolean> {
    return (await this.accessOf(login))?.maintains ?? false;
  }

  addComment(number: number, body: string, thread?: Thread): Promise<void> {
    const { repo, octokit } = this.github;
    if (!thread)
      return this.write('add a comment', () =>
        octokit.rest.issues.createComment({ ...repo, issue_number: number, body }),
      );
    return this.write('reply in a thread', () =>
      octokit.rest.pulls.createReplyForReviewComment({
        ...repo,
        pull_number: number,
        comment_id: thread.first.id,
        body,
      }),
    );
  }

  editComment({ id, inThread }: Comment, body: string): Promise<void> {
    const { issues, pulls } = this.github.octokit.rest;
    const edit = inThread ? pulls.updateReviewComment : issues.updateComment;
    return this.write('update a comment', () => edit({ ...this.github.repo, comment_id: id, body }));
  }

  deleteComment({ id, inThread }: Comment): Promise<void> {
    const { issues, pulls } = this.github.octokit.rest;
    const remove = inThread ? pulls.deleteReviewComment : issues.deleteComment;
    return this.write('delete a repeated comment', () => remove({ ...this.github.repo, comment_id: id }));
  }

  react({ id, inThread }: Pick<Comment, 'id' | 'inThread'>, content: Reaction): Promise<void> {
    const { reactions } = this.github.octokit.rest;
    const create = inThread ? reactions.createForPullRequestReviewComment : reactions.createForIssueComment;
    return this.write('react to the command', () => create({ ...this.github.repo, comment_id: id, content }));
  }

  async startThreads(number: number, head: string, threads: NewThread[]): Promise<void> {
    const { posting } = this;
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

  setResolved({ id: threadId }: Thread, resolved: boolean): Promise<void> {
    const verb = resolved ? 'resolve' : 'unresolve';
    const mutation = `mutation ($threadId: ID!) { ${verb}ReviewThread(input: { threadId: $threadId }) { thread { id } } }`;
    return this.write(`${verb} a thread`, () => this.github.graphql(mutation, { threadId }), 'contents: write');
  }

  async committedAt(sha: string): Promise<number> {
    const { github } = this;
    const { data } = await github.call({ purpose: 'read the newest commit', needs: 'contents: read' }, () =>
      github.octokit.rest.git.getCommit({ ...github.repo, commit_sha: sha }),
    );
    return Date.parse(data.committer.date);
  }

  async readStatus(ref: string, name: string): Promise<CommitStatus | undefined> {
    const { github } = this;
    const { data } = await github.call({ purpose: `read the commit status ${name}`, needs: 'statuses: write' }, () =>
      github.octokit.rest.repos.getCombinedStatusForRef({ ...github.repo, ref, per_page: 100 }),
    );
    const status = data.statuses.find(({ context }) => context.toLowerCase() === name.toLowerCase());
    if (!status) return undefined;
    const state = status.state as CommitStatus['state'];
    return { state, description: status.description ?? '', url: status.target_url ?? '' };
  }

  setStatus(sha: string, context: string, { state, description, url }: CommitStatus): Promise<void> {
    const { repo, octokit } = this.github;
    const status = {
      ...repo,
      sha,
      state,
      context,
      target_url: url,
      description: clip(description, MAX_DESCRIPTION_CHARS),
    };
    const send = (): Promise<unknown> => octokit.rest.repos.createCommitStatus(status);
    return this.write(`post the commit status ${context}`, send, 'statuses: write');
  }

  /** Asks the API, once for each person. A payload's author_association can be wrong for private members. */
  private async accessOf(username: string): Promise<Access | undefined> {
    const { github, people } = this;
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

  private async write(purpose: string, send: () => Promise<unknown>, needs = this.toComment): Promise<void> {
    await this.github.call({ purpose, needs, once: true }, send);
  }
}
