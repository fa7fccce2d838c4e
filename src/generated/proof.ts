// Generated from schemas/ by `npm run generate`. Do not edit.

export interface ProofOffer {
  /**
   * New files. Empty if no test can show the defect.
   */
  tests: TestFile[];
  /**
   * The path of the one test to run.
   */
  run: string | null;
  /**
   * A second test, like the first but with an input that does not trigger the defect. Null only if every input does.
   */
  control: TestFile | null;
  /**
   * The fix.
   */
  edits: Edit[];
  /**
   * If there is no test, one sentence on why.
   */
  note: string | null;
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
