import type { Report } from '../../../generated/report.js';
import type { RunOptions } from '../../../settings/options.js';
import { sum } from '../../../support/lists.js';
import { digest } from '../../../support/text.js';
import { BRIEF } from '../../review/question.js';

export interface SeriesResult {
  report: Report;
  cancelled: boolean;
}

interface Cost {
  usd: number;
  tokens: number;
}

const MAX_FAILURES_IN_A_ROW = 3;

/** The digest of what shapes a review, so that a run is never resumed with other options. */
export function setupOf({ engine, model, effort, instructions, allowList, failOn }: RunOptions): string {
  return digest(BRIEF, engine, model, effort, instructions, allowList, failOn);
}

/** Reviews that run one after another on one budget: in dollars, or in tokens for Codex. */
export class Series {
  /** Why no further review should start, whatever is left of the budget. */
  stopped: 'cancelled' | 'failing' | undefined;
  readonly costs: Cost[];
  private failures = 0;

  constructor(
    private readonly options: RunOptions,
    private readonly budget: number,
    earlier: Cost[] = [],
  ) {
    this.costs = [...earlier];
  }

  /** The options for the next review, or undefined if what is left would not pay for an average one. */
  nextOptions(): RunOptions | undefined {
    const { options } = this;
    const { unit, amount } = options.budget;
    const costOf = (cost: Cost): number => cost[unit];
    const paid = this.costs.filter((cost) => costOf(cost) > 0);
    const left = this.budget - sum(paid, costOf);
    if (left < sum(paid, costOf) / Math.max(1, paid.length)) return undefined;
    return { ...options, budget: { unit, amount: Math.min(amount, left) } };
  }

  add({ report, cancelled }: SeriesResult): void {
    this.costs.push({ usd: report.cost_usd ?? 0, tokens: report.tokens });
    // A clone that lacks a commit fails before there is a head; only a failing model is reason to give up.
    this.failures = report.status === 'failed' && report.head_sha ? this.failures + 1 : 0;
    if (cancelled) this.stopped = 'cancelled';
    else if (this.failures === MAX_FAILURES_IN_A_ROW) this.stopped = 'failing';
  }
}
