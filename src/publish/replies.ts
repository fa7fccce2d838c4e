import { addComment, replyInThread } from '../github/comments.js';
import type { Comment, Thread } from '../github/pull.js';
import { replyMarker, withMarker, withoutMarkers } from '../store/markers.js';
import type { PullStore } from '../store/pull-store.js';

/** Something that Proofmark says once, in a thread or else on the page. */
export interface Topic {
  subject: string;
  thread: Thread | undefined;
}

export interface Message extends Topic {
  text: string;
}

/** Proofmark's reply on this topic, as the pull request was last read. */
export function replyOn({ pull, name }: PullStore, { subject, thread }: Topic): Comment | undefined {
  const comments = thread ? (pull.threads.find(({ id }) => id === thread.id)?.replies ?? []) : pull.comments;
  return withMarker(comments, replyMarker(name, subject))[0];
}

/** Says it, unless that was done before. */
export async function ensureReply(store: PullStore, message: Message): Promise<void> {
  if (replyOn(store, message)) return;
  const { github, pull, name } = store;
  const body = `${replyMarker(name, message.subject)}\n${withoutMarkers(message.text)}`;
  const landed = async (): Promise<Comment | undefined> => {
    await store.readAgain();
    return replyOn(store, message);
  };
  await (message.thread
    ? replyInThread(github, pull.number, message.thread, body, landed)
    : addComment(github, pull.number, body, 'answer a command', landed));
}
