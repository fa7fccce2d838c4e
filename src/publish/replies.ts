import { keyOf, type Written } from '../commands/comment.js';
import type { Task } from '../commands/table.js';
import { tolerate } from '../forge/error.js';
import type { Forge } from '../forge/forge.js';
import type { Comment, Thread } from '../forge/pull.js';
import type { FindingThread } from '../store/finding-threads.js';
import { replyMarker, withMarker, withoutMarkers } from '../store/markers.js';
import type { PullSnapshot } from '../store/pull-ledger.js';
import { groupBy, unique } from '../support/lists.js';
import type { Write } from './write.js';

/** Something that Proofmark says once, in a thread or else on the page. */
export interface Topic {
  subject: string;
  thread: Thread | undefined;
}

export interface Message extends Topic {
  text: string;
}

export const threadOf = ({ inReplyTo }: Written, { threads }: PullSnapshot): FindingThread | undefined =>
  threads.find(({ first }) => first.id === inReplyTo);

/** Where Proofmark answers a comment, or says what it could not do with it. */
export function topicOf(
  kind: 'answer' | 'notice' | 'override' | Task['name'],
  comment: Written,
  snapshot: PullSnapshot,
): Topic {
  return { subject: `${kind}-${keyOf(comment)}`, thread: threadOf(comment, snapshot) };
}

export function repliesOn({ pull, name }: PullSnapshot, { subject, thread }: Topic): Comment[] {
  const comments = thread ? (pull.threads.find(({ id }) => id === thread.id)?.replies ?? []) : pull.comments;
  return withMarker(comments, replyMarker(name, subject));
}

/** What leaves one comment on each topic. Two runs that speak together leave two. */
export function missingReplies(snapshot: PullSnapshot, messages: Message[]): Write[] {
  const topics = groupBy(messages, ({ subject, thread }) => `${subject} ${thread?.id ?? ''}`);
  return [...topics].flatMap(([slot, group]): Write[] => {
    const [topic] = group as [Message];
    const [said, ...twins] = repliesOn(snapshot, topic);
    if (said) return twins.map((twin) => deletion(twin));
    const text = withoutMarkers(unique(group.map((message) => message.text)).join('\n\n'));
    const body = `${replyMarker(snapshot.name, topic.subject)}\n${text}`;
    return [{ slot, content: '', send: (forge) => forge.addComment(snapshot.pull.number, body, topic.thread) }];
  });
}

export const deletion = (comment: Comment, through?: Pick<Forge, 'deleteComment'>): Write => ({
  slot: `deleted ${comment.url}`,
  content: '',
  optional: true,
  send: (forge) => (through ?? forge).deleteComment(comment).catch(tolerate('missing', 'denied')),
});
