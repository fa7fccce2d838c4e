import type { Finding } from '../../ledger/finding.js';
import { findingsOf } from '../../ledger/ledger.js';
import type { PullState } from '../state.js';
import { REFUSALS } from '../wording.js';
import type { Command } from './command.js';
import { wasPostedBefore } from './seen.js';

/** The open findings that a command is about, and what is said of those that it cannot take. */
export function targetsOf({ kind, ids, comment }: Command, state: PullState): { open: Finding[]; refusals: string[] } {
  const named = findingsOf(state.ledger).filter((finding) =>
    ids.length > 0 ? ids.includes(finding.id) : finding.state === 'open',
  );
  const refusalOf = (finding: Finding): string | undefined => {
    if (finding.state !== 'open') return REFUSALS.wrongState(finding.id, finding.state, kind.name);
    return wasPostedBefore(comment, finding, state) ? undefined : REFUSALS.raisedLater(finding.id);
  };
  return {
    open: named.filter((finding) => !refusalOf(finding)),
    refusals: named.flatMap((finding) => refusalOf(finding) ?? []),
  };
}
