import type { Comment, Pulls, Thread } from '../../forge/pulls.js';
import type { FindingThread } from '../../store/finding-threads.js';
import { replyMarker, withMarker, withoutMarkers } from '../../store/markers.js';
import type { PullSnapshot } from '../../store/pull-ledger.js';
import { groupBy, unique } from '../../support/lists.js';
import type { UserComment } from '../commands/command.js';
import { keyOf } from '../commands/parse.js';
import { deletion } from './ensure-comment.js';
import type { Write } from './writer.js';

/** Something that Proofmark says once, in a thread or else on the page. */
export interface Topic {
  subject: string;
  thread: Thread | undefined;
}

export interface Message extends Topic {
  text: string;
}

export const threadOf = ({ inReplyTo }: UserComment, { threads }: PullSnapshot): FindingThread | undefined =>
  threads.find(({ first }) => first.id === inReplyTo);

/** Where Proofmark says what it could not do with a comment. */
export const noticeTo = (comment: UserComment, snapshot: PullSnapshot): Topic => ({
  subject: `notice-${keyOf(comment)}`,
  thread: threadOf(comment, snapshot),
});

export function repliesOn({ pull, name }: PullSnapshot, { subject, thread }: Topic): Comment[] {
  const comments = thread ? (pull.threads.find(({ id }) => id === thread.id)?.replies ?? []) : pull.comments;
  return withMarker(comments, replyMarker(name, subject));
}

/** What leaves one comment on each topic. Two runs that speak together leave two. */
export function missingReplies(snapshot: PullSnapshot, messages: Message[], pulls: Pulls): Write[] {
  const topics = groupBy(messages, ({ subject, thread }) => `${subject} ${thread?.id ?? ''}`);
  return [...topics].flatMap(([slot, group]): Write[] => {
    const [topic] = group as [Message];
    const [said, ...twins] = repliesOn(snapshot, topic);
    if (said) return twins.map((twin) => deletion(twin, pulls));
    const text = withoutMarkers(unique(group.map((message) => message.text)).join('\n\n'));
    const body = `${replyMarker(snapshot.name, topic.subject)}\n${text}`;
    return [{ slot, content: '', send: () => pulls.addComment(snapshot.pull.number, body, topic.thread) }];
  });
}
