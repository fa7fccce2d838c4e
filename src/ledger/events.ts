import type { Description, Finding, Ground, Place, Rejection, Sighting } from './finding.js';
import type { Classification, Lease, Override, Review } from './ledger.js';
import type { Proof } from './proof.js';
import type { PullVersion, VersionRecord } from './versions.js';
import type { Visit } from './visit.js';

/** A claim of the model after its quote was looked for. */
export interface CheckedClaim extends Description, Place {
  /** The earlier finding that the model says it repeats. */
  sameAs: string | null;
  /** Why it is rejected, if it is. */
  flaw: string | null;
}

/** The claims of one model run, with the files that brought each about. */
export type Answer = (CheckedClaim & { causes: string[]; seen: Sighting })[];

/** What a new commit shows of an earlier finding. */
export interface Trace {
  place: Place;
  causes: string[];
  evidence: Description['evidence'];
  /** Its grounds, with their files under the names that they now have. */
  grounds: Ground[];
  groundsHold: boolean;
  /** The pull request still changes a file that it quotes or cites, or that brought it about. */
  inDiff: boolean;
  /** Its quoted lines are there, at least in another layout. */
  quoteIsThere: boolean;
  /** Why the settings leave it out, if they do. */
  unwanted: string | null;
}

/** What a review says about one finding. */
export type Judgement =
  | ({ kind: 'followed' } & Trace)
  | { kind: 'asked' }
  | { kind: 'called open'; seen: Sighting }
  | { kind: 'called fixed'; grounds: Ground[] }
  | { kind: 'fix held'; grounds: Ground[]; run?: { what: string; output: string } }
  | { kind: 'tested'; proof: Proof }
  | { kind: 'test passed' }
  | ({ kind: 'rejected' } & Omit<Rejection, 'grounds'>);

/** What a person did to one finding. `key` names the command or the resolving. */
export type Decision =
  | { kind: 'dismissed'; key: string; by: string; reason: string }
  | { kind: 'reopened'; key: string; resolvings: string[]; head: string }
  | { kind: 'withdrawn'; key: string; reason: string; head: string; grounds: Ground[] }
  | {
      kind: 'resolved';
      key: string;
      thread: string;
      by: string;
      reason?: string;
      as: 'dismissal' | 'proofmark' | 'remark';
    }
  | { kind: 'unresolved'; thread: string; head: string }
  | { kind: 'noted'; key: string };

export type LedgerEvent =
  | (Judgement & { id: string; visit: Visit })
  | (Decision & { id: string })
  | { kind: 'confirmed'; id: string }
  | { kind: 'listed'; id: string; at: number }
  | { kind: 'placed'; id: string; placement: Finding['placement'] }
  | { kind: 'claimed'; visit: Visit; answers: Answer[] }
  | { kind: 'reviewed'; at: number; review: Review }
  | { kind: 'triaged'; at: number; triage: Classification }
  | { kind: 'paused'; at: number; by: string | null }
  | { kind: 'overridden'; version: PullVersion; override: Override }
  | { kind: 'version seen'; record: VersionRecord }
  | { kind: 'pushed'; by: string }
  | { kind: 'routed'; labels: string[]; reviewers: string[] }
  | { kind: 'spent'; run: string; usd: number }
  | { kind: 'leased'; key: string; lease: Lease }
  | { kind: 'handled'; key: string };

/** The key of one person's resolving of one thread. */
export const resolvingKey = (thread: string, by: string): string => `${thread} ${by}`;

/** The key of one line of one comment. GitHub numbers the comments of the page, those of threads and reviews apart. */
export const commandKey = (where: 'page' | 'thread' | 'review', commentId: number, line: number): string =>
  `${where}-${commentId}-${line}`;

/** A finding takes this key when its thread is seen resolved, so that Proofmark leaves alone what a person then unresolves. */
export const closedThreadKey = (thread: string): string => `closed-${thread}`;

/** A reopening in a terminal, where no command has a key and no thread is resolved. */
export function localReopening(id: string, key: string, head: string): LedgerEvent {
  return { kind: 'reopened', id, key, resolvings: [], head };
}
