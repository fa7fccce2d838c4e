import { type GitHub, tolerate, WRITE_PULLS } from './client.js';
import type { Thread } from './pull.js';

export const MAX_BODY_CHARS = 65_000;

/** `landed` looks for the comment after a failure, since GitHub may have stored it after all. */
type Landed = () => Promise<object | undefined>;

export async function addComment(
  github: GitHub,
  number: number,
  body: string,
  purpose: string,
  landed: Landed,
): Promise<void> {
  await github.call<object>({ purpose, needs: WRITE_PULLS, landed }, () =>
    github.octokit.rest.issues.createComment({ ...github.repo, issue_number: number, body }),
  );
}

export async function editComment(github: GitHub, id: number, body: string, purpose: string): Promise<object> {
  return github.call({ purpose, needs: WRITE_PULLS }, () =>
    github.octokit.rest.issues.updateComment({ ...github.repo, comment_id: id, body }),
  );
}

export async function deleteComment(github: GitHub, id: number): Promise<void> {
  await github
    .call({ purpose: 'delete a repeated comment', needs: WRITE_PULLS }, () =>
      github.octokit.rest.issues.deleteComment({ ...github.repo, comment_id: id }),
    )
    .catch(tolerate('missing', 'denied'));
}

export async function editThread(github: GitHub, { first }: Thread, body: string): Promise<void> {
  await github
    .call({ purpose: 'update a comment', needs: WRITE_PULLS }, () =>
      github.octokit.rest.pulls.updateReviewComment({ ...github.repo, comment_id: first.id, body }),
    )
    .catch(first.own ? tolerate('missing') : tolerate('missing', 'denied'));
}

export async function deleteThread(github: GitHub, { first }: Thread): Promise<void> {
  await github
    .call({ purpose: 'delete a repeated comment', needs: WRITE_PULLS }, () =>
      github.octokit.rest.pulls.deleteReviewComment({ ...github.repo, comment_id: first.id }),
    )
    .catch(tolerate('missing', 'denied'));
}

export async function replyInThread(
  github: GitHub,
  number: number,
  { first }: Thread,
  body: string,
  landed: Landed,
): Promise<void> {
  await github.call<object>({ purpose: 'reply in a thread', needs: WRITE_PULLS, landed }, () =>
    github.octokit.rest.pulls.createReplyForReviewComment({
      ...github.repo,
      pull_number: number,
      comment_id: first.id,
      body,
    }),
  );
}

/** Most tokens may not resolve or unresolve a thread, which is no error. */
export async function setResolved(github: GitHub, thread: Thread, resolved: boolean): Promise<void> {
  if (thread.resolved === resolved || !thread.mayToggle) return;
  const verb = resolved ? 'resolve' : 'unresolve';
  const mutation = `mutation ($threadId: ID!) { ${verb}ReviewThread(input: { threadId: $threadId }) { thread { id } } }`;
  await github
    .call({ purpose: `${verb} a thread`, needs: 'contents: write' }, () =>
      github.graphql(mutation, { threadId: thread.id }),
    )
    .catch(tolerate('denied', 'missing'));
}
