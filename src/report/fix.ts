/** What became of the findings that someone asked to have fixed. */
export interface FixAccount {
  fixed: {
    id: string;
    summary: string;
    file: string;
    /** The test that proved it. It has `passed` if it could be run on the result. */
    test: { path: string; added: boolean; passed: boolean } | undefined;
  }[];
  leftOut: { id: string; summary: string; reason: string }[];
}
