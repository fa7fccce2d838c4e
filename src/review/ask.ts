import type { Budget } from '../engine/budget.js';
import type { Outcome } from '../engine/engine.js';
import type { Findings } from '../generated/findings.js';
import { sum } from '../support/lists.js';
import { count } from '../support/text.js';
import type { Job } from './job.js';
import type { Batch } from './plan.js';
import type { Questioner } from './prompt.js';

export interface BatchRun extends Outcome<Findings> {
  batch: Batch;
}

// The brief, the context and the answer cost about as much as this much diff, however small the batch.
const FIXED_COST_CHARS = 20_000;

/** Has the model review each batch. A dry run shows the prompts instead. */
export async function askBatches(
  batches: Batch[],
  questionFor: Questioner,
  budget: Budget,
  { options, host }: Job,
): Promise<BatchRun[]> {
  const tasks = batches.map((batch, index) => {
    const label = batches.length > 1 ? `Batch ${index + 1} of ${batches.length}` : 'Review';
    const question = (): ReturnType<Questioner> => {
      host.log.info(`${label}: ${count(new Set(batch.map(({ change }) => change)).size, 'file')}`);
      return questionFor(batch, label);
    };
    return { batch, question, weight: FIXED_COST_CHARS + sum(batch, ({ chars }) => chars) };
  });
  if (!options.dryRun) {
    const outcomes = await budget.askAll(tasks);
    return outcomes.map((outcome, index) => ({ ...outcome, batch: tasks[index]?.batch ?? [] }));
  }
  for (const [index, task] of tasks.entries()) {
    const question = task.question();
    if (index === 0) {
      host.log.block('Command', budget.engine.describe(question, options.maxBudgetUsd));
      host.log.block('System prompt', question.system);
    }
    host.log.block('Prompt', question.prompt);
  }
  return [];
}
