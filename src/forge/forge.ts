import type { Side } from '../generated/findings.js';
import type { LineRange } from '../generated/report.js';
import type { Comment, Pull, Thread } from './pull.js';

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

/**
 * All that a workflow knows of the pull requests of one repository. A failure is a ForgeError.
 * Reads are tried again after a passing fault. A write is sent once, since what it says may be stale by the next try.
 */
export interface Forge {
  readPull(number: number): Promise<Pull>;
  /** The numbers of the open pull requests that have this commit as their head. */
  pullsAt(sha: string): Promise<number[]>;
  /** Throws if it cannot tell. */
  canWrite(login: string): Promise<boolean>;
  /** Whether the person has the admin or the maintain role. Throws if it cannot tell. */
  canMaintain(login: string): Promise<boolean>;
  /** On the page, or as a reply in `thread`. */
  addComment(number: number, body: string, thread?: Thread): Promise<void>;
  editComment(comment: Comment, body: string): Promise<void>;
  deleteComment(comment: Comment): Promise<void>;
  react(comment: Pick<Comment, 'id' | 'inThread'>, reaction: Reaction): Promise<void>;
  /** Starts all of them, or none. It is `refused` if one of them is at fault, and `denied` if none would be taken. */
  startThreads(number: number, head: string, threads: NewThread[]): Promise<void>;
  setResolved(thread: Thread, resolved: boolean): Promise<void>;
  /** When a commit says that it was made, in milliseconds. */
  committedAt(sha: string): Promise<number>;
  readStatus(sha: string, name: string): Promise<CommitStatus | undefined>;
  setStatus(sha: string, name: string, status: CommitStatus): Promise<void>;
}
