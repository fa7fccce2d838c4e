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
