import type { LocatedStep } from '../generated/report.js';

/** What a reply to an issue says, after code has checked it. */
export interface CheckedHelp {
  duplicates: { number: number; note: string; closed: boolean }[];
  missing: string[];
  evidence: LocatedStep[];
}
