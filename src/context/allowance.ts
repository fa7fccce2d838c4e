import { setImmediate } from 'node:timers/promises';

const MAX_CONTEXT_MS = 20_000;
const MAX_BUSY_MS = 100;
const STEPS_AT_ONCE = 64;

/** The one bound on the time that a job spends on context. What is not done by then is left out. */
export class Allowance {
  private readonly deadline: number;
  private busySince: number;
  private pause: Promise<void> | undefined;

  constructor(
    private readonly signal: AbortSignal,
    private readonly now: () => number = Date.now,
  ) {
    this.busySince = now();
    this.deadline = this.busySince + MAX_CONTEXT_MS;
  }

  get isOver(): boolean {
    return this.signal.aborted || this.now() > this.deadline;
  }

  /** Does one step, unless time is over. Between steps the event loop turns, or a cancel would never be heard. */
  async spend<Value>(step: () => Value): Promise<Awaited<Value> | undefined> {
    while (!this.isOver && this.now() - this.busySince > MAX_BUSY_MS) {
      await (this.pause ??= setImmediate().then(() => {
        this.pause = undefined;
        this.busySince = this.now();
      }));
    }
    return this.isOver ? undefined : await step();
  }

  /** The results of the steps that were begun in time. Some overlap, so that their reads share a call of git. */
  async each<Item, Value>(items: Item[], step: (item: Item) => Promise<Value>): Promise<Value[]> {
    const results: (Value | undefined)[] = [];
    for (let start = 0; start < items.length; start += STEPS_AT_ONCE) {
      const some = items.slice(start, start + STEPS_AT_ONCE);
      results.push(...(await Promise.all(some.map((item) => this.spend(() => step(item))))));
    }
    return results.filter((result) => result !== undefined);
  }
}
