// The page's items as REST answers and webhook payloads show them.
import { isBot } from './github-page.js';

/** Each reaction's name in REST and in GraphQL. */
export const REACTIONS = {
  '+1': 'THUMBS_UP',
  '-1': 'THUMBS_DOWN',
  laugh: 'LAUGH',
  confused: 'CONFUSED',
  heart: 'HEART',
  hooray: 'HOORAY',
  rocket: 'ROCKET',
  eyes: 'EYES',
};

export const userJson = (login) => ({ login, type: isBot(login) ? 'Bot' : 'User' });
export const labelsJson = (names) => names.map((name) => ({ name }));

export function commentJson(github, comment) {
  const reactions = github.reactionsTo(comment);
  const counts = Object.keys(REACTIONS).map((name) => [
    name,
    reactions.filter(({ content }) => content === name).length,
  ]);
  const thread = github.threadOf(comment);
  return {
    id: comment.id,
    body: comment.body,
    user: userJson(comment.author),
    html_url: comment.url,
    created_at: comment.createdAt,
    updated_at: comment.updatedAt,
    reactions: { total_count: reactions.length, ...Object.fromEntries(counts) },
    ...(thread && { path: thread.path, line: thread.line, side: thread.side, commit_id: thread.commit }),
    ...(thread && thread !== comment && { in_reply_to_id: thread.id }),
  };
}

export function issueJson({ pull, labels }) {
  return {
    number: pull.number,
    title: pull.title,
    body: pull.body,
    user: userJson(pull.author),
    state: pull.state === 'OPEN' ? 'open' : 'closed',
    draft: pull.draft,
    locked: pull.locked,
    labels: labelsJson(labels),
  };
}

export function pullJson(github, baseSha) {
  const { baseBranch, head, fork } = github.pull;
  const repo = { full_name: 'acme/shop' };
  return {
    ...issueJson(github),
    base: { ref: baseBranch, sha: baseSha, repo },
    head: { sha: head, ref: 'topic', repo: fork ? { full_name: 'other/shop' } : repo },
  };
}
