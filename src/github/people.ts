import { messageOf } from '../support/errors.js';
import { type GitHub, tolerate, WRITE_PULLS } from './client.js';

export type Reaction = 'eyes' | '+1' | 'confused';

export type WriterCheck = (login: string) => Promise<boolean>;

/** Asks the API, once for each person. A payload's author_association can be wrong for private members. */
export function writerCheck(github: GitHub): WriterCheck {
  const answers = new Map<string, boolean>();
  return async (username) => {
    if (username && !answers.has(username) && !username.endsWith('[bot]')) {
      const response = await github
        .call({ purpose: `look up the access of ${username}`, needs: 'contents: read' }, () =>
          github.octokit.rest.repos.getCollaboratorPermissionLevel({ ...github.repo, username }),
        )
        .catch(tolerate('missing', 'denied'));
      answers.set(username, ['admin', 'maintain', 'write'].includes(response?.data.permission ?? ''));
    }
    return answers.get(username) ?? false;
  };
}

/** A reaction is a courtesy, so a failure is only a warning. */
export async function react(
  github: GitHub,
  comment: { id: number; inThread: boolean },
  content: Reaction,
): Promise<void> {
  const { reactions } = github.octokit.rest;
  const create = comment.inThread ? reactions.createForPullRequestReviewComment : reactions.createForIssueComment;
  await github
    .call({ purpose: 'react to the command', needs: WRITE_PULLS }, () =>
      create({ ...github.repo, comment_id: comment.id, content }),
    )
    .catch((error: unknown) => {
      github.log.warn(messageOf(error));
    });
}
