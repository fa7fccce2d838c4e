import type { Forge } from './forge.js';
import type { Comment } from './pull.js';

export interface PastPull {
  number: number;
  url: string;
  merged: boolean;
  createdAt: string;
  comments: Pick<Comment, 'body' | 'author' | 'isBot'>[];
}

/** A repository's past pull requests. */
export interface History extends Pick<Forge, 'readPull' | 'canWrite'> {
  /** Those that were last updated at or after `since`, newest first, each once. */
  pastPulls(since: Date | undefined): AsyncIterable<PastPull>;
}
