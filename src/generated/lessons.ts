// Generated from schemas/ by `npm run generate`. Do not edit.

export interface Lessons {
  lessons: {
    /**
     * One or two sentences, ready to paste into REVIEW.md.
     */
    rule: string;
    /**
     * The ids of the dismissed findings that the rule comes from.
     */
    from: string[];
  }[];
}
