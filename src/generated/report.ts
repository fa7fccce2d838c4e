// Generated from schemas/ by `npm run generate`. Do not edit.

export type Status = "clean" | "findings" | "incomplete" | "failed" | "skipped";
/**
 * old only for deleted lines.
 */
export type Side = "new" | "old";
export type Severity = "critical" | "major" | "minor" | "nit";
export type Category = "bug" | "security" | "performance" | "compatibility" | "test" | "docs" | "rule";
export type ChangeType = "feat" | "fix" | "docs" | "refactor" | "perf" | "test" | "ci" | "chore" | "question";
export type Risk = "low" | "medium" | "high";

/**
 * The result of one run. Later releases may add fields.
 */
export interface Report {
  version: 1;
  status: Status;
  /**
   * Why the run was skipped.
   */
  reason: string | null;
  /**
   * Why the run is incomplete or failed.
   */
  errors: string[];
  /**
   * The commit that was reviewed.
   */
  head_sha: string | null;
  /**
   * The merge base that it was compared with.
   */
  base_sha: string | null;
  /**
   * The model's own note on the review.
   */
  summary: string;
  /**
   * This run, as the CLI estimates it. Null for Codex.
   */
  cost_usd: number | null;
  /**
   * Every run on the pull request so far.
   */
  pr_cost_usd: number | null;
  /**
   * Input and output tokens of this run, cached ones included.
   */
  tokens: number;
  findings: ReportedFinding[];
  files: ReportedFile[];
  /**
   * How many files are in each state. After a command that reviews nothing, `files` may list only some of them.
   */
  file_counts: FileCounts | null;
  triage: TriageResult | null;
  /**
   * Where the rules that were used came from.
   */
  rules: string[];
  /**
   * Rule and settings files that the change edits. The base branch's versions were used.
   */
  edited_rules: string[];
  /**
   * The rules that the model was not given, each with the cause: never-send, or no room.
   */
  omitted_rules: string[];
  /**
   * How many tests of its own the model ran in this commit's review.
   */
  test_runs: number;
  /**
   * Why a suite, or all of them, could not be used.
   */
  test_notes: string[];
  /**
   * The change in the order in which to read it. Empty for one or two files.
   */
  walkthrough: WalkthroughStep[];
  /**
   * Why a CI run failed, as checked by code.
   */
  failures: ReportedFailure[];
  /**
   * Who let this commit pass without its review.
   */
  overridden_by: string | null;
  override_reason: string | null;
  /**
   * The model that this run used. Null if it used none, or if Codex chose its default.
   */
  model: string | null;
  proofmark_version: string;
  /**
   * A review of the commit is under way.
   */
  under_review: boolean;
  /**
   * Who paused the reviews of this pull request.
   */
  paused_by: string | null;
  /**
   * Whether the pull request's author may clear a blocking finding.
   */
  author_may_dismiss: boolean;
}
export interface ReportedFinding {
  id: string;
  state: "open" | "fixed" | "dismissed" | "rejected";
  /**
   * Why it is not open.
   */
  reason: string | null;
  file: string;
  line: number;
  end_line: number | null;
  side: Side;
  quote: string;
  severity: Severity;
  category: Category;
  summary: string;
  detail: string;
  suggestion: string | null;
  /**
   * Open, and at least as severe as fail-on.
   */
  blocking: boolean;
  /**
   * It was found or fixed at this commit.
   */
  recent: boolean;
  /**
   * pending: an inline comment is due.
   */
  placement: "pending" | "inline" | "summary";
  /**
   * The lines of the diff that can carry its comment.
   */
  anchor: LineRange | null;
  /**
   * The commit and path that the line numbers refer to.
   */
  source: {
    commit: string;
    path: string;
  };
  /**
   * Its inline comment.
   */
  url: string | null;
  /**
   * Who dismissed it.
   */
  dismissed_by: string | null;
  /**
   * What a test showed. Null if none was due.
   */
  proof: {
    outcome: "proven" | "not reproduced" | "untested";
    test: string | null;
    passes_with_fix: boolean | null;
    passes_on_base: boolean | null;
  } | null;
  /**
   * The test and its fix. Null where proof is.
   */
  proof_details: {
    commit: string;
    note: string;
    /**
     * The note is among test_notes too.
     */
    note_is_shared: boolean;
    fix_held_at: string | null;
    passes_at: string | null;
    command: string | null;
    files: {
      path: string;
      content: string;
    }[];
    edits: {
      file: string;
      old: string;
      new: string;
    }[];
    output: string;
  } | null;
  /**
   * It meets fail-on, and was dismissed or withdrawn without a fix.
   */
  cleared_blocker: boolean;
  /**
   * The steps that the model cited and that were found in the code.
   */
  evidence: LocatedStep[];
}
export interface LineRange {
  first: number;
  last: number;
}
export interface LocatedStep {
  file: string;
  line: number;
  end_line: number | null;
  quote: string;
  note: string;
  /**
   * The commit in which it was found.
   */
  commit: string;
}
export interface ReportedFile {
  path: string;
  state: "reviewed" | "unchanged" | "skipped" | "unreviewed";
  reason?: string;
  /**
   * The change deletes it.
   */
  deleted?: boolean;
}
export interface FileCounts {
  reviewed: number;
  unchanged: number;
  unreviewed: number;
  skipped: number;
}
export interface TriageResult {
  type: ChangeType;
  risk: Risk;
  summary: string;
  issue: number | null;
  labels: string[];
  /**
   * By changed lines in scope. Null for an issue.
   */
  size: "xs" | "s" | "m" | "l" | "xl" | null;
}
export interface WalkthroughStep {
  /**
   * What these files now do differently, in one sentence.
   */
  note: string;
  files: string[];
}
export interface ReportedFailure {
  jobs: string[];
  cause: "change" | "base" | "flaky" | "setup" | "unknown";
  summary: string;
  /**
   * Null unless it was found in the log.
   */
  log_quote: string | null;
  evidence: LocatedStep[];
}
