/** Who the job's own token is. */
export const JOB_IDENTITY = 'github-actions[bot]';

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
  /** Proofmark may have written it: with this token, or with a job's token before the team moved to another. */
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
}
