import { loadMcpServers } from '../config/mcp-config.js';
import { NO_USAGE } from '../engine/engine.js';
import { readDiff } from '../repo/diff.js';
import { unique } from '../support/lists.js';
import { askBatches } from './ask.js';
import { check } from './check.js';
import { follow } from './follow.js';
import type { Job } from './job.js';
import { openBudget } from './open-budget.js';
import { place } from './placement.js';
import { makePlan } from './plan.js';
import { progressOf } from './progress.js';
import { basisOf, questioner } from './prompt.js';
import type { Review } from './report.js';
import { chooseScope } from './scope.js';
import { secondOpinion } from './second-opinion.js';
import { loadSources, type Sources } from './sources.js';

/** One review, from commits to a result. It writes nothing; the fronts publish what it returns. */
export async function review(job: Job): Promise<Review> {
  const { host, options, repository, state } = job;
  const [base, head, trusted] = [repository.at(job.base), repository.at(job.head), repository.at(job.trusted)];

  // Collect
  const [changes, servers] = await Promise.all([
    readDiff(repository.git, job.base, job.head),
    loadMcpServers(options, trusted, host),
    head.entries(),
    trusted.entries(),
  ]);
  const sourcesOf = (findings: { file: string }[]): Promise<Sources> =>
    loadSources(
      changes,
      base,
      head,
      findings.map(({ file }) => file),
    );

  // Plan
  const plan = makePlan(await chooseScope(changes, job), basisOf(job), state.reviewed, job.mode === 'full');
  const toReview = new Set(plan.batches.flat().map(({ change }) => change.path));
  const known = follow(state.findings, await sourcesOf(state.findings), toReview);

  // Ask
  const batches = job.mode === 'none' ? [] : plan.batches;
  const questionFor = await questioner(batches, changes, known, job);
  const leftOver = job.mode !== 'none' && job.access.account && known.some(({ unconfirmed }) => unconfirmed);
  const budget = batches.length > 0 || leftOver ? await openBudget(job, { head, servers }) : undefined;
  const runs = budget ? await askBatches(batches, questionFor, budget, job) : [];

  // Check
  const sources = await sourcesOf([...known, ...runs.flatMap(({ answer }) => answer?.findings ?? [])]);
  const { findings, fresh } = check(runs, known, changes, sources, job);
  const confirmed =
    budget && !options.dryRun && findings.some(({ unconfirmed }) => unconfirmed)
      ? await secondOpinion(findings, sources, () => options.instructions, budget, job)
      : { findings, errors: [] };
  const placed = await place(confirmed.findings, fresh, sources, job);

  const { files, errors, failed, memory } = progressOf(plan, runs, job);
  const usage = budget?.spent ?? NO_USAGE;
  return {
    ...{ base: job.base, head: job.head, options, changes: sources.changes, files, usage, failed },
    errors: unique([...errors, ...confirmed.errors]),
    state: { ...memory, head: job.head, spent_usd: state.spent_usd + usage.usd, findings: placed },
  };
}
