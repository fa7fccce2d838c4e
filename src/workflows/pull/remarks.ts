import { commandsIn } from '../../commands/comment.js';
import { linesOf, textWithShortQuotes } from '../../commands/lines.js';
import type { Forge } from '../../forge/forge.js';
import type { Comment } from '../../forge/pull.js';
import type { Remark } from '../../passes/discussion.js';
import { isMarked } from '../../store/markers.js';
import type { PullSnapshot } from '../../store/pull-ledger.js';

type Access = Pick<Forge, 'canWrite'>;

/** Those of the comments that a model may read: Proofmark's own, the author's and the writers'. */
export async function remarksAmong(comments: Comment[], pullAuthor: string, forge: Access): Promise<Remark[]> {
  const remarks: Remark[] = [];
  for (const { author, body, trusted, isBot } of comments) {
    if (trusted && isMarked(body)) remarks.push({ login: 'You', text: body.slice(body.indexOf('\n') + 1) });
    else if (!isBot && (author === pullAuthor || (await forge.canWrite(author).catch(() => false))))
      remarks.push({ login: author, text: textWithShortQuotes(linesOf(body)) });
  }
  return remarks;
}

/** What people who count have written in each finding's thread, commands aside. */
export async function remarksByFinding({ threads, pull }: PullSnapshot, forge: Access): Promise<Map<string, Remark[]>> {
  const remarks = new Map<string, Remark[]>();
  for (const { marked, replies } of threads) {
    const plain = replies.filter(
      (reply) =>
        !isMarked(reply.body) && commandsIn({ ...reply, edited: false }).every(({ name }) => name === 'misplaced'),
    );
    remarks.set(marked.id, [...(remarks.get(marked.id) ?? []), ...(await remarksAmong(plain, pull.author, forge))]);
  }
  return remarks;
}
