import type { Side } from '../generated/findings.js';
import type { LineRange } from '../generated/report.js';

export type Reaction = 'eyes' | '+1' | 'confused';

export interface NewThread {
  path: string;
  side: Side;
  lines: LineRange;
  body: string;
}

export interface CommitStatus {
  state: 'success' | 'failure' | 'error' | 'pending';
  description: string;
  url: string;
}

export const MAX_BODY_CHARS = 65_000;

export interface Commenter {
  /** On the page, or as a reply in `thread`. */
  addComment(number: number, body: string, thread?: Thread): Promise<void>;
  editComment(comment: Comment, body: string): Promise<void>;
  deleteComment(comment: Comment): Promise<void>;
}

/**
 * The pull requests of one repository. A failure is a ForgeError.
 * Reads are tried again after a passing fault. A write is sent once, since what it says may be stale by the next try.
 */
export interface Pulls extends Commenter {
  readPull(number: number): Promise<Pull>;
  /** The numbers of the open pull requests that have this commit as their head. */
  pullsAt(sha: string): Promise<number[]>;
  /** The same for a branch, in this repository or in a fork of this owner's. */
  pullsFrom(owner: string, branch: string): Promise<number[]>;
  /** Throws if it cannot tell. */
  canWrite(login: string): Promise<boolean>;
  /** Whether the person has the admin or the maintain role. Throws if it cannot tell. */
  canMaintain(login: string): Promise<boolean>;
  react(comment: Pick<Comment, 'id' | 'inThread'>, reaction: Reaction): Promise<void>;
  /** Starts all of them, or none. It is `refused` if one of them is at fault, and `denied` if none would be taken. */
  startThreads(number: number, head: string, threads: NewThread[]): Promise<void>;
  setResolved(thread: Thread, resolved: boolean): Promise<void>;
  /** As many of a pull request's commits as the forge lists. `author` is the address that the commit gives. */
  commitsOf(number: number): Promise<{ sha: string; author: string }[]>;
  /** The statuses of this name that a commit has had, the newest first. `createdAt` is in milliseconds. */
  readStatuses(sha: string, name: string): Promise<(CommitStatus & { createdAt: number })[]>;
  setStatus(sha: string, name: string, status: CommitStatus): Promise<void>;
}

export interface Comment {
  id: number;
  /** It stands in a review thread, and not on the page. The two kinds are numbered apart. */
  inThread: boolean;
  body: string;
  url: string;
  /** A bot's login ends in `[bot]`. A deleted account's is empty. */
  author: string;
  isBot: boolean;
  /** This token's identity wrote it. */
  own: boolean;
  /** Proofmark may have written it. See `isTrusted`. */
  trusted: boolean;
  createdAt: string;
  updatedAt: string;
  edited: boolean;
}

export interface Thread {
  id: string;
  path: string;
  first: Comment;
  replies: Comment[];
  resolved: boolean;
  resolvedBy: string | undefined;
  /** The token may resolve it, or unresolve it if it is resolved. */
  mayToggle: boolean;
}

/** A pull request at one moment. */
export interface Pull {
  number: number;
  title: string;
  description: string;
  author: string;
  /** The token's own identity. */
  viewer: string;
  open: boolean;
  draft: boolean;
  locked: boolean;
  labels: string[];
  fork: boolean;
  head: string;
  headBranch: string;
  baseBranch: string;
  comments: Comment[];
  threads: Thread[];
  /** That moment by the forge's clock, in milliseconds. */
  readAt: number;
}
