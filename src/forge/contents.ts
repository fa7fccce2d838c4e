import { memoized } from '../support/lists.js';

export interface BaseCommits {
  /** The tip of the base branch, which an event's `base.sha` can lag behind. */
  tip: string;
  mergeBase: string;
}

export interface LinkedIssue {
  name: string;
  title: string;
  body: string;
}

/** What can be read of a repository without fetching its commits. */
export interface Contents {
  /** A file of a branch or a commit, or else of the default branch. Undefined if there is none. */
  readFile(path: string, ref?: string): Promise<string | undefined>;
  /** A way to read another repository at a ref, or else its default branch. Throws an UnreadableRepository if it cannot. */
  openRepository(name: {
    owner: string;
    repo: string;
    ref?: string;
  }): Promise<(path: string) => Promise<string | undefined>>;
  baseCommits(branch: string, head: string): Promise<BaseCommits>;
  /** The issues that a pull request closes, as far as the token may read them. It never fails. */
  linkedIssues(number: number): Promise<LinkedIssue[]>;
}

export interface RepositoryName {
  owner: string;
  repo: string;
}

/** The settings and the never-send lists are read from the same files, which are asked for only once. */
export function readingOnce(open: OpenRepository): OpenRepository {
  return memoized(async (name: Parameters<OpenRepository>[0]) => {
    const read = await open(name);
    return read && memoized(read);
  });
}

/**
 * Gives a way to read a repository at a ref or else its default branch, or undefined if there is no token.
 * Throws if the token cannot.
 */
export type OpenRepository = (name: {
  owner: string;
  repo: string;
  ref?: string;
}) => Promise<((path: string) => Promise<string | undefined>) | undefined>;
