import type { Category, Claim, Severity, Side } from '../generated/findings.js';
import type { LineRange, LocatedStep } from '../generated/report.js';
import type { Proof } from '../generated/state-3.js';

/** What the model said about a defect. */
export interface Description {
  severity: Severity;
  category: Category;
  summary: string;
  detail: string;
  suggestion: string | null;
  quote: string;
  /** The digest of the quoted lines, whatever their spacing. Empty if they were not found. */
  quoteDigest: string;
  /** The cited steps that were found in the code. */
  evidence: LocatedStep[];
  /** Steps were cited, and none was found. */
  evidenceIsMissing: boolean;
}

/** Where the quoted lines stand in one commit. */
export interface Place {
  /** The path at the head of the pull request. */
  file: string;
  side: Side;
  line: number;
  end_line: number | null;
  /** The commit that the line numbers refer to, and the file's path in that commit. */
  commit: string;
  pathAtCommit: string;
  /** Whether the lines there are still the quoted ones. If not, the place is where they used to be. */
  lines: 'intact' | 'edited' | 'gone';
  /** The lines of the diff that can carry a comment. */
  anchor: LineRange | null;
}

/** How far a finding's record has come. When two runs know different records, `merge` keeps the later one. */
export interface Version {
  /** How often people have dismissed or reopened it. */
  decisions: number;
  /** The stamp of the newest visit that changed it. */
  visit: number;
  /** How often a review has changed its state or claimed it again. */
  verdicts: number;
  edits: number;
}

/** The code in which the model last claimed a finding or called it open. A fix needs a change since then. */
export interface Sighting {
  commit: string;
  /** The ids of the contents of its own file and of those that the change touched. Null if the commit must be read for them. */
  files: Record<string, string> | null;
}

/** What must stay true of one file for a finding to stay closed. */
export interface Ground {
  file: string;
  /** The keys of the lines that must still stand, each in its own function. */
  lines: string[];
  /** Where no line can tell, as after a deletion: the digest that the file's change must keep. */
  change: string | null;
  /** The pull request must go on changing the file. */
  inDiff: boolean;
}

interface Tracked extends Description, Place {
  id: string;
  /** The head commit at which it was last opened or closed by a review. */
  changedAtCommit: string;
  /** The head commit at which its lines and its grounds were last checked. */
  checkedAtCommit: string;
  /** The stamp of the visit that last opened it. */
  openedAt: number;
  /** The digest of the diff in which the model was last asked about it. In any other, it is asked again. */
  diffDigest: string;
  seen: Sighting;
  /** The files whose change brought it about. None means that any may have. */
  causes: string[];
  /** `pending`: an inline comment is due. */
  placement: 'pending' | 'inline' | 'summary';
  /** A second opinion has upheld it, or a person has reopened it. */
  confirmed: boolean;
  /** A person has reopened it in this round. */
  reopened?: boolean;
  /** When the summary first listed it, if it gets no comment. */
  listedAt?: number;
  /** How often it has come back after a fix or a rejection. Each round has its own comment. */
  round: number;
  /** The keys of the commands and resolvings that it has taken, so that each counts once. */
  handledKeys: string[];
  version: Version;
  /** Absent if no test was due. */
  proof?: Proof;
}

export interface Fix {
  cause: 'judged' | 'left';
  commit: string;
  grounds: Ground[];
  /** The quoted lines were unchanged, so the fix lay elsewhere. */
  quoteWasIntact: boolean;
}

export interface Dismissal {
  by: string;
  reason: string;
  /** The thread whose unresolving takes the dismissal back. */
  thread: string | null;
}

export interface Rejection {
  cause: 'check' | 'settings' | 'second-opinion' | 'withdrawn';
  reason: string;
  /** The lines that a withdrawal cited. */
  grounds: Ground[];
}

export type FindingState =
  | { state: 'open'; ending: null }
  | { state: 'fixed'; ending: Fix }
  | { state: 'dismissed'; ending: Dismissal }
  | { state: 'rejected'; ending: Rejection };

export type Finding = Tracked & FindingState;

export type FindingIn<State extends Finding['state']> = Extract<Finding, { state: State }>;

export const OPEN: FindingState = { state: 'open', ending: null };

export const isWithdrawn = (finding: Finding): boolean =>
  finding.state === 'rejected' && finding.ending.cause === 'withdrawn';

/** Only a person or a change of code closes it. An earlier release kept no mark, but counted people's decisions. */
export const wasReopened = ({ state, reopened, confirmed, version }: Finding): boolean =>
  state === 'open' && (reopened ?? (confirmed && version.decisions >= 2));

export const groundsOf = ({ ending }: Finding): Ground[] => (ending && 'grounds' in ending ? ending.grounds : []);

/** It was closed by something that a later commit can take away, so each commit must be checked for that. */
export const mayReturn = (finding: Finding): boolean =>
  finding.state === 'fixed' ||
  isWithdrawn(finding) ||
  (finding.state === 'rejected' && finding.ending.cause === 'settings');

export const quotedFiles = ({ file, evidence }: { file: string; evidence: { file: string }[] }): string[] => [
  file,
  ...evidence.map((step) => step.file),
];

/** The files that it quotes or cites, and those that brought it about. */
export const filesOf = (finding: Pick<Finding, 'file' | 'evidence' | 'causes'>): string[] => [
  ...quotedFiles(finding),
  ...finding.causes,
];

type Lines = Pick<Claim, 'line' | 'end_line'>;

export function rangeOf({ line, end_line }: Lines): LineRange {
  return { first: Math.min(line, end_line ?? line), last: Math.max(line, end_line ?? line) };
}

export function linesAt({ first, last }: LineRange): Lines {
  return { line: first, end_line: last > first ? last : null };
}

export const overlap = (a: LineRange, b: LineRange): boolean => a.first <= b.last && b.first <= a.last;
