// Generated from schemas/ by `npm run generate`. Do not edit.

/**
 * What the comment on failed runs, or the reply to an issue, stores. Format 1.
 */
export interface TriageState1 {
  /**
   * Dollars by run of Proofmark.
   */
  spend: {
    [k: string]: number;
  };
  parts: Part[];
}
export interface Part {
  /**
   * A workflow's id, or "issue".
   */
  key: string;
  /**
   * What it was made from. Empty if it was not finished.
   */
  source: string;
  /**
   * Of two parts with one key, the higher is kept.
   */
  order: number[];
  text: string;
  /**
   * The commit of a CI run.
   */
  commit?: string;
  /**
   * The digest of how a CI run's jobs failed.
   */
  signature?: string;
  passed?: boolean;
}
