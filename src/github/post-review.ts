import { randomUUID } from 'node:crypto';
import type { LineRange, ReportedFinding } from '../generated/report.js';
import { count } from '../support/text.js';
import { type GitHub, GitHubError, READ_PULLS, WRITE_PULLS } from './client.js';

export interface Draft {
  finding: ReportedFinding;
  anchor: LineRange;
  body: string;
}

// With these, no choice of comments would be accepted.
const WHOLE_REVIEW_REFUSED = /commit ?oid|pending review/i;
const MAX_REFUSALS = 7;

/**
 * Posts the comments as one review, and gives those that were taken. GitHub refuses a whole review
 * for one bad comment without saying which, so halves are tried until one is accepted.
 */
export async function postReview(
  github: GitHub,
  target: { number: number; head: string },
  drafts: Draft[],
): Promise<Draft[]> {
  const parts = [drafts];
  for (const [tries, part] of parts.entries()) {
    if (tries === MAX_REFUSALS) break;
    try {
      await send(github, target, part);
      return part;
    } catch (error) {
      if (!(error instanceof GitHubError) || error.kind !== 'refused' || WHOLE_REVIEW_REFUSED.test(error.message))
        throw error;
      if (tries === 0) github.log.warn(`${error.message} The findings that cannot be placed go in the summary.`);
      const half = Math.ceil(part.length / 2);
      if (part.length > 1) parts.push(part.slice(0, half), part.slice(half));
    }
  }
  return [];
}

async function send(
  github: GitHub,
  { number, head }: { number: number; head: string },
  drafts: Draft[],
): Promise<void> {
  const { octokit } = github;
  const pull = { ...github.repo, pull_number: number };
  // A 502 can come although the review was stored. This marker tells the two cases apart.
  const marker = `<!-- proofmark:review ${randomUUID()} -->`;
  const landed = async (): Promise<object | undefined> => {
    const reviews = await github.call({ purpose: 'list the reviews', needs: READ_PULLS }, () =>
      octokit.paginate(octokit.rest.pulls.listReviews, { ...pull, per_page: 100 }),
    );
    return reviews.find(({ body }) => body.startsWith(marker));
  };
  const comments = drafts.map(({ finding, anchor, body }) => {
    const side = finding.side === 'new' ? 'RIGHT' : 'LEFT';
    const start = anchor.first < anchor.last ? { start_line: anchor.first, start_side: side } : {};
    return { path: finding.file, body, line: anchor.last, side, ...start };
  });
  const body = `${marker}\nProofmark has ${count(drafts.length, 'new comment')}. Its summary comment lists everything that is open.`;
  await github.call<object>({ purpose: 'post the review', needs: WRITE_PULLS, landed }, () =>
    octokit.rest.pulls.createReview({ ...pull, commit_id: head, event: 'COMMENT', body, comments }),
  );
}
