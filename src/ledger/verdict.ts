import { type Finding, isWithdrawn, mayReturn } from './finding.js';
import { NEVER_SEND, type Override, type Review } from './ledger.js';
import { atLeast, type Threshold } from './severity.js';

/** How far the review of a commit has come. */
export type Progress =
  | 'reviewed'
  | 'nothing in scope'
  | 'left out'
  | 'under review'
  | 'unfinished'
  | 'paused'
  | 'draft'
  | 'command waits'
  | 'waiting';

/** All that bears on whether a commit passes. */
export interface Evidence {
  head: string;
  findings: Finding[];
  /** The review of this commit, if it has had one. */
  review: Review | undefined;
  failOn: Threshold;
  /** Why no model reviews it unless someone asks. */
  hold?: 'left out' | 'paused' | 'draft' | undefined;
  /** What is known of a review that has left no record. */
  attempt?: 'under review' | 'unfinished' | undefined;
  /** A command that could turn it red has not been carried out. */
  commandWaits?: boolean;
  override?: Override | undefined;
}

/** How a commit stands. The commit status, the summary's heading, the outputs and the exit code are views of this. */
export interface Verdict {
  gate: 'success' | 'failure' | 'error' | 'pending';
  progress: Progress;
  open: number;
  blocking: number;
  /** Findings that would block, and were dismissed or withdrawn. */
  cleared: number;
  /** It changes a never-send file. */
  needsReader: boolean;
  /** The override that stands in for its review. Once it has one, there is none. */
  override: Override | undefined;
}

const GATES: Record<Progress, Verdict['gate']> = {
  reviewed: 'success',
  'nothing in scope': 'success',
  'left out': 'success',
  'under review': 'pending',
  unfinished: 'error',
  paused: 'pending',
  draft: 'pending',
  'command waits': 'pending',
  waiting: 'pending',
};

export const lacksReview = (progress: Progress): boolean => GATES[progress] !== 'success';

export function verdictOf(evidence: Evidence): Verdict {
  const { findings, failOn } = evidence;
  const progress = progressOf(evidence);
  const blocking = findings.filter((finding) => blocks(finding, failOn)).length;
  const override = lacksReview(progress) ? evidence.override : undefined;
  return {
    gate: blocking > 0 ? 'failure' : override ? 'success' : GATES[progress],
    override,
    needsReader: evidence.review?.files.some(({ reason }) => reason === NEVER_SEND) ?? false,
    progress,
    open: findings.filter(({ state }) => state === 'open').length,
    blocking,
    cleared: findings.filter((finding) => isClearedBlocker(finding, failOn)).length,
  };
}

function progressOf({ head, findings, review, failOn, hold, attempt, commandWaits }: Evidence): Progress {
  const unchecked = (finding: Finding): boolean =>
    mayReturn(finding) && finding.checkedAtCommit !== head && atLeast(finding.severity, failOn);
  if (!commandWaits && !findings.some(unchecked)) {
    if (review?.whole) return review.fileCounts && filesInScope(review) === 0 ? 'nothing in scope' : 'reviewed';
    if (hold === 'left out') return hold;
  }
  if (attempt) return attempt;
  if (review && !review.whole) return 'unfinished';
  if (commandWaits) return 'command waits';
  return hold === 'paused' || hold === 'draft' ? hold : 'waiting';
}

export const blocks = ({ state, severity }: Finding, failOn: Threshold): boolean =>
  state === 'open' && atLeast(severity, failOn);

export const isClearedBlocker = (finding: Finding, failOn: Threshold): boolean =>
  (finding.state === 'dismissed' || isWithdrawn(finding)) && atLeast(finding.severity, failOn);

export const filesInScope = ({ fileCounts: counts }: Review): number =>
  counts ? counts.reviewed + counts.unchanged + counts.unreviewed : 0;
