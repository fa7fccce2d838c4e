import type { Comment, Commenter } from './pulls.js';

/** An issue at one moment. */
export interface Issue {
  number: number;
  title: string;
  body: string;
  /** It is neither closed nor locked. */
  isOpen: boolean;
  comments: Comment[];
}

export interface Candidate {
  number: number;
  title: string;
  body: string;
  closed: boolean;
}

/** A repository's issues. A failure is a ForgeError. */
export interface Issues extends Commenter {
  read(number: number): Promise<Issue>;
  /** Other issues of this repository that may be the same. If search fails, it warns and gives none. */
  similarTo(issue: Issue): Promise<Candidate[]>;
}
