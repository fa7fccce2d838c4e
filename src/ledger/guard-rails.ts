import type { Finding } from './finding.js';
import { atLeast, type Threshold } from './severity.js';

/** What a team asks of those who clear a finding without a fix. */
export interface GuardRails {
  byAuthor: boolean;
  needReason: boolean;
  failOn: Threshold;
  /** The pull request's author. */
  author: string;
}

/** Which guard rail stops this person from clearing the finding, if any does. */
export function blockingRail(
  { severity }: Finding,
  { by, reason }: { by: string; reason: string },
  { byAuthor, needReason, failOn, author }: GuardRails,
): 'by-author' | 'need-reason' | undefined {
  if (!byAuthor && by.toLowerCase() === author.toLowerCase() && atLeast(severity, failOn)) return 'by-author';
  return needReason && reason === '' ? 'need-reason' : undefined;
}
