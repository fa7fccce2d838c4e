// Generated from schemas/ by `npm run generate`. Do not edit.

export type ChangeType = "feat" | "fix" | "docs" | "refactor" | "perf" | "test" | "ci" | "chore" | "question";
export type Risk = "low" | "medium" | "high";

export interface Triage {
  type: ChangeType;
  risk: Risk;
  /**
   * One line.
   */
  summary: string;
  /**
   * The issue that the text says it resolves or belongs to.
   */
  issue: number | null;
  /**
   * Only from those offered.
   */
  labels: string[];
}
