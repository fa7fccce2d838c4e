// Generated from schemas/ by `npm run generate`. Do not edit.

/**
 * old only for deleted lines.
 */
export type Side = "new" | "old";
export type Severity = "critical" | "major" | "minor" | "nit";
export type Category = "bug" | "security" | "performance" | "compatibility" | "test" | "docs" | "rule";

export interface Findings {
  /**
   * One or two sentences: what you checked, and any doubt that remains.
   */
  summary: string;
  findings: Claim[];
  /**
   * Your word on earlier open and fixed findings.
   */
  earlier: {
    id: string;
    status: "fixed" | "open";
    /**
     * For fixed, the changed lines that fix it. Else empty.
     */
    evidence: FixingStep[];
  }[];
  /**
   * The change in a few steps, in the order in which a person should read it.
   */
  walkthrough: WalkthroughStep[];
}
export interface Claim {
  /**
   * Path from the repository root.
   */
  file: string;
  /**
   * First quoted line.
   */
  line: number;
  /**
   * Last quoted line; null for one line.
   */
  end_line: number | null;
  side: Side;
  /**
   * The exact text of those lines, without numbers or diff markers.
   */
  quote: string;
  severity: Severity;
  category: Category;
  /**
   * The defect, in at most 12 words.
   */
  summary: string;
  /**
   * The input that triggers it, its effect, and the fix. Brief Markdown.
   */
  detail: string;
  /**
   * Indented code that replaces exactly the quoted lines and is the whole fix, else null. An empty string deletes them.
   */
  suggestion: string | null;
  /**
   * The id of the earlier finding that is this same defect, else null.
   */
  same_as: string | null;
  /**
   * The few steps from trigger to harm, in order, then other places with the same cause. Empty if the quoted lines show it all.
   */
  evidence: CitedStep[];
}
export interface CitedStep {
  file: string;
  line: number;
  /**
   * The exact text of the line, as it stands after the change.
   */
  quote: string;
  /**
   * What it shows, in a few words.
   */
  note: string;
}
export interface FixingStep {
  file: string;
  line: number;
  quote: string;
  note: string;
}
export interface WalkthroughStep {
  /**
   * What these files now do differently, in one sentence.
   */
  note: string;
  files: string[];
}
