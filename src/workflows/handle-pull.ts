import type { Report } from '../generated/report.js';
import { openPull } from './pull/open.js';
import { keepingStatus } from './pull/status-check.js';
import type { PullRequest, Step } from './pull/step.js';
import { reviewPull } from './review-pull.js';

/** Reads a pull request, and starts the workflow that the event asks for. Throws a Skip when it asks for none. */
export async function handlePull(request: PullRequest, step: Step): Promise<Report> {
  const run = await openPull(request, step);
  if (!request.comment) return keepingStatus(run, true, () => reviewPull(run));
  // It needs the Markdown libraries, which a review loads later. See `loadDelivery`.
  const { handleComment } = await import('./handle-comment.js');
  return handleComment(run, request.comment);
}
