import { collect, type Collected } from '../change/collect.js';
import type { BudgetedEngine } from '../engine/budgeted-engine.js';
import { NO_USAGE } from '../engine/engine.js';
import type { Finding } from '../findings/finding.js';
import { type Review, spentUsd } from '../findings/ledger.js';
import { stampFor } from '../findings/visit.js';
import type { TriageResult } from '../generated/report.js';
import { askBatches } from '../passes/review/ask.js';
import { fileResults } from '../passes/review/file-results.js';
import { type Background, questioner } from '../passes/review/question.js';
import { walkthroughAfter } from '../passes/review/walkthrough.js';
import { hasOutgrown, topFoldersOf } from '../passes/triage/shape.js';
import { remainingLimit } from '../passes/spend-limit.js';
import { startEngine } from '../passes/start-engine.js';
import { askTriage, type Triaged } from '../passes/triage/ask.js';
import { unique } from '../support/lists.js';
import { digest } from '../support/text.js';
import type { Memory } from './memory.js';
import { attentionOf, planReview } from './review-steps/plan.js';
import { placeFindings, recordAnswers, secondOpinion, secondOpinionsDue } from './review-steps/record.js';
import type { ReviewJob, Work } from './review-steps/work.js';

/** What a run did, besides what it recorded in its memory. */
export interface Reviewed {
  review: Review;
  /** The stamp of its visit. */
  at: number;
  newTriage: TriageResult | null;
  selection: Collected['selection'];
}

// Beside a review, triage may take only this much of the budget.
const TRIAGE_SHARE = 0.2;

/** One review, from commits to events in the ledger. It saves and publishes nothing. */
export async function review(job: ReviewJob, memory: Memory): Promise<Reviewed> {
  const earlier = memory.ledger;
  const collected = await collect(job);
  const at = stampFor(earlier, job.head, job.isNewest, Date.now());
  const work = { ...collected, job, memory, visit: { head: job.head, at, diffDigest: collected.diffDigest } };

  const { plan, known } = await planReview(work);
  const batches = job.mode === 'none' ? [] : plan.batches;
  const walkthrough = earlier.review?.value.walkthrough ?? [];
  const questionFor = await questioner(
    batches,
    collected,
    backgroundOf(batches.length > 0, { known, walkthrough }, work),
    job,
  );
  const engine = await engineIfNeeded(batches.length > 0, known, work);
  const [triaged, runs] = await Promise.all([
    triage(engine, work),
    engine ? askBatches(batches, questionFor, engine, job) : [],
  ]);

  const results = fileResults(plan, runs, job);
  const sources = await recordAnswers(runs, results.whole, attentionOf(plan, known), work);
  const opinionErrors = await secondOpinion(engine, sources, work);
  if (job.isNewest) await placeFindings(earlier, work);
  memory.spend(engine?.spent ?? NO_USAGE);
  if (triaged.triage)
    memory.record({
      kind: 'triaged',
      at,
      triage: { result: triaged.triage, folders: topFoldersOf(collected.scope.included) },
    });

  const { changes, rules, settingsError } = collected;
  const result: Review = {
    ...results,
    head: job.head,
    base: job.base,
    baseBranch: job.baseBranch,
    // A change that breaks the settings never counts as passed, whatever is dismissed later.
    ...(settingsError && { whole: false, basis: digest(results.basis, settingsError) }),
    errors: unique([
      ...(settingsError ? [settingsError] : []),
      ...results.errors,
      ...opinionErrors,
      ...(results.failed ? [] : triaged.errors),
    ]),
    note: runs.length > 0 ? results.note : (earlier.review?.value.note ?? ''),
    walkthrough: walkthroughAfter(walkthrough, runs, sources, collected.scope.included, job),
    rules: rules.sources,
    editedRules: unique(changes.flatMap(({ path, oldPath }) => [oldPath, path])).filter((path) =>
      rules.comesFrom(path),
    ),
  };
  return { review: result, at, newTriage: triaged.triage, selection: collected.selection };
}

/** GitHub is asked for more only if a model will read it. */
async function backgroundOf(
  needed: boolean,
  stored: Pick<Background, 'known' | 'walkthrough'>,
  { job, memory }: Work,
): Promise<Background> {
  const [remarks, issues] = needed ? await Promise.all([memory.remarks?.(), job.linkedIssues?.()]) : [];
  return { ...stored, remarks: remarks ?? new Map(), issues: issues ?? [] };
}

function triageIsDue({ job: { options, mode }, memory, scope }: Work): boolean {
  const earlier = memory.ledger.triage?.value;
  return options.triage && !options.dryRun && (!earlier || mode === 'full' || hasOutgrown(earlier, scope.included));
}

/** Only unreviewed files demand an account. What else is left over waits for a run that has one. */
async function engineIfNeeded(hasBatches: boolean, known: Finding[], work: Work): Promise<BudgetedEngine | undefined> {
  const { job, memory, servers } = work;
  const leftOver = triageIsDue(work) || secondOpinionsDue(known, job).length > 0;
  if (!hasBatches && !(leftOver && job.mode !== 'none' && job.access.account)) return undefined;
  if (job.access.account) job.beforeModel?.();
  const limit = remainingLimit(job, memory.usage, job.pastCap ? undefined : spentUsd(memory.ledger));
  return startEngine(job, limit, { head: job.repository.at(job.head), servers });
}

async function triage(engine: BudgetedEngine | undefined, work: Work): Promise<Triaged> {
  if (!engine || !triageIsDue(work)) return { triage: null, errors: [] };
  const { title, description, options, settings, host } = work.job;
  const subject = { title, description, diff: { changes: work.changes, inScope: work.scope.included } };
  return askTriage(subject, { model: options.triageModel, labels: settings.labels }, engine, host, TRIAGE_SHARE);
}
