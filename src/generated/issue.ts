// Generated from schemas/ by `npm run generate`. Do not edit.

export interface IssueHelp {
  /**
   * Only from the candidates.
   */
  duplicates: {
    number: number;
    /**
     * What the two have in common, in one sentence.
     */
    note: string;
  }[];
  /**
   * What the report lacks, each as a short phrase.
   */
  missing: string[];
  /**
   * Where in the code to look.
   */
  evidence: {
    file: string;
    line: number;
    /**
     * The exact text of the line.
     */
    quote: string;
    /**
     * What it shows, in a few words.
     */
    note: string;
  }[];
}
