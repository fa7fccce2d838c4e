// Generated from schemas/ by `npm run generate`. Do not edit.

/**
 * Proofmark's settings, .github/proofmark.yml. Every key is optional.
 */
export interface SettingsFile {
  /**
   * A repository, as OWNER/REPO or OWNER/REPO@REF, whose settings and REVIEW.md apply here too.
   */
  extends?: string;
  /**
   * In the shared settings: keys or groups that a repository cannot set or add to, such as dismissals.by-author.
   */
  locked?: string[] | string;
  /**
   * Files whose content no model and no test gets, as .gitignore patterns.
   */
  "never-send"?: string[] | string;
  /**
   * Files to leave out, as .gitignore patterns.
   */
  ignore?: string[] | string;
  /**
   * Findings below this are not posted.
   */
  "min-severity"?: "critical" | "major" | "minor" | "nit";
  /**
   * Inline comments in one review. The rest go in the summary.
   */
  "max-comments"?: number;
  /**
   * Review draft pull requests too.
   */
  drafts?: boolean;
  /**
   * Which new findings a second run must confirm.
   */
  verify?: "none" | "blocking" | "all";
  /**
   * Independent runs over each batch, whose findings are merged.
   */
  passes?: number;
  /**
   * The most to spend over a pull request's whole life.
   */
  "max-pr-budget-usd"?: number;
  /**
   * Instructions for some paths.
   */
  rules?: {
    paths: string[] | string;
    instructions: string;
  }[];
  /**
   * Folders whose SKILL.md is added to the rules.
   */
  skills?: string[] | string;
  triage?: {
    /**
     * Whether an issue gets a reply with likely duplicates, what it lacks, and where to look.
     */
    reply?: boolean;
    /**
     * The labels that the model may choose, each with when it applies.
     */
    labels?: {
      [k: string]: string | null;
    };
    /**
     * Whom to ask for a review when triage gives one of the labels.
     */
    reviewers?: {
      labels: string[] | string;
      /**
       * Logins, or teams as ORG/TEAM.
       */
      request: string[] | string;
    }[];
  };
  /**
   * How to run one test. The first suite whose paths match a test's file runs it, in the sandbox.
   */
  tests?: {
    /**
     * The tests that it runs, as in .gitignore. By default, every file.
     */
    paths?: string[] | string;
    /**
     * Where its commands run. By default, the repository's root.
     */
    cwd?: string;
    /**
     * Runs once for each tree. Later runs on that tree start from its files.
     */
    build?: string;
    /**
     * Runs before each test. What it starts lives until the test ends.
     */
    setup?: string;
    /**
     * Runs one test, which it names as {file}, {dir} or {name}.
     */
    command: string;
  }[];
  /**
   * Which findings get a test, where tests can run.
   */
  proof?: {
    /**
     * The least severity that gets a test.
     */
    "min-severity"?: "critical" | "major" | "minor" | "nit";
    /**
     * The most findings that one run tests.
     */
    max?: number;
    /**
     * How many tests of its own one model run may try. 0 takes the tool away.
     */
    tries?: number;
    /**
     * How long one run of a test may take.
     */
    "timeout-seconds"?: number;
  };
  /**
   * Guard rails for clearing a finding.
   */
  dismissals?: {
    /**
     * Whether a pull request's author may clear a blocking finding.
     */
    "by-author"?: boolean;
    /**
     * Whether a dismissal must give a reason.
     */
    "need-reason"?: boolean;
  };
  /**
   * Pull requests that are reviewed only when a writer asks.
   */
  skip?: {
    /**
     * Logins. A bot's ends in [bot].
     */
    authors?: string[] | string;
    /**
     * Labels on the pull request.
     */
    labels?: string[] | string;
    /**
     * Patterns for the target branch.
     */
    bases?: string[] | string;
  };
  /**
   * Whether the summary gives an order in which to read the change.
   */
  walkthrough?: boolean;
}
