import { collect, type Collected } from '../change/collect.js';
import { type Attention, follow } from '../change/follow.js';
import type { Job } from '../change/job.js';
import { place } from '../change/placement.js';
import { makePlan, type Plan } from '../change/plan.js';
import type { Sources } from '../change/sources.js';
import type { Access } from '../engine/access.js';
import type { BudgetedEngine } from '../engine/budgeted-engine.js';
import { NO_USAGE } from '../engine/engine.js';
import { applyAll } from '../findings/apply.js';
import type { Finding } from '../findings/finding.js';
import { awaitsSecondOpinion } from '../findings/gate.js';
import { findingsOf, type Ledger, type Review, spentUsd } from '../findings/ledger.js';
import { stampFor, type Visit } from '../findings/visit.js';
import type { TriageResult } from '../generated/report.js';
import { askBatches, type BatchRun } from '../passes/review/ask.js';
import { checkedAnswers, judgements, unwantedFindings } from '../passes/review/events.js';
import { fileResults } from '../passes/review/file-results.js';
import { type Background, basisOf, questioner } from '../passes/review/question.js';
import { walkthroughAfter } from '../passes/review/walkthrough.js';
import { hasOutgrown, topFoldersOf } from '../passes/triage/shape.js';
import { askSecondOpinion } from '../passes/second-opinion/ask.js';
import { remainingLimit } from '../passes/spend-limit.js';
import { startEngine } from '../passes/start-engine.js';
import { askTriage, type Triaged } from '../passes/triage/ask.js';
import { unique } from '../support/lists.js';
import { digest } from '../support/text.js';
import type { Memory } from './memory.js';

export interface ReviewJob extends Job {
  access: Access;
  /** Which files a model is asked about: those that changed since their review, all, or none. */
  mode: 'changed' | 'full' | 'none';
  /** The lifetime cap does not bind this run. */
  pastCap: boolean;
  /** The commit is the newest of its pull request or branch. */
  isNewest: boolean;
  baseBranch: string | null;
  linkedIssues?: () => Promise<Background['issues']>;
  /** Throws if a model's answer would be paid for in vain. */
  beforeModel?: () => void;
}

/** What a run did, besides what it recorded in its memory. */
export interface Reviewed {
  review: Review;
  /** The stamp of its visit. */
  at: number;
  newTriage: TriageResult | null;
  selection: Collected['selection'];
}

/** A review under way. */
interface Work extends Collected {
  job: ReviewJob;
  memory: Memory;
  visit: Visit;
}

const selectedFindings = ({ memory, selection }: Work): Finding[] => memory.findings.filter(selection.hasFinding);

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

/** What is left to review, and the earlier findings as the model will be shown them. */
async function planReview(work: Work): Promise<{ plan: Plan; known: Finding[] }> {
  const { scope, selection, rules, sourcesOf, job, memory, visit } = work;
  const { ledger } = memory;
  const findings = selectedFindings(work);
  const planWith = (again: (path: string) => boolean): Plan =>
    makePlan(scope, basisOf(rules, job), ledger.review?.value.digests ?? [], again, selection.hasFile);
  const plan = planWith(() => job.mode === 'full');
  // This is only a view. The findings are followed for good after the model has answered, when more may be known.
  const events = await follow(findings, await sourcesOf(findings), attentionOf(plan, findings), visit, job);
  const view = applyAll(ledger, events);
  const doubted = job.access.account && job.mode === 'changed' ? filesOfDoubtedFixes(ledger, view, scope.included) : [];
  return {
    plan: doubted.length > 0 ? planWith((path) => doubted.includes(path)) : plan,
    known: findingsOf(view).filter(selection.hasFinding),
  };
}

/** A finding reopens when any file of its fix leaves. If others stay, only a model can tell whether the fix did. */
function filesOfDoubtedFixes(before: Ledger, after: Ledger, inScope: { path: string }[]): string[] {
  return findingsOf(before).flatMap((finding) => {
    if (finding.state !== 'fixed' || after.findings.get(finding.id)?.state !== 'open') return [];
    const staying = finding.ending.fixedBy.filter((fixer) => inScope.some(({ path }) => path === fixer));
    return staying.length > 0 && staying.length < finding.ending.fixedBy.length ? [finding.file, ...staying] : [];
  });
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

function attentionOf({ batches }: Plan, shown: Finding[]): Attention {
  const ids = new Set(shown.map(({ id }) => id));
  return { files: new Set(batches.flat().map(({ change }) => change.path)), shown: ({ id }) => ids.has(id) };
}

function triageIsDue({ job: { options, mode }, memory, scope }: Work): boolean {
  const earlier = memory.ledger.triage?.value;
  return options.triage && !options.dryRun && (!earlier || mode === 'full' || hasOutgrown(earlier, scope.included));
}

const secondOpinionsDue = (findings: Finding[], { settings, options }: Job): Finding[] =>
  options.dryRun ? [] : findings.filter((finding) => awaitsSecondOpinion(finding, settings.verify, options.failOn));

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

/** Fixes come before resolvings, so that a resolved fix is no dismissal. Claims come last, so that none hides behind either. */
async function recordAnswers(runs: BatchRun[], whole: boolean, attention: Attention, work: Work): Promise<Sources> {
  const { job, memory, visit } = work;
  await memory.catchUp();
  const sources = await work.sourcesOf([...memory.findings, ...runs.flatMap(({ answer }) => answer?.findings ?? [])]);
  const answers = await checkedAnswers(runs, sources, job);
  memory.record(...(await follow(selectedFindings(work), sources, attention, visit, job)));
  memory.record(...judgements(selectedFindings(work), runs, answers, visit));
  await memory.takeResolvings?.({ head: job.head, base: job.base, whole });
  memory.record({ kind: 'claimed', visit, answers });
  memory.record(...unwantedFindings(selectedFindings(work), sources, visit, job));
  return sources;
}

async function secondOpinion(engine: BudgetedEngine | undefined, sources: Sources, work: Work): Promise<string[]> {
  const { job, memory, rules, visit } = work;
  const due = secondOpinionsDue(selectedFindings(work), job);
  if (!engine || due.length === 0) return [];
  const { events, errors } = await askSecondOpinion(due, { sources, rules, visit }, engine, job);
  await memory.catchUp();
  memory.record(...events);
  return errors;
}

async function placeFindings(earlier: Ledger, { job, memory, changes }: Work): Promise<void> {
  const last = earlier.lastWhole?.value;
  const novelty = {
    raised: ({ id, round }: Finding) => round === 0 && earlier.findings.get(id)?.state !== 'open',
    earlierDiff: last?.head === job.head || job.mode === 'full' ? undefined : last,
  };
  const here = memory.findings.filter(
    ({ commit, lines }) => lines === 'gone' || commit === job.head || commit === job.base,
  );
  memory.record(...(await place(here, novelty, changes, job)));
}
