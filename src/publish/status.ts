import type { CommitStatus } from '../github/statuses.js';
import { count } from '../support/text.js';

/** How far the review of a commit has come. */
export type Progress =
  'reviewed' | 'merge group' | 'failed' | 'under review' | 'left out' | 'paused' | 'draft' | 'waiting';

export interface Standing {
  progress: Progress;
  open: number;
  blocking: number;
  /** Blocking findings that were dismissed or withdrawn. */
  cleared: number;
}

const STATUSES: Record<Exclude<Progress, 'reviewed'>, CommitStatus> = {
  'merge group': { state: 'success', description: 'Each pull request in this group was checked on its own.' },
  failed: {
    state: 'error',
    description: 'The review did not finish. Open the details to see why, then comment /proofmark review.',
  },
  'under review': { state: 'pending', description: 'The review is under way.' },
  'left out': {
    state: 'success',
    description: 'Not reviewed: the skip settings leave it out. Comment /proofmark review for a review.',
  },
  paused: { state: 'pending', description: 'Reviews are paused. Comment /proofmark resume.' },
  draft: { state: 'pending', description: 'This is a draft. Mark it ready, or comment /proofmark review.' },
  waiting: {
    state: 'pending',
    description: 'This commit is not reviewed yet. Someone with write access can comment /proofmark review.',
  },
};

/** The status that a commit should have. An open blocker decides before anything else. */
export function statusOf({ progress, open, blocking, cleared }: Standing): CommitStatus {
  if (blocking > 0) {
    const next =
      progress === 'under review'
        ? 'This commit is under review.'
        : 'Push a fix, or comment /proofmark dismiss ID REASON.';
    return {
      state: 'failure',
      description: `${count(blocking, 'blocking finding is', 'blocking findings are')} open. ${next}`,
    };
  }
  if (progress !== 'reviewed') return STATUSES[progress];
  const facts = [
    'Reviewed.',
    open > 0 ? `${count(open, 'open finding does', 'open findings do')} not block.` : 'No finding is open.',
    ...(cleared > 0 ? [`${count(cleared, 'blocker was', 'blockers were')} cleared without a fix.`] : []),
  ];
  return { state: 'success', description: facts.join(' ') };
}
