import type { Severity } from '../generated/findings.js';
import type { Finding } from './finding.js';
import { atLeast } from './severity.js';

export type Threshold = Severity | 'none';

export const blocks = ({ state, severity }: Finding, failOn: Threshold): boolean =>
  state === 'open' && atLeast(severity, failOn);

/** It is asked of the ledger each time, so a gate that is turned on later also gets its second opinion. */
export function awaitsSecondOpinion(finding: Finding, verify: 'none' | 'blocking' | 'all', failOn: Threshold): boolean {
  const anyOpen = verify === 'all' || finding.evidenceIsMissing;
  return verify !== 'none' && !finding.confirmed && blocks(finding, anyOpen ? 'nit' : failOn);
}
