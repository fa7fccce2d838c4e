import type { Commits } from './commits.js';
import type { Contents, RepositoryName } from './contents.js';
import type { Issues } from './issues.js';
import type { Comment, Pulls } from './pulls.js';
import type { Runs } from './runs.js';
/** All that Proofmark knows of one repository on its host. A failure is a ForgeError. */
export interface Forge {
  /** The repository's page. */
  url: string;
  isEnterpriseServer: boolean;
  pulls: Pulls;
  contents: Contents;
  commits: Commits;
  issues: Issues;
  runs: Runs;
  router: Router;
  history: History;
}

/** Who the job's own token is. */
export const JOB_IDENTITY = 'github-actions[bot]';

/**
 * Whose comments may be Proofmark's: those of this token, of a job's token, and of the `logins` that a person has named.
 * Any other bot may echo a stranger's text, so being a bot is not enough.
 */
export function isTrusted({ author, own }: Pick<Comment, 'author' | 'own'>, logins: string[]): boolean {
  const named = logins.map((login) => login.toLowerCase());
  return own || author === JOB_IDENTITY || named.includes(author.toLowerCase());
}

export interface PastPull {
  number: number;
  url: string;
  merged: boolean;
  createdAt: string;
  comments: Pick<Comment, 'body' | 'author' | 'trusted'>[];
}

/** A repository's past pull requests. */
export interface History {
  /** Those that were last updated at or after `since`, newest first, each once. */
  pastPulls(since: Date | undefined): AsyncIterable<PastPull>;
  /** The repositories of the same owner that the token can see. */
  repositoriesOfOwner(): Promise<RepositoryName[]>;
}

export interface WantedLabels {
  /** The usual label of the change's type, which a repository may well not have. */
  conventional: string | undefined;
  chosen: string[];
}

/** Labels and reviewers. Neither is worth a failed job, so a failure is a warning. */
export interface Router {
  /** Adds the labels that the repository has, except those in `before` and those that someone took off. Gives those that it added. */
  addLabels(
    item: { kind: 'pull' | 'issue'; number: number },
    wanted: WantedLabels,
    before: string[],
  ): Promise<string[]>;
  /** Takes logins, and teams as ORG/TEAM. Gives those who were requested. */
  requestReviewers(number: number, names: string[]): Promise<string[]>;
}
