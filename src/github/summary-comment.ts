import { type GitHub, tolerate, WRITE_PULLS } from './client.js';
import { type OwnComment, type Pull, readPull } from './pull.js';

export const MAX_BODY_CHARS = 65_000;

/** A step's name as it stands in a marker, where it can hold neither a space nor the end of an HTML comment. */
export const markerName = (name: string): string => encodeURIComponent(name.toLowerCase()).replaceAll('--', '-%2D');

export const summaryMarker = (name: string): string => `<!-- proofmark:summary ${markerName(name)} -->`;

/** The marker must come first: another workflow with the same identity may echo a stranger's text. */
export function findSummary({ comments }: Pull, name: string): OwnComment | undefined {
  return comments.find(({ body }) => body.startsWith(summaryMarker(name)));
}

export async function writeSummary(github: GitHub, pull: Pull, name: string, body: string): Promise<void> {
  const { issues } = github.octokit.rest;
  const call = { purpose: 'write the summary comment', needs: WRITE_PULLS };
  const update = async (comment: OwnComment | undefined): Promise<object | undefined> => {
    if (!comment || comment.body === body) return comment;
    const edit = github.call(call, () => issues.updateComment({ ...github.repo, comment_id: comment.id, body }));
    return edit.catch(tolerate('missing'));
  };
  if (await update(findSummary(pull, name))) return;
  const landed = async (): Promise<object | undefined> =>
    update(findSummary(await readPull(github, pull.number), name));
  await github.call<object>({ ...call, landed }, () =>
    issues.createComment({ ...github.repo, issue_number: pull.number, body }),
  );
}
