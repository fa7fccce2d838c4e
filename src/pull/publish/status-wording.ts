import type { CommitStatus } from '../../forge/pulls.js';
import type { Evidence, Progress, Verdict } from '../../ledger/verdict.js';
import { blockersText, COMMAND_WAITS } from '../../output/report.js';
import { count } from '../../support/text.js';

type Words = Omit<CommitStatus, 'url'>;

const UNDER_WAY = 'The review is under way.';
const UNFINISHED = 'The review did not finish.';

// GitHub refuses a description with an emoji.
const DESCRIPTIONS: Record<Progress, string> = {
  reviewed: 'Reviewed.',
  'nothing in scope': 'Nothing to review: no changed file is in scope.',
  'left out': 'Not reviewed: the skip settings leave it out. Comment /proofmark review for a review.',
  'under review': UNDER_WAY,
  unfinished: `${UNFINISHED} See the details, then comment /proofmark review. In an outage, a maintainer can use /proofmark override.`,
  paused: 'Reviews are paused. Comment /proofmark resume.',
  draft: 'This is a draft. Mark it ready, or comment /proofmark review.',
  'command waits': COMMAND_WAITS,
  waiting: 'This commit is not reviewed yet. Someone with write access can comment /proofmark review.',
};

/** A verdict as a commit status. */
export function statusOf(verdict: Verdict, authorMayDismiss: boolean): Words {
  const { gate, progress, open, blocking, cleared, override, needsReader } = verdict;
  if (gate === 'failure') {
    const wayOut = `Push a fix, or ${authorMayDismiss ? '' : 'have someone other than the author '}comment /proofmark dismiss ID REASON.`;
    return {
      state: gate,
      description: `${blockersText(blocking)}. ${progress === 'under review' ? UNDER_WAY : wayOut}`,
    };
  }
  if (override)
    return { state: gate, description: `Not reviewed: ${override.by} let this commit pass with /proofmark override.` };
  const facts = [
    open > 0 ? `${count(open, 'open finding does', 'open findings do')} not block.` : 'No finding is open.',
    ...(cleared > 0 ? [`${count(cleared, 'blocker was', 'blockers were')} cleared without a fix.`] : []),
  ];
  const toRead = needsReader && gate === 'success' ? ['A person must read the never-send files.'] : [];
  const sentences = [DESCRIPTIONS[progress], ...toRead, ...(progress === 'reviewed' ? facts : [])];
  return { state: gate, description: sentences.join(' ') };
}

/** The status of a commit that is the head of several pull requests, of which this one holds it back. */
export function sharedStatus(number: number, { gate, blocking }: Verdict): Words {
  const why =
    gate === 'failure'
      ? blockersText(blocking)
      : gate === 'error'
        ? 'the review did not finish'
        : 'it is not reviewed yet';
  return {
    state: gate,
    description: `Several pull requests have this commit. In pull request ${number}, ${why}.`,
  };
}

export const NEW_BASE: Words = {
  state: 'pending',
  description: 'The base branch has changed, so this commit needs a new review.',
};

/** A review that is under way, or that ended before it could record anything, has left a trace only in the status. */
export function attemptShownBy(status: CommitStatus | undefined): Evidence['attempt'] {
  if (status?.description.endsWith(UNDER_WAY)) return 'under review';
  return status?.description.startsWith(UNFINISHED) ? 'unfinished' : undefined;
}

export const UNREAD: Words = { state: 'error', description: DESCRIPTIONS.unfinished };
