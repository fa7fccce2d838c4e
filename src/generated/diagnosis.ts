// Generated from schemas/ by `npm run generate`. Do not edit.

export interface Diagnosis {
  failures: {
    /**
     * The names of the jobs that failed for this reason.
     */
    jobs: string[];
    cause: "change" | "base" | "flaky" | "setup" | "unknown";
    /**
     * What went wrong and what to do next, in one or two sentences.
     */
    summary: string;
    /**
     * The deciding line of the log, or a few that follow each other, copied exactly.
     */
    log_quote: string;
    /**
     * The lines of code at fault, if any.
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
  }[];
}
