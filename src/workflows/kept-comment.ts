import { cannotBeEdited } from '../forge/error.js';
import type { Forge } from '../forge/forge.js';
import type { Comment } from '../forge/pull.js';
import { deletion } from '../publish/replies.js';
import type { Write } from '../publish/write.js';
import { keptFirst } from '../store/markers.js';
import {
  mergeTriageStates,
  type Part,
  readTriageComments,
  triageBody,
  type TriageState,
} from '../store/triage-comment.js';
import { digest } from '../support/text.js';
import { Writer } from './pull/writer.js';
import type { Step } from './step.js';

/** Where a comment is kept: on the page of a pull request, or on an issue. */
export interface Board {
  number: number;
  marker: string;
  render: (parts: Part[]) => string;
  read: () => Promise<Comment[]>;
  writes: Pick<Forge, 'addComment' | 'editComment' | 'deleteComment'>;
}

const MAX_ROUNDS = 10;

/** Leaves one comment that holds `own`, merged with what other runs have put there. Gives what could not be written. */
export async function keepComment(board: Board, own: TriageState, step: Step): Promise<string[]> {
  const writer = new Writer(step, () => false);
  let state = own;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const comments = keptFirst(await board.read(), board.marker);
    state = mergeTriageStates(state, readTriageComments(comments));
    const writes = writer.stillToDo(missing(board, comments, triageBody(board.marker, state, board.render)));
    if (writes.length === 0) return writer.errors;
    await writer.send(writes);
  }
  return [...writer.errors, 'Other runs kept changing the comment. Run the job again.'];
}

function missing({ number, writes }: Board, [kept, ...twins]: Comment[], body: string): Write[] {
  if (kept?.body === body) return twins.map((twin) => deletion(twin, writes));
  const send = async (): Promise<void> => {
    if (!kept) return writes.addComment(number, body);
    await writes.editComment(kept, body).catch((error: unknown) => {
      if (!cannotBeEdited(kept, error)) throw error;
      return writes.addComment(number, body);
    });
  };
  return [{ slot: 'comment', content: digest(body), over: digest(kept?.body, body), send }];
}
