import type { Batch } from '../../change/plan.js';
import type { BudgetedEngine } from '../../engine/budgeted-engine.js';
import type { Outcome } from '../../engine/engine.js';
import type { Findings } from '../../generated/findings.js';
import { sum } from '../../support/lists.js';
import { count } from '../../support/text.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Questioner } from './question.js';

export interface BatchRun extends Outcome<Findings> {
  batch: Batch;
}

// The brief, the context and the answer cost about as much as this much diff, however small the batch.
const FIXED_COST_CHARS = 20_000;

/** Has the model review each batch, once for each pass. */
export async function askBatches(
  batches: Batch[],
  questionFor: Questioner,
  engine: BudgetedEngine,
  { settings, host }: Workspace,
): Promise<BatchRun[]> {
  const tasks = batches.flatMap((batch, index) =>
    Array.from({ length: settings.passes }, (_, pass) => {
      const label = `${batches.length > 1 ? `Batch ${index + 1} of ${batches.length}` : 'Review'}${pass > 0 ? `, pass ${pass + 1}` : ''}`;
      const question = (): ReturnType<Questioner> => {
        host.log.info(`${label}: ${count(new Set(batch.map(({ change }) => change)).size, 'file')}`);
        return questionFor(batch, pass, label);
      };
      return { batch, question, weight: FIXED_COST_CHARS + sum(batch, ({ chars }) => chars) };
    }),
  );
  const outcomes = await engine.askAll(tasks);
  return outcomes.map((outcome, index) => ({ ...outcome, batch: tasks[index]?.batch ?? [] }));
}
