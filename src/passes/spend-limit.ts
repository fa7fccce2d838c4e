import type { Job } from '../change/job.js';
import type { RunOptions } from '../config/options.js';
import { DEFAULT_PR_BUDGET_USD } from '../config/settings.js';
import type { SpendLimit } from '../engine/budgeted-engine.js';
import type { Usage } from '../engine/engine.js';
import { NEXT_RUN_ADVICE } from '../support/stop.js';
import { dollars } from '../support/text.js';

export function jobLimit({ engine, maxBudgetUsd, maxTotalTokens }: RunOptions): SpendLimit {
  if (engine === 'codex')
    return {
      amount: maxTotalTokens,
      name: 'max-total-tokens',
      message: `The budget of ${maxTotalTokens} tokens ran out. Raise max-total-tokens. ${NEXT_RUN_ADVICE}`,
    };
  return {
    amount: maxBudgetUsd,
    name: 'max-budget-usd',
    message: `The budget of ${dollars(maxBudgetUsd)} ran out. Raise max-budget-usd. ${NEXT_RUN_ADVICE}`,
  };
}

/** The tighter of the job's limit and what is left of the pull request's. */
function pullLimit(
  { options, settings, host }: Pick<Job, 'options' | 'settings' | 'host'>,
  spentUsd: number,
): SpendLimit {
  if (options.engine === 'codex' && settings.maxPrBudgetUsd !== DEFAULT_PR_BUDGET_USD)
    host.log.warn('max-pr-budget-usd has no effect, because Codex reports no dollars.');
  const left = settings.maxPrBudgetUsd - spentUsd;
  if (options.engine === 'codex' || left >= options.maxBudgetUsd) return jobLimit(options);
  return {
    amount: left,
    name: 'max-pr-budget-usd',
    message: `This pull request has reached its lifetime cap of ${dollars(settings.maxPrBudgetUsd)}. Raise max-pr-budget-usd in ${settings.path}, or comment /proofmark review to spend past it.`,
  };
}

/** What the next model runs may spend. `pullUsd` is the spend on the pull request, unless its cap does not bind. */
export function remainingLimit(
  job: Pick<Job, 'options' | 'settings' | 'host'>,
  thisJob: Usage,
  pullUsd: number | undefined,
): SpendLimit {
  const limit = pullUsd === undefined ? jobLimit(job.options) : pullLimit(job, pullUsd - thisJob.usd);
  return { ...limit, amount: limit.amount - (job.options.engine === 'codex' ? thisJob.tokens : thisJob.usd) };
}
