// Generated from schemas/ by `npm run generate`. Do not edit.

export interface FixOffer {
  /**
   * The fix. Empty if there is none.
   */
  edits: {
    file: string;
    /**
     * Text that stands exactly once in the file. Empty creates the file.
     */
    old: string;
    new: string;
  }[];
  /**
   * If there are no edits, one sentence on why.
   */
  note: string | null;
}
