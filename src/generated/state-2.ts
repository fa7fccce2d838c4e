// Generated from schemas/ by `npm run generate`. Do not edit.

export type Severity = "critical" | "major" | "minor" | "nit";
export type Category = "bug" | "security" | "performance" | "compatibility" | "test" | "docs" | "rule";
/**
 * old only for deleted lines.
 */
export type Side = "new" | "old";
export type Sha = string;
export type Files = ReportedFile[];
/**
 * The change in the order in which to read it. Empty for one or two files.
 */
export type Walkthrough = WalkthroughStep[];
export type ChangeType = "feat" | "fix" | "docs" | "refactor" | "perf" | "test" | "ci" | "chore" | "question";
export type Risk = "low" | "medium" | "high";

/**
 * A stored ledger, in format 2. The types in src/findings explain the fields.
 */
export interface StateFormat2 {
  findings: FindingFormat2[];
  review: {
    value: {
      head: string;
      base: Sha | null;
      baseBranch: string | null;
      basis: string;
      whole: boolean;
      failed: boolean;
      errors: string[];
      digests: string[];
      files: Files;
      fileCounts: FileCounts | null;
      note: string;
      rules: string[];
      editedRules: string[];
      walkthrough: Walkthrough;
    };
    at: number;
    revision: number;
  } | null;
  lastWhole: {
    value: {
      base: Sha;
      head: Sha;
    };
    at: number;
    revision: number;
  } | null;
  triage: {
    value: {
      result: TriageResult;
      folders: string[] | null;
    };
    at: number;
    revision: number;
  } | null;
  spend: {
    [k: string]: number;
  };
  taken: string[];
  labelled: string[];
  requested: string[];
  pausedBy: {
    value: string | null;
    at: number;
    revision: number;
  } | null;
}
export interface FindingFormat2 {
  id: string;
  said: {
    severity: Severity;
    category: Category;
    summary: string;
    detail: string;
    suggestion: string | null;
    quote: string;
    quoteDigest: string;
    evidence: LocatedStep[];
    evidenceIsMissing: boolean;
  };
  place: {
    file: string;
    side: Side;
    line: number;
    end_line: number | null;
    commit: Sha;
    pathAtCommit: string;
    lines: "intact" | "edited" | "gone";
    anchor: {
      first: number;
      last: number;
    } | null;
  };
  standing:
    | {
        state: "open";
        ending: null;
      }
    | {
        state: "fixed";
        ending: {
          cause: "judged" | "left";
          commit: string;
          fixedBy: string[];
          quoteWasIntact: boolean;
        };
      }
    | {
        state: "dismissed";
        ending: {
          by: string;
          reason: string;
          thread: string | null;
        };
      }
    | {
        state: "rejected";
        ending: {
          cause: "check" | "second-opinion" | "withdrawn";
          reason: string;
        };
      };
  history: {
    changedAtCommit: string;
    openedAt: number;
    diffDigest: string;
    causes: string[];
    placement: "pending" | "inline" | "summary";
    confirmed: boolean;
    round: number;
    taken: string[];
    version: {
      decisions: number;
      visit: number;
      verdicts: number;
      edits: number;
    };
  };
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
export interface WalkthroughStep {
  /**
   * What these files now do differently, in one sentence.
   */
  note: string;
  files: string[];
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
