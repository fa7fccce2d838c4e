import type { Sources } from '../../change/sources.js';
import type { BudgetedEngine } from '../../engine/budgeted-engine.js';
import type { TriageResult } from '../../generated/report.js';
import type { Answer } from '../../ledger/events.js';
import { quotedFiles } from '../../ledger/finding.js';
import type { Review } from '../../ledger/ledger.js';
import { unique } from '../../support/lists.js';
import { digest } from '../../support/text.js';
import { askTriage, subjectOf, type Triaged } from '../classify/classify.js';
import { hasOutgrown } from '../classify/shape.js';
import { checkedAnswers, uncheckedFiles } from './answer-checks.js';
import { askBatches, type BatchRun } from './batches.js';
import { fileResults } from './file-results.js';
import type { PlannedReview } from './plan.js';
import { type Background, questioner } from './question.js';
import { prepareRuns } from './runs.js';
import { awaitingSecondOpinion } from './second-opinion.js';
import { walkthroughAfter } from './walkthrough.js';

/** A review whose questions have been answered. Nothing of it is in a ledger yet. */
export interface AnsweredReview extends PlannedReview {
  engine: BudgetedEngine | undefined;
  runs: BatchRun[];
  answers: Answer[];
  review: Review;
  newTriage: TriageResult | null;
}

// Beside a review, triage may take only this much of the budget.
const TRIAGE_SHARE = 0.2;

/** Only unreviewed files demand an account. What else is left over waits for a run that has one. */
export function needsModel(planned: PlannedReview, haveAccount: boolean): boolean {
  const { mode, plan, known, workspace } = planned;
  const leftOver = triageIsDue(planned) || awaitingSecondOpinion(known, workspace).length > 0;
  return mode !== 'none' && (plan.batches.length > 0 || (leftOver && haveAccount));
}

/** Without `startEngine`, it tells only which files wait for a review. */
export async function askModel(
  planned: PlannedReview,
  startEngine: (() => Promise<BudgetedEngine>) | undefined,
  discussion: Pick<Background, 'remarks' | 'issues'> = { remarks: new Map(), issues: [] },
): Promise<AnsweredReview> {
  const { workspace, plan, known, earlier } = planned;
  const batches = startEngine ? plan.batches : [];
  if (startEngine) await workspace.tests?.checkMachine();
  const walkthrough = earlier.review?.value.walkthrough ?? [];
  const questionFor = await questioner(
    batches,
    workspace,
    { ...discussion, known, walkthrough },
    await prepareRuns(batches, workspace),
  );
  // The engine starts once the questions are ready, so that its tools load while its CLI starts.
  const engine = await startEngine?.();
  const [triaged, runs] = await Promise.all([
    triage(planned, engine),
    engine ? askBatches(batches, questionFor, engine, workspace) : [],
  ]);
  const claims = runs.flatMap(({ answer }) => answer?.findings ?? []);
  const sources = await workspace.change.sourcesOf(claims.flatMap(quotedFiles));
  const answers = await checkedAnswers(runs, sources, workspace);
  const review = reviewOf(planned, { runs, answers, sources, triaged });
  return { ...planned, engine, runs, answers, review, newTriage: triaged.triage };
}

function reviewOf(
  { workspace, plan, earlier }: PlannedReview,
  {
    runs,
    answers,
    sources,
    triaged,
  }: Pick<AnsweredReview, 'runs' | 'answers'> & { sources: Sources; triaged: Triaged },
): Review {
  const { change, rules, settingsError, version } = workspace;
  const { walkthrough = [], note = '' } = earlier.review?.value ?? {};
  const results = fileResults(plan, runs, uncheckedFiles(runs, answers, sources), workspace);
  const changedPaths = unique(change.changes.flatMap(({ path, oldPath }) => [oldPath, path]));
  return {
    ...results,
    ...version,
    base: change.base.sha,
    // A change that breaks the settings never counts as passed, whatever is dismissed later.
    ...(settingsError && { whole: false, basis: digest(results.basis, settingsError) }),
    errors: unique([
      ...(settingsError ? [settingsError] : []),
      ...results.errors,
      ...(results.failed ? [] : triaged.errors),
    ]),
    note: runs.length > 0 ? results.note : note,
    walkthrough: walkthroughAfter(walkthrough, runs, sources, change.scope.included, workspace),
    rules: rules.sources,
    ...(rules.omitted.size > 0 && { omittedRules: [...rules.omitted] }),
    editedRules: changedPaths.filter((path) => rules.comesFrom(path)),
  };
}

function triageIsDue({
  workspace: {
    options,
    change: { scope },
  },
  mode,
  earlier,
}: PlannedReview): boolean {
  const last = earlier.triage?.value;
  return options.triage && (!last || mode === 'full' || hasOutgrown(last, scope.included));
}

async function triage(planned: PlannedReview, engine: BudgetedEngine | undefined): Promise<Triaged> {
  if (!engine || !triageIsDue(planned)) return { triage: null, errors: [] };
  return askTriage(subjectOf(planned.workspace), planned.workspace, engine, TRIAGE_SHARE);
}
