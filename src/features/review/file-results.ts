import { fold } from '../../change/coverage.js';
import type { Plan, PlannedFile } from '../../change/plan.js';
import { isError } from '../../engine/engine.js';
import type { ReportedFile } from '../../generated/report.js';
import { NOT_REVIEWED, NOT_REVIEWED_ERROR, type Review } from '../../ledger/ledger.js';
import { DRY_RUN } from '../../output/report.js';
import { compareText, groupBy, unique } from '../../support/lists.js';
import { clip, count, digest as digestOf } from '../../support/text.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { BatchRun } from './batches.js';

export type FileResults = Omit<Review, 'head' | 'base' | 'baseBranch' | 'rules' | 'editedRules' | 'walkthrough'>;

const MAX_NOTE_CHARS = 600;
const UNCHECKED = 'A finding could not be checked, because it quotes a file of over 8 MB outside the diff.';

/** Says of every file whether it was reviewed, and so whether the review is whole. */
export function fileResults(plan: Plan, runs: BatchRun[], unchecked: Set<string>, { options }: Workspace): FileResults {
  const { files, digests } = coverageOf(plan, runs, unchecked, options.dryRun ? DRY_RUN : NOT_REVIEWED);
  const stops = runs.flatMap(({ stop }) => stop ?? []);
  const notes = unique(runs.flatMap(({ answer }) => answer?.summary.trim() ?? []));
  const hidden = plan.excluded.filter(({ state }) => state === 'unreviewed');
  const isComplete = files.every(({ state }) => state !== 'unreviewed');
  const all = [...files, ...plan.excluded].sort((a, b) => compareText(a.path, b.path));
  const amount = (state: ReportedFile['state']): number => all.filter((file) => file.state === state).length;
  return {
    basis: digestOf(
      plan.files.map((file) => file.digest),
      hidden,
    ),
    whole: isComplete && hidden.length === 0,
    failed: !runs.some(({ answer }) => answer) && stops.some(isError),
    errors: [
      ...(hidden.length > 0 ? [hiddenCode(hidden)] : []),
      ...unique(stops.map(({ message }) => message)),
      ...(unchecked.size > 0
        ? [`${UNCHECKED} Split that file, or list it under ignore in the base branch's settings.`]
        : []),
      ...(!isComplete && runs.length === 0 ? [NOT_REVIEWED_ERROR] : []),
    ],
    digests,
    files: all,
    fileCounts: {
      reviewed: amount('reviewed'),
      unchanged: amount('unchanged'),
      unreviewed: amount('unreviewed'),
      skipped: amount('skipped'),
    },
    note: clip(notes.join(' '), MAX_NOTE_CHARS),
  };
}

/** A file counts as reviewed only if every run that held a piece of it answered. */
function coverageOf(
  plan: Plan,
  runs: BatchRun[],
  unchecked: Set<string>,
  unaskedReason: string,
): Pick<Review, 'files' | 'digests'> {
  const runsOf = groupBy(
    runs.flatMap((run) => run.batch.map((piece) => ({ piece, run }))),
    ({ piece }) => piece,
  );
  const covered = new Set(plan.covered);
  const partly = plan.unselected.flatMap(({ piecesDone }) => piecesDone);
  const resultOf = ({ digest, path, pieces, piecesDone }: PlannedFile): ReportedFile => {
    const done = pieces.filter((piece) => runsOf.get(piece)?.every(({ run }) => run.answer));
    const own = pieces.flatMap((piece) => runsOf.get(piece) ?? []).map(({ run }) => run);
    if (unchecked.has(path)) {
      covered.delete(digest);
      return { path, state: 'unreviewed', reason: UNCHECKED };
    }
    if (done.length < pieces.length) {
      partly.push(...piecesDone, ...done.map((piece) => piece.digest));
      return { path, state: 'unreviewed', reason: own.find(({ answer }) => !answer)?.stop?.message ?? unaskedReason };
    }
    covered.add(digest);
    const reason = own.find(({ stop }) => stop)?.stop?.message;
    return { path, state: pieces.length === 0 ? 'unchanged' : 'reviewed', ...(reason && { reason }) };
  };
  const files = plan.files.map((file) => ({ ...resultOf(file), ...(file.deleted && { deleted: true }) }));
  return { files, digests: [...fold([...plan.files, ...plan.unselected], covered), ...partly] };
}

function hiddenCode(files: ReportedFile[]): string {
  const names = files
    .slice(0, 5)
    .map(({ path, reason = '' }) => `${path}: ${reason}`)
    .join('; ');
  return `${count(files.length, 'file')} cannot be reviewed (${names}). Make each one readable, or list it under ignore in the base branch's settings. With a status-check, a maintainer who has read the change can comment /proofmark override REASON.`;
}
