import { isError } from '../engine/engine.js';
import type { ReportedFile } from '../generated/report.js';
import type { State } from '../generated/state.js';
import { compareText, groupBy, unique } from '../support/lists.js';
import { clip, count } from '../support/text.js';
import type { BatchRun } from './ask.js';
import { fold } from './coverage.js';
import type { Job } from './job.js';
import type { Plan } from './plan.js';
import type { Review } from './report.js';

export interface Progress {
  files: ReportedFile[];
  errors: string[];
  failed: boolean;
  memory: Pick<State, 'summary' | 'reviewed' | 'last_complete'>;
}

const MAX_SUMMARY_CHARS = 600;
const NOT_ASKED = 'No review of this change has run yet.';
const NOT_ASKED_ERROR = `${NOT_ASKED} Comment /proofmark review, or run the job again.`;

/** Says of every file whether it was reviewed. One counts only if every run that held a piece of it answered. */
export function progressOf(plan: Plan, runs: BatchRun[], job: Job): Progress {
  const runsOf = groupBy(
    runs.flatMap((run) => run.batch.map((piece) => ({ piece, run }))),
    ({ piece }) => piece,
  );
  const notAsked = job.options.dryRun ? 'This is a dry run.' : NOT_ASKED;
  const covered = new Set(plan.covered);
  const partly: string[] = [];

  const files = plan.files.map(({ path, digest, pieces, piecesDone }): ReportedFile => {
    const done = pieces.filter((piece) => runsOf.get(piece)?.every(({ run }) => run.answer));
    const own = pieces.flatMap((piece) => runsOf.get(piece) ?? []).map(({ run }) => run);
    if (done.length < pieces.length) {
      partly.push(...piecesDone, ...done.map((piece) => piece.digest));
      return { path, state: 'unreviewed', reason: own.find(({ answer }) => !answer)?.stop?.message ?? notAsked };
    }
    covered.add(digest);
    const reason = own.find(({ stop }) => stop)?.stop?.message;
    return { path, state: pieces.length === 0 ? 'unchanged' : 'reviewed', ...(reason && { reason }) };
  });

  const stops = runs.flatMap(({ stop }) => stop ?? []);
  const notes = unique(runs.flatMap(({ answer }) => answer?.summary.trim() ?? []));
  const hidden = plan.excluded.filter(({ state }) => state === 'unreviewed');
  const complete = files.every(({ state }) => state !== 'unreviewed');
  const unasked = !complete && runs.length === 0 && !job.options.dryRun;
  return {
    files: [...files, ...plan.excluded].sort((a, b) => compareText(a.path, b.path)),
    errors: [
      ...(hidden.length > 0 ? [hiddenCode(hidden)] : []),
      ...unique(stops.map(({ message }) => message)),
      ...(unasked ? [NOT_ASKED_ERROR] : []),
    ],
    failed: !runs.some(({ answer }) => answer) && stops.some(isError),
    memory: {
      summary: runs.length > 0 ? clip(job.host.secrets.redact(notes.join(' ')), MAX_SUMMARY_CHARS) : job.state.summary,
      reviewed: [...fold(plan.files, covered), ...partly],
      last_complete: complete ? { base: job.base, head: job.head } : job.state.last_complete,
    },
  };
}

/** The review with a merged state, in which an overlapping run may have reviewed what this one did not ask about. */
export function withState(review: Review, state: State): Review {
  if (state.last_complete?.head !== review.head) return { ...review, state };
  const files = review.files.map((file): ReportedFile =>
    file.reason === NOT_ASKED ? { path: file.path, state: 'unchanged' } : file,
  );
  return { ...review, state, files, errors: review.errors.filter((error) => error !== NOT_ASKED_ERROR) };
}

function hiddenCode(files: ReportedFile[]): string {
  const names = files
    .slice(0, 5)
    .map(({ path, reason = '' }) => `${path}: ${reason}`)
    .join('; ');
  return `fail-on is set, and ${count(files.length, 'source file')} cannot be reviewed (${names}). Make each one readable, or list it under ignore in the base branch's settings.`;
}
