import { fold } from '../../change/coverage.js';
import type { Assignment } from '../../change/assignment.js';
import type { Plan } from '../../change/plan.js';
import { isError } from '../../engine/engine.js';
import { NOT_REVIEWED, NOT_REVIEWED_ERROR, type Review } from '../../findings/ledger.js';
import type { ReportedFile } from '../../generated/report.js';
import { compareText, groupBy, unique } from '../../support/lists.js';
import { clip, count, digest as digestOf } from '../../support/text.js';
import type { BatchRun } from './ask.js';

export type FileResults = Omit<Review, 'head' | 'base' | 'baseBranch' | 'rules' | 'editedRules' | 'walkthrough'>;

const MAX_NOTE_CHARS = 600;
const UNCHECKED = 'A finding could not be checked, because it quotes a file of over 8 MB outside the diff.';

/** Says of every file whether it was reviewed. One counts only if every run that held a piece of it answered. */
export function fileResults(plan: Plan, runs: BatchRun[], unchecked: Set<string>, assignment: Assignment): FileResults {
  const runsOf = groupBy(
    runs.flatMap((run) => run.batch.map((piece) => ({ piece, run }))),
    ({ piece }) => piece,
  );
  const covered = new Set(plan.covered);
  const partly = plan.unselected.flatMap(({ piecesDone }) => piecesDone);

  const files = plan.files.map(({ path, digest, pieces, piecesDone }): ReportedFile => {
    const done = pieces.filter((piece) => runsOf.get(piece)?.every(({ run }) => run.answer));
    const own = pieces.flatMap((piece) => runsOf.get(piece) ?? []).map(({ run }) => run);
    if (unchecked.has(path)) {
      covered.delete(digest);
      return { path, state: 'unreviewed', reason: UNCHECKED };
    }
    if (done.length < pieces.length) {
      partly.push(...piecesDone, ...done.map((piece) => piece.digest));
      return { path, state: 'unreviewed', reason: own.find(({ answer }) => !answer)?.stop?.message ?? NOT_REVIEWED };
    }
    covered.add(digest);
    const reason = own.find(({ stop }) => stop)?.stop?.message;
    return { path, state: pieces.length === 0 ? 'unchanged' : 'reviewed', ...(reason && { reason }) };
  });

  const stops = runs.flatMap(({ stop }) => stop ?? []);
  const notes = unique(runs.flatMap(({ answer }) => answer?.summary.trim() ?? []));
  const hidden = plan.excluded.filter(({ state }) => state === 'unreviewed');
  const complete = files.every(({ state }) => state !== 'unreviewed');
  const unasked = !complete && runs.length === 0;
  const marked = files.map((file, index) => (plan.files[index]?.deleted ? { ...file, deleted: true } : file));
  const all = [...marked, ...plan.excluded].sort((a, b) => compareText(a.path, b.path));
  const amount = (state: ReportedFile['state']): number => all.filter((file) => file.state === state).length;
  return {
    basis: digestOf(
      plan.files.map((file) => file.digest),
      hidden,
    ),
    whole: complete && hidden.length === 0,
    failed: !runs.some(({ answer }) => answer) && stops.some(isError),
    errors: [
      ...(hidden.length > 0 ? [hiddenCode(hidden)] : []),
      ...unique(stops.map(({ message }) => message)),
      ...(unchecked.size > 0
        ? [`${UNCHECKED} Split that file, or list it under ignore in the base branch's settings.`]
        : []),
      ...(unasked ? [NOT_REVIEWED_ERROR] : []),
    ],
    digests: [...fold([...plan.files, ...plan.unselected], covered), ...partly],
    files: all,
    fileCounts: {
      reviewed: amount('reviewed'),
      unchanged: amount('unchanged'),
      unreviewed: amount('unreviewed'),
      skipped: amount('skipped'),
    },
    note: clip(assignment.host.secrets.redact(notes.join(' ')), MAX_NOTE_CHARS),
  };
}

function hiddenCode(files: ReportedFile[]): string {
  const names = files
    .slice(0, 5)
    .map(({ path, reason = '' }) => `${path}: ${reason}`)
    .join('; ');
  return `fail-on is set, and ${count(files.length, 'source file')} cannot be reviewed (${names}). Make each one readable, or list it under ignore in the base branch's settings.`;
}
