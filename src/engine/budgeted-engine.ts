import { sum } from '../support/lists.js';
import { NEXT_RUN_ADVICE } from '../support/stop.js';
import { type Engine, interrupted, NO_USAGE, type Outcome, type Question, type Stop, type Usage } from './engine.js';

export interface ModelTask<Answer> {
  /** Proportional to what the run is expected to cost. */
  weight: number;
  /** Called when the run starts, so that prompts which wait take no memory. */
  question(): Question<Answer>;
}

export interface SpendLimit {
  amount: number;
  /** The input or setting that it comes from. */
  name: string;
  /** Says that the limit was reached, and how to raise it. */
  message: string;
}

const SIDE_BY_SIDE = 4;
// A run may start beside others only with this much more than it is expected to need.
const HEADROOM = 1.5;
// What a run is taken to cost until one has been paid for.
const UNMEASURED: Usage = { usd: 1, tokens: 300_000 };

/** One limit over every run of a job. Runs side by side get shares that together never pass what is left. */
export class BudgetedEngine {
  spent = NO_USAGE;
  /** The model of its main runs, or else of one aside. */
  model: string | undefined;
  private readonly running = new Map<Promise<unknown>, number>();
  private lastToppedUp: Promise<unknown> | undefined;
  private broken: Stop | undefined;

  constructor(
    private readonly engine: Engine,
    readonly limit: SpendLimit,
    private readonly signal: AbortSignal,
  ) {}

  /** What the limit is counted in. */
  get unit(): keyof Usage {
    return this.engine.unit;
  }

  /** Runs the tasks in order, several at once. One that cannot be paid for gets a stop and is never started. */
  async askAll<Answer>(tasks: ModelTask<Answer>[]): Promise<Outcome<Answer>[]> {
    const outcomes: Promise<Outcome<Answer>>[] = [];
    const paid = { cost: 0, weight: 0 };
    let active = 0;
    for (let task = tasks[0]; task; task = tasks[outcomes.length]) {
      const { weight } = task;
      const expected = paid.weight > 0 ? (paid.cost / paid.weight) * weight : undefined;
      const halt = interrupted(this.signal) ?? this.broken;
      const allowance = this.shareFor(expected, tasks.length - outcomes.length, active);
      if (!halt && allowance > 0) {
        active++;
        outcomes.push(
          this.start(task.question(), allowance, true, ({ usage }) => {
            active--;
            const cost = usage[this.unit];
            paid.cost += cost;
            paid.weight += cost > 0 ? weight : 0;
          }),
        );
      } else if (!halt && this.running.size > 0) await Promise.race(this.running.keys());
      else outcomes.push(Promise.resolve(this.notStarted(halt)));
    }
    return Promise.all(outcomes);
  }

  /** Starts a small run at once, with at most this much of what is left. */
  async askAside<Answer>(question: Question<Answer>, most: number): Promise<Outcome<Answer>> {
    const allowance = Math.min(most, this.free);
    return allowance > 0 ? this.start(question, allowance, false) : this.notStarted(undefined);
  }

  private get free(): number {
    return this.limit.amount - this.spent[this.unit] - sum([...this.running.values()], (share) => share);
  }

  private shareFor(expected: number | undefined, waiting: number, active: number): number {
    const { free } = this;
    const affordable = Math.floor(free / (HEADROOM * (expected ?? UNMEASURED[this.unit])));
    const starting = Math.min(waiting, SIDE_BY_SIDE - active, affordable);
    // While costs are unknown, one share is held back, so that runs which outgrow theirs can still answer.
    const reserve = Number(expected === undefined && active + starting > 1);
    if (starting > 0) return free / (starting + reserve);
    return active === 0 && free >= (expected ?? 0) ? free : 0;
  }

  private start<Answer>(
    question: Question<Answer>,
    allowance: number,
    isMain: boolean,
    onEnd?: (outcome: Outcome<Answer>) => void,
  ): Promise<Outcome<Answer>> {
    // Runs that outgrew their shares take turns at whatever is free.
    const topUp = async (spent: number): Promise<number> => {
      if (!isMain) return 0;
      this.running.set(run, spent);
      const earlier = this.lastToppedUp;
      this.lastToppedUp = run;
      await earlier;
      const more = interrupted(this.signal) ? 0 : Math.max(0, this.free);
      this.running.set(run, spent + more);
      return more;
    };
    const run: Promise<Outcome<Answer>> = this.engine.ask(question, allowance, topUp).then((outcome) => {
      const { usage, stop } = outcome;
      this.running.delete(run);
      this.spent = { usd: this.spent.usd + usage.usd, tokens: this.spent.tokens + usage.tokens };
      this.model = isMain ? (outcome.model ?? this.model) : (this.model ?? outcome.model);
      // A run aside has a model of its own, so its failure says nothing about the others.
      if (isMain && stop?.kind === 'setup') this.broken = stop;
      onEnd?.(outcome);
      if (stop?.kind !== 'budget') return outcome;
      const { amount, name, message } = this.limit;
      const share = `A run needed more than its share of ${name}. Raise it. ${NEXT_RUN_ADVICE}`;
      return { ...outcome, stop: { ...stop, message: this.spent[this.unit] < amount ? share : message } };
    });
    this.running.set(run, allowance);
    return run;
  }

  private notStarted<Answer>(halt: Stop | undefined): Outcome<Answer> {
    return { answer: undefined, stop: halt ?? { kind: 'budget', message: this.limit.message }, usage: NO_USAGE };
  }
}
