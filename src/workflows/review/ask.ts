import type { BudgetedEngine } from '../../engine/budgeted-engine.js';
import type { Answer } from '../../findings/events.js';
import type { Review } from '../../findings/ledger.js';
import type { TriageResult } from '../../generated/report.js';
import { askBatches, type BatchRun } from '../../passes/review/ask.js';
import { checkedAnswers, uncheckedFiles } from '../../passes/review/events.js';
import { fileResults } from '../../passes/review/file-results.js';
import { type Background, questioner } from '../../passes/review/question.js';
import { walkthroughAfter } from '../../passes/review/walkthrough.js';
import { awaitingSecondOpinion } from '../../passes/second-opinion/ask.js';
import { askTriage, type Triaged } from '../../passes/triage/ask.js';
import { hasOutgrown } from '../../passes/triage/shape.js';
import { unique } from '../../support/lists.js';
import { digest } from '../../support/text.js';
import type { Planned } from './plan.js';

/** A review whose questions have been answered. Nothing of it is in a ledger yet. */
export interface Answered extends Planned {
  engine: BudgetedEngine | undefined;
  runs: BatchRun[];
  answers: Answer[];
  review: Review;
  newTriage: TriageResult | null;
}

// Beside a review, triage may take only this much of the budget.
const TRIAGE_SHARE = 0.2;

/** Only unreviewed files demand an account. What else is left over waits for a run that has one. */
export function needsModel(planned: Planned, haveAccount: boolean): boolean {
  const { mode, plan, known, collected } = planned;
  const leftOver = triageIsDue(planned) || awaitingSecondOpinion(known, collected).length > 0;
  return mode !== 'none' && (plan.batches.length > 0 || (leftOver && haveAccount));
}

/** Without `startEngine`, it tells only which files wait for a review. */
export async function askModel(
  planned: Planned,
  startEngine: (() => Promise<BudgetedEngine>) | undefined,
  discussion?: Pick<Background, 'remarks' | 'issues'>,
): Promise<Answered> {
  const { collected, plan, known, earlier } = planned;
  const { changes, rules, settingsError, head, base, baseBranch } = collected;
  const batches = startEngine ? plan.batches : [];
  if (startEngine) await collected.bench?.check(collected.tools.head);
  const { walkthrough = [], note = '' } = earlier.review?.value ?? {};
  const questionFor = await questioner(batches, collected, {
    remarks: new Map(),
    issues: [],
    ...discussion,
    known,
    walkthrough,
  });
  // The engine starts once the questions are ready, so that its tools load while its CLI starts.
  const engine = await startEngine?.();
  const [triaged, runs] = await Promise.all([
    triage(planned, engine),
    engine ? askBatches(batches, questionFor, engine, collected) : [],
  ]);

  const claims = runs.flatMap(({ answer }) => answer?.findings ?? []);
  const sources = await collected.sourcesOf(
    claims.flatMap(({ file, evidence }) => [file, ...evidence.map((step) => step.file)]),
  );
  const answers = await checkedAnswers(runs, sources, collected);
  const results = fileResults(plan, runs, uncheckedFiles(runs, answers, sources), collected);
  const review: Review = {
    ...results,
    ...{ head, base, baseBranch },
    // A change that breaks the settings never counts as passed, whatever is dismissed later.
    ...(settingsError && { whole: false, basis: digest(results.basis, settingsError) }),
    errors: unique([
      ...(settingsError ? [settingsError] : []),
      ...results.errors,
      ...(results.failed ? [] : triaged.errors),
    ]),
    note: runs.length > 0 ? results.note : note,
    walkthrough: walkthroughAfter(walkthrough, runs, sources, collected.scope.included, collected),
    ...(collected.settings.neverSends && { underNeverSend: true }),
    rules: rules.sources,
    editedRules: unique(changes.flatMap(({ path, oldPath }) => [oldPath, path])).filter((path) =>
      rules.comesFrom(path),
    ),
  };
  return { ...planned, engine, runs, answers, review, newTriage: triaged.triage };
}

function triageIsDue({ collected: { options, scope, settings }, mode, earlier }: Planned): boolean {
  if (settings.sendsNothingBecause) return false;
  const last = earlier.triage?.value;
  return options.triage && (!last || mode === 'full' || hasOutgrown(last, scope.included));
}

async function triage(planned: Planned, engine: BudgetedEngine | undefined): Promise<Triaged> {
  if (!engine || !triageIsDue(planned)) return { triage: null, errors: [] };
  const { title, description, options, settings, host, changes, scope } = planned.collected;
  const subject = { title, description, diff: { changes, inScope: scope.included } };
  return askTriage(subject, { model: options.triageModel, labels: settings.labels }, engine, host, TRIAGE_SHARE);
}
