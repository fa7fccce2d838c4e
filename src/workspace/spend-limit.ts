import type { SpendLimit } from '../engine/budgeted-engine.js';
import { type Ledger, spentUsd } from '../ledger/ledger.js';
import type { RunOptions } from '../settings/options.js';
import { DEFAULT_PR_BUDGET_USD } from '../settings/settings.js';
import { NEXT_RUN_ADVICE } from '../support/stop.js';
import { dollars } from '../support/text.js';
import type { Workspace } from './workspace.js';

export function jobLimit({ budget: { unit, amount } }: RunOptions): SpendLimit {
  const [name, words] = unit === 'usd' ? ['max-budget-usd', dollars(amount)] : ['max-total-tokens', `${amount} tokens`];
  return { amount, name, message: `The budget of ${words} ran out. Raise ${name}. ${NEXT_RUN_ADVICE}` };
}

/** The tighter of the job's limit and what other runs have left of the pull request's. With no ledger, the job's. */
export function pullLimit({ options, settings, host }: Workspace, ledger: Ledger | undefined, run: string): SpendLimit {
  const { unit, amount } = options.budget;
  if (unit !== 'usd' && settings.maxPrBudgetUsd !== DEFAULT_PR_BUDGET_USD)
    host.log.warn('max-pr-budget-usd has no effect, because Codex reports no dollars.');
  const left = ledger ? settings.maxPrBudgetUsd - spentUsd(ledger) + (ledger.spend[run] ?? 0) : Infinity;
  if (unit !== 'usd' || left >= amount) return jobLimit(options);
  return {
    amount: left,
    name: 'max-pr-budget-usd',
    message: `This pull request has reached its lifetime cap of ${dollars(settings.maxPrBudgetUsd)}. Raise max-pr-budget-usd in ${settings.path}, or comment /proofmark review to spend past it.`,
  };
}
