import type { Comment, Pulls } from '../forge/pulls.js';
import { isMarked } from '../store/markers.js';
import type { PullSnapshot } from '../store/pull-ledger.js';
import type { Remark } from '../workspace/prompt-parts.js';
import { commentLines, textWithShortQuotes } from './commands/lines.js';
import { parseComment, type ParsedComment } from './commands/parse.js';
import type { Job } from './job.js';

type Access = Pick<Pulls, 'canWrite'>;

/** Those of the comments that a model may read: Proofmark's own, the author's and the writers'. */
export async function remarksAmong(comments: Comment[], pullAuthor: string, pulls: Access): Promise<Remark[]> {
  const remarks: Remark[] = [];
  for (const { author, body, trusted, isBot } of comments) {
    if (trusted && isMarked(body)) remarks.push({ login: 'You', text: body.slice(body.indexOf('\n') + 1) });
    else if (!isBot && (author === pullAuthor || (await pulls.canWrite(author).catch(() => false))))
      remarks.push({ login: author, text: textWithShortQuotes(commentLines(body)) });
  }
  return remarks;
}

/** What people who count have written in each finding's thread, commands aside. */
export async function remarksByFinding(
  { threads, pull }: PullSnapshot,
  { forge, commands }: Job,
): Promise<Map<string, Remark[]>> {
  const remarks = new Map<string, Remark[]>();
  for (const { marked, replies } of threads) {
    const plain = replies.filter(
      (reply) => !isMarked(reply.body) && isPlain(parseComment({ ...reply, edited: false }, commands)),
    );
    remarks.set(marked.id, [
      ...(remarks.get(marked.id) ?? []),
      ...(await remarksAmong(plain, pull.author, forge.pulls)),
    ]);
  }
  return remarks;
}

const isPlain = ({ commands, mistakes }: ParsedComment): boolean =>
  commands.length === 0 && mistakes.every(({ kind }) => kind === 'misplaced');
