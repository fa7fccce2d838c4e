import type { Budget } from '../engine/budget.js';
import type { Outcome } from '../engine/engine.js';
import type { Findings } from '../generated/findings.js';
import type { Finding } from '../generated/state.js';
import { sum } from '../support/lists.js';
import { count } from '../support/text.js';
import { triage, type Triaged } from '../triage/triage.js';
import type { Collected } from './collect.js';
import type { Job } from './job.js';
import type { Batch } from './plan.js';
import type { Questioner } from './prompt.js';

export interface BatchRun extends Outcome<Findings> {
  batch: Batch;
}

// The brief, the context and the answer cost about as much as this much diff, however small the batch.
const FIXED_COST_CHARS = 20_000;
const TRIAGE_SHARE = 0.2;

const triageIsDue = ({ options, state, mode }: Job): boolean =>
  options.triage && !options.dryRun && (state.triage === null || mode === 'full');

/** Only unreviewed files demand an account. What else is left over waits for a run that has one. */
export function needsModel(batches: Batch[], known: Finding[], job: Job): boolean {
  const leftOver = triageIsDue(job) || known.some(({ unconfirmed }) => unconfirmed);
  return batches.length > 0 || (leftOver && job.mode !== 'none' && job.access.account !== undefined);
}

export async function askTriage({ changes, scope }: Collected, budget: Budget | undefined, job: Job): Promise<Triaged> {
  if (!budget || !triageIsDue(job)) return { triage: null, errors: [] };
  const { title, description, options, settings, host } = job;
  const subject = { title, description, diff: { changes, inScope: scope.included } };
  return triage(subject, { model: options.triageModel, labels: settings.labels }, budget, host, TRIAGE_SHARE);
}

/** Has the model review each batch, once for each pass. A dry run shows the prompts instead. */
export async function askBatches(
  batches: Batch[],
  questionFor: Questioner,
  budget: Budget | undefined,
  { options, settings, host }: Job,
): Promise<BatchRun[]> {
  if (!budget) return [];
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
  if (options.dryRun) {
    budget.show(
      tasks.map((task) => task.question()),
      host.log,
    );
    return [];
  }
  const outcomes = await budget.askAll(tasks);
  return outcomes.map((outcome, index) => ({ ...outcome, batch: tasks[index]?.batch ?? [] }));
}
