import type { Evidence, Progress, Verdict } from '../findings/verdict.js';
import type { CommitStatus } from '../forge/forge.js';
import { blockersText, COMMAND_WAITS } from '../report/report.js';
import { count } from '../support/text.js';

type Words = Omit<CommitStatus, 'url'>;

const UNDER_WAY = 'The review is under way.';

// GitHub refuses a description with an emoji.
const DESCRIPTIONS: Record<Progress, string> = {
  reviewed: 'Reviewed.',
  'nothing in scope': 'Nothing to review: no changed file is in scope.',
  'left out': 'Not reviewed: the skip settings leave it out. Comment /proofmark review for a review.',
  'under review': UNDER_WAY,
  unfinished: 'The review did not finish. Open the details to see why, then comment /proofmark review.',
  paused: 'Reviews are paused. Comment /proofmark resume.',
  draft: 'This is a draft. Mark it ready, or comment /proofmark review.',
  'command waits': COMMAND_WAITS,
  waiting: 'This commit is not reviewed yet. Someone with write access can comment /proofmark review.',
};

export const MERGE_GROUP: Words = {
  state: 'success',
  description: 'Each pull request in this group was checked on its own.',
};

/** A verdict as a commit status. */
export function statusOf({ gate, progress, open, blocking, cleared }: Verdict, authorMayDismiss: boolean): Words {
  if (gate === 'failure') {
    const wayOut = `Push a fix, or ${authorMayDismiss ? '' : 'have someone other than the author '}comment /proofmark dismiss ID REASON.`;
    return {
      state: gate,
      description: `${blockersText(blocking)}. ${progress === 'under review' ? UNDER_WAY : wayOut}`,
    };
  }
  const facts = [
    open > 0 ? `${count(open, 'open finding does', 'open findings do')} not block.` : 'No finding is open.',
    ...(cleared > 0 ? [`${count(cleared, 'blocker was', 'blockers were')} cleared without a fix.`] : []),
  ];
  return { state: gate, description: [DESCRIPTIONS[progress], ...(progress === 'reviewed' ? facts : [])].join(' ') };
}

/** The status of a commit that another open pull request holds back. */
export function sharedStatus(number: number, { gate, blocking }: Verdict): Words {
  const why = gate === 'failure' ? blockersText(blocking) : 'the review did not finish';
  return { state: gate, description: `Pull request ${number} has this commit too, and there ${why}.` };
}

/** A review that is under way, or that ended before it could record anything, has left a trace only in the status. */
export function attemptShownBy(status: CommitStatus | undefined): Evidence['attempt'] {
  if (status?.description.endsWith(UNDER_WAY)) return 'under review';
  return status?.description === DESCRIPTIONS.unfinished ? 'unfinished' : undefined;
}
