import type { Budget } from '../engine/budget.js';
import type { Outcome, Question } from '../engine/engine.js';
import type { Findings } from '../generated/findings.js';
import type { Job } from './job.js';
import type { Batch } from './plan.js';

export interface BatchRun extends Outcome<Findings> {
  batch: Batch;
}

export type Questioner = (batch: Batch, label: string) => Question<Findings>;

export async function askBatches(
  batches: Batch[],
  questionFor: Questioner,
  budget: Budget,
  { options, host }: Job,
): Promise<BatchRun[]> {
  if (options.dryRun) {
    for (const batch of batches) {
      const question = questionFor(batch, 'Review');
      host.log.block('Command', budget.engine.describe(question, budget.limit.amount));
      host.log.block('Prompt', `${question.system}\n\n${question.prompt}`);
    }
    return [];
  }
  const outcomes = await budget.askAll(
    batches.map((batch) => ({ weight: 1, question: () => questionFor(batch, 'Review') })),
  );
  return outcomes.map((outcome, index) => ({ ...outcome, batch: batches[index] ?? [] }));
}
