import { NO_USAGE } from '../engine/engine.js';
import { unique } from '../support/lists.js';
import { askBatches, askTriage, needsModel } from './ask.js';
import { check } from './check.js';
import { collect } from './collect.js';
import { follow } from './follow.js';
import type { Job } from './job.js';
import { openBudget, pullLimit } from './open-budget.js';
import { place } from './placement.js';
import { makePlan } from './plan.js';
import { progressOf } from './progress.js';
import { basisOf, questioner } from './prompt.js';
import type { Review } from './report.js';
import { secondOpinion } from './second-opinion.js';

/** One review, from commits to a result. It writes nothing; the fronts publish what it returns. */
export async function review(job: Job): Promise<Review> {
  const { base, head, options, settings, state } = job;

  // Collect
  const collected = await collect(job);
  const { scope, rules, tools, sourcesOf } = collected;

  // Plan
  const plan = makePlan(scope, basisOf(rules, job), state.reviewed, job.mode === 'full');
  const known = follow(state.findings, await sourcesOf(state.findings), plan.batches);
  const batches = job.mode === 'none' ? [] : plan.batches;
  const questionFor = await questioner(batches, collected, known, job);

  // Ask
  const budget = needsModel(batches, known, job) ? await openBudget(job, pullLimit(job), tools) : undefined;
  const [triaged, runs] = await Promise.all([
    askTriage(collected, budget, job),
    askBatches(batches, questionFor, budget, job),
  ]);

  // Check
  const sources = await sourcesOf([...known, ...runs.flatMap(({ answer }) => answer?.findings ?? [])]);
  const checked = check(runs, known, sources, job);
  const confirmed = await secondOpinion(checked.findings, sources, rules, budget, job);
  const findings = await place(confirmed.findings, checked.fresh, sources, job);

  const { files, errors, failed, memory } = progressOf(plan, runs, job);
  const usage = budget?.spent ?? NO_USAGE;
  return {
    base,
    head,
    options,
    settings,
    rules,
    changes: sources.changes,
    files,
    usage,
    failed,
    errors: unique([...errors, ...confirmed.errors, ...(failed ? [] : triaged.errors)]),
    follow: async (others) => follow(others, await sourcesOf(others), []),
    newTriage: triaged.triage,
    state: {
      ...state,
      ...memory,
      head,
      findings,
      spent_usd: state.spent_usd + usage.usd,
      triage: triaged.triage ?? state.triage,
    },
  };
}
