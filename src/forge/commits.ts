export interface NewCommit {
  branch: string;
  /** The commit is made only while the branch is still here. */
  parent: string;
  headline: string;
  body: string;
  /** Whole contents. An edited file may lose its mode. */
  files: ReadonlyMap<string, Buffer>;
}

/** Commits on the branches of one repository. A failure is a ForgeError. */
export interface Commits {
  /** Whether the token may push at all. A branch's protection shows only when it is tried. */
  mayCommit(): Promise<boolean>;
  /** Gives the new commit's id, or undefined if the branch has moved. It is sent once. */
  commit(commit: NewCommit): Promise<string | undefined>;
  /** The newest commit of a branch, among its last hundred, whose message has this line. */
  findCommit(branch: string, line: string): Promise<string | undefined>;
}
