import { skipReason } from '../../config/skip.js';
import type { Report } from '../../generated/report.js';
import { blockingFindings } from '../../report/report.js';
import { count } from '../../support/text.js';
import type { PullRun } from './open.js';

/** Why no model reviews a pull request's pushes. */
export interface Hold {
  cause: 'left out' | 'paused';
  reason: string;
}

/** There is none until the settings are known, and none for a run in which a writer asks for a review. */
export function holdOn({ memory, settings, reviewWasAsked }: PullRun): Hold | undefined {
  if (!settings || reviewWasAsked) return undefined;
  const listed = skipReason(settings, memory.store.pull);
  if (listed)
    return {
      cause: 'left out',
      reason: `This pull request is not reviewed, because ${listed}. Someone with write access can comment /proofmark review.`,
    };
  const by = memory.ledger.pausedBy?.value;
  return by
    ? { cause: 'paused', reason: `Reviews were paused by ${by}. Comment /proofmark resume to review what was missed.` }
    : undefined;
}

/** The report of a commit that a hold kept from being reviewed. A hold never opens the gate. */
export function heldReport(
  report: Report,
  { cause, reason }: Hold,
  { step: { options, statusCheck } }: PullRun,
): Report {
  const blocking = blockingFindings(report).length;
  const jobIsTheGate = options.failOn !== 'none' && !statusCheck;
  const errors = [
    ...(blocking > 0
      ? [`${count(blocking, 'open finding meets', 'open findings meet')} fail-on. Fix or dismiss each one.`]
      : []),
    ...(cause === 'paused' && jobIsTheGate
      ? ['fail-on is set, and this paused pull request has changes that are not reviewed.']
      : []),
  ];
  return { ...report, status: 'skipped', reason, errors };
}
