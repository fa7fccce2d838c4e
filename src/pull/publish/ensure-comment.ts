import { failedAs, tolerate } from '../../forge/error.js';
import type { Comment, Commenter } from '../../forge/pulls.js';
import { digest } from '../../support/text.js';
import type { Write } from './writer.js';

/** A comment of which there is to be just one. */
export interface WantedComment {
  slot: string;
  number: number;
  body: string;
  /** The end of the body, which holds what is stored. */
  state: string;
  /** It is posted beside the old one if GitHub refuses the edit. */
  mustNotBeLost?: boolean;
}

/** The writes that leave one comment with this body. `existing` starts with the comment to keep. */
export function ensureComment(wanted: WantedComment, [kept, ...twins]: Comment[], commenter: Commenter): Write[] {
  const write = commentWrite(wanted, kept, commenter);
  // A twin may go only once all that it holds is in the comment that stays.
  const deletions = write.replaces ? [] : twins.map((twin) => deletion(twin, commenter));
  return kept?.body === wanted.body ? deletions : [write, ...deletions];
}

export function commentWrite(wanted: WantedComment, kept: Comment | undefined, commenter: Commenter): Write {
  const { slot, number, body, state, mustNotBeLost } = wanted;
  const send = async (): Promise<void> => {
    if (!kept) return commenter.addComment(number, body);
    await commenter.editComment(kept, body).catch(async (error: unknown) => {
      const isOutOfReach = failedAs(error, 'missing') || (!kept.own && failedAs(error, 'denied'));
      if (isOutOfReach || (mustNotBeLost && failedAs(error, 'refused'))) await commenter.addComment(number, body);
      if (!isOutOfReach) throw error;
    });
  };
  // Another run's text differs in its cost. That is no reason to write again, but a state that it has undone is.
  const replaces = kept?.body.endsWith(state) ? undefined : digest(kept?.body, body);
  return { slot, content: digest(body), replaces, send };
}

export const deletion = (comment: Comment, commenter: Commenter): Write => ({
  slot: `deleted ${comment.url}`,
  content: '',
  optional: true,
  send: () => commenter.deleteComment(comment).catch(tolerate('missing', 'denied')),
});
