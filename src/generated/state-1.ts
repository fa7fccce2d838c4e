// Generated from schemas/ by `npm run generate`. Do not edit.

export type Sha = string;
/**
 * old only for deleted lines.
 */
export type Side = "new" | "old";
export type Severity = "critical" | "major" | "minor" | "nit";
export type Category = "bug" | "security" | "performance" | "compatibility" | "test" | "docs" | "rule";
export type ChangeType = "feat" | "fix" | "docs" | "refactor" | "perf" | "test" | "ci" | "chore" | "question";
export type Risk = "low" | "medium" | "high";

/**
 * What Proofmark knows about a pull request. Format version 1.
 */
export interface StateFormat1 {
  /**
   * The commit of the run that wrote this.
   */
  head: string;
  spent_usd: number;
  summary: string;
  /**
   * Digests of the changes that were reviewed.
   */
  reviewed: string[];
  /**
   * The last diff that was reviewed whole.
   */
  last_complete: {
    base: Sha;
    head: Sha;
  } | null;
  findings: FindingFormat1[];
  triage: TriageResult | null;
  /**
   * Labels that Proofmark added, and so never adds again.
   */
  labelled: string[];
  /**
   * Reviewers that Proofmark requested.
   */
  requested: string[];
}
export interface FindingFormat1 {
  id: string;
  state: "open" | "fixed" | "dismissed" | "rejected";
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
   * Digest of the quoted lines, whatever their spacing. Empty if they were not found.
   */
  code: string;
  commit: Sha;
  /**
   * The head commit at which it was found or fixed.
   */
  since: string;
  /**
   * Digest of the whole diff when it was last reported.
   */
  seen: string;
  /**
   * It is fixed when all of these files have left the diff.
   */
  causes: string[];
  placement: "pending" | "inline" | "summary";
  /**
   * A second opinion is due.
   */
  unconfirmed?: boolean;
  dismissed_via?: "command" | "thread";
  /**
   * How often the quoted lines stood in the file when it was last reported.
   */
  copies?: number;
  /**
   * The files whose review settled it. It opens again when all of them have left the diff.
   */
  fixed_by?: string[];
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
