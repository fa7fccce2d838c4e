import type { Description, Finding, Place, Rejection } from './finding.js';
import type { Classification, Review } from './ledger.js';
import type { Visit } from './visit.js';

/** A claim of the model after its quote was looked for. */
export interface CheckedClaim extends Description, Place {
  /** The earlier finding that the model says it repeats. */
  sameAs: string | null;
  /** Why it is rejected, if it is. */
  flaw: string | null;
}

/** The claims of one model run, with the files that brought each about. */
export type Answer = (CheckedClaim & { causes: string[] })[];

/** What a new commit shows of an earlier finding. */
export interface Trace {
  place: Place;
  causes: string[];
  evidence: Description['evidence'];
  /** The change that brought it about is still in the diff. */
  inDiff: boolean;
  /** A file whose review showed its fix has left the diff. */
  fixerLeft: boolean;
  /** This visit has the model review its file. */
  underReview: boolean;
}

/** What a review says about one finding. */
export type Verdict =
  | ({ kind: 'followed' } & Trace)
  | { kind: 'judged'; status: 'fixed' | 'open'; files: string[] }
  | ({ kind: 'rejected' } & Rejection);

/** What a person did to one finding. `key` names the command or the resolving. */
export type Decision =
  | { kind: 'dismissed'; key: string; by: string; reason: string }
  | { kind: 'reopened'; key: string; resolvings: string[] }
  | { kind: 'withdrawn'; key: string; reason: string }
  | {
      kind: 'resolved';
      key: string;
      thread: string;
      by: string;
      reason?: string;
      as: 'dismissal' | 'proofmark' | 'remark';
    }
  | { kind: 'unresolved'; thread: string }
  | { kind: 'refused'; key: string };

export type LedgerEvent =
  | (Verdict & { id: string; visit: Visit })
  | (Decision & { id: string })
  | { kind: 'confirmed'; id: string }
  | { kind: 'placed'; id: string; placement: Finding['placement'] }
  | { kind: 'claimed'; visit: Visit; answers: Answer[] }
  | { kind: 'reviewed'; at: number; review: Review }
  | { kind: 'triaged'; at: number; triage: Classification }
  | { kind: 'paused'; at: number; by: string | null }
  | { kind: 'routed'; labels: string[]; reviewers: string[] }
  | { kind: 'spent'; run: string; usd: number }
  | { kind: 'taken'; key: string };

/** The key of one person's resolving of one thread. */
export const resolvingKey = (thread: string, by: string): string => `${thread} ${by}`;

/** The key of one line of one comment. GitHub numbers the comments of the page and those of threads apart. */
export const commandKey = (where: 'page' | 'thread', commentId: number, line: number): string =>
  `${where}-${commentId}-${line}`;
