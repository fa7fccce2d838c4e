// Generated from schemas/ by `npm run generate`. Do not edit.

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
