import type { Comment, Commenter } from '../../forge/pulls.js';
import type { Part } from '../../generated/triage-state-1.js';
import { keptFirst } from '../../store/markers.js';
import { mergeTriageStates, readTriageComments, triageBody, type TriageState } from '../../store/triage-comment.js';
import type { Job } from '../job.js';
import { ensureComment } from './ensure-comment.js';
import { Writer } from './writer.js';

/** Where a comment is kept: on the page of a pull request, or on an issue. */
export interface CommentTarget {
  number: number;
  marker: string;
  render: (parts: Part[]) => string;
  read: () => Promise<Comment[]>;
  commenter: Commenter;
}

/** Leaves one comment that holds `own`, merged with what other runs have put there. Gives what could not be written. */
export async function keepTriageComment(target: CommentTarget, own: TriageState, job: Job): Promise<string[]> {
  const { number, marker, render, read, commenter } = target;
  const writer = new Writer(job);
  // The text is also stored packed, where the forge's redaction cannot find a secret.
  let state = job.host.secrets.redactAll(own);
  await writer.writeAllMissing(async () => {
    const comments = keptFirst(await read(), marker);
    state = mergeTriageStates(state, readTriageComments(comments));
    const body = triageBody(marker, state, render);
    return writer.stillToDo(ensureComment({ slot: 'comment', number, body, state: body }, comments, commenter));
  });
  return writer.errors;
}
