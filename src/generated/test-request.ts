// Generated from schemas/ by `npm run generate`. Do not edit.

export interface TestRequest {
  /**
   * New files, 16 kB in all, with paths from the repository's root.
   */
  tests?: {
    path: string;
    content: string;
  }[];
  /**
   * The path of the test to run: one of your files, or one of the team's.
   */
  run: string;
  /**
   * Changes to the code, for one more run. Each old text must stand exactly once in its file.
   */
  edits?:
    | {
        file: string;
        old: string;
        new: string;
      }[]
    | null;
}
