// Generated from schemas/ by `npm run generate`. Do not edit.

export type Severity = "critical" | "major" | "minor" | "nit";
export type Category = "bug" | "security" | "performance" | "compatibility" | "test" | "docs" | "rule";
/**
 * old only for deleted lines.
 */
export type Side = "new" | "old";
export type Files = ReportedFile[];
/**
 * The change in the order in which to read it. Empty for one or two files.
 */
export type Walkthrough = WalkthroughStep[];
export type ChangeType = "feat" | "fix" | "docs" | "refactor" | "perf" | "test" | "ci" | "chore" | "question";
export type Risk = "low" | "medium" | "high";
export type Taken = string[];
export type Labelled = string[];
export type Requested = string[];

/**
 * A stored ledger, in format 3. The types in src/ledger explain the fields.
 */
export interface StateFormat3 {
  findings: FindingFormat3[];
  review: {
    value: {
      head: string;
      base: string | null;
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
      base: string;
      head: string;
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
  spend: Spend;
  taken: Taken;
  labelled: Labelled;
  requested: Requested;
  pausedBy: {
    value: string | null;
    at: number;
    revision: number;
  } | null;
  leases: {
    [k: string]: {
      run: string;
      until: number;
      tries: number;
      takenUp?: boolean;
    };
  };
  versions?: {
    head: string;
    baseBranch: string | null;
    state: "newest" | "passed" | "blocked";
    at: number;
  }[];
  pushedBy?: string;
  /**
   * By head and base branch, or by head alone: who let it pass without its review, and why.
   */
  overrides?: {
    [k: string]: {
      by: string;
      reason: string;
    };
  };
}
export interface FindingFormat3 {
  id: string;
  said: Said;
  place: Place;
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
          grounds: Ground[];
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
          cause: "check" | "settings" | "second-opinion" | "withdrawn";
          reason: string;
          grounds: Ground[];
        };
      };
  history: History & {
    reopened?: boolean;
    listedAt?: number;
  };
  checked: {
    checkedAtCommit: string;
    seen: {
      commit: string;
      files: {
        [k: string]: string;
      } | null;
    };
  };
  proof?: Proof;
}
export interface Said {
  severity: Severity;
  category: Category;
  summary: string;
  detail: string;
  suggestion: string | null;
  quote: string;
  quoteDigest: string;
  evidence: LocatedStep[];
  evidenceIsMissing: boolean;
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
export interface Place {
  file: string;
  side: Side;
  line: number;
  end_line: number | null;
  commit: string;
  pathAtCommit: string;
  lines: "intact" | "edited" | "gone";
  anchor: {
    first: number;
    last: number;
  } | null;
}
export interface Ground {
  file: string;
  lines: string[];
  change: string | null;
  inDiff: boolean;
}
export interface History {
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
}
/**
 * What running a test showed.
 */
export interface Proof {
  outcome: "proven" | "not reproduced" | "untested";
  test: string | null;
  passesWithFix: boolean | null;
  passesOnBase: boolean | null;
  /**
   * Of the stored test. Null if none is kept.
   */
  digest: string | null;
  commit: string;
  diffDigest: string;
  /**
   * Why it is untested.
   */
  note: string;
  /**
   * The cause is not this finding's own, so the summary tells it.
   */
  noteIsShared?: boolean;
  /**
   * How many tests the runner skipped when the test failed.
   */
  skipped?: number;
  /**
   * The model's last word was fixed, and the test did not pass.
   */
  heldFix: {
    commit: string;
    /**
     * What became of the test, in the words that follow its name, and what it printed.
     */
    run?: {
      what: string;
      output: string;
    };
    grounds: Ground[];
  } | null;
  passesAt: string | null;
  stored?: StoredTest;
}
/**
 * A test that was run, with the edits that made it pass. It is stored with its finding's comment.
 */
export interface StoredTest {
  tests: TestFile[];
  run: string;
  edits: Edit[];
  /**
   * The edits as a replacement of the quoted lines, if they change nothing else.
   */
  suggestion: string | null;
  command: string;
  output: string;
}
export interface TestFile {
  path: string;
  content: string;
}
export interface Edit {
  file: string;
  /**
   * Text that stands exactly once in the file. Empty creates the file.
   */
  old: string;
  new: string;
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
export interface Spend {
  [k: string]: number;
}
