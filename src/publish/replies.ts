import { replyInThread } from '../github/comments.js';
import type { Comment, Thread } from '../github/pull.js';
import { replyMarker, withMarker } from '../store/markers.js';
import type { PullStore } from '../store/pull-store.js';

/** Proofmark's reply on this subject in a thread, as the pull request was last read. */
export function replyOn({ pull, name }: PullStore, subject: string, thread: Thread): Comment | undefined {
  const replies = pull.threads.find(({ id }) => id === thread.id)?.replies ?? [];
  return withMarker(replies, replyMarker(name, subject))[0];
}

/** Replies on a subject, unless that was done before. */
export async function ensureReply(store: PullStore, subject: string, thread: Thread, text: string): Promise<void> {
  if (replyOn(store, subject, thread)) return;
  const landed = async (): Promise<Comment | undefined> => {
    await store.readAgain();
    return replyOn(store, subject, thread);
  };
  await replyInThread(store.github, store.pull.number, thread, `${replyMarker(store.name, subject)}\n${text}`, landed);
}
