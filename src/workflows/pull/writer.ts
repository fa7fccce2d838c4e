import type { LedgerEvent } from '../../findings/events.js';
import { failedAs } from '../../forge/error.js';
import type { Write } from '../../publish/write.js';
import { messageOf } from '../../support/errors.js';
import type { Step } from '../step.js';

const RETRY_WAITS_MS = [300, 1000, 4000];
// GitHub blocks a burst of writes. What is left is done by the next run.
const MAX_OPTIONAL_WRITES = 60;

/** Sends the writes of one sync, and remembers which need no further try. It never repeats one by itself. */
export class Writer {
  readonly errors: string[] = [];
  private readonly written = new Map<string, string>();
  private readonly failures = new Map<string, number>();
  private optionalWrites = 0;

  constructor(
    private readonly step: Pick<Step, 'forge' | 'clock' | 'host'>,
    /** Tells a failure that is nobody's mistake. */
    private readonly isExpected: (error: unknown) => boolean,
  ) {}

  hasWritten(slot: string): boolean {
    return this.written.has(slot);
  }

  stillToDo(writes: Write[]): Write[] {
    let room = MAX_OPTIONAL_WRITES - this.optionalWrites;
    return writes
      .filter(
        (write) => this.written.get(write.slot) !== write.content || (write.over && !this.written.has(write.over)),
      )
      .filter(({ slot }) => (this.failures.get(slot) ?? 0) <= RETRY_WAITS_MS.length)
      .filter(({ optional }) => !optional || room-- > 0);
  }

  /** After a passing fault it waits and stops, since what is left may be stale by then. */
  async send(writes: Write[]): Promise<LedgerEvent[]> {
    const { forge, clock, host } = this.step;
    const events: LedgerEvent[] = [];
    for (const { slot, content, over, optional, send } of writes) {
      this.written.delete(slot);
      this.optionalWrites += Number(optional ?? false);
      try {
        events.push(...((await send(forge)) ?? []));
        this.written.set(slot, content);
        if (over) this.written.set(over, content);
      } catch (error) {
        const failures = this.failures.get(slot) ?? 0;
        const wait = failedAs(error, 'unavailable') ? RETRY_WAITS_MS[failures] : undefined;
        this.failures.set(slot, wait === undefined ? Infinity : failures + 1);
        if (wait !== undefined) {
          await clock.sleep(wait, host.publishSignal);
          break;
        }
        if (optional || this.isExpected(error)) host.log.warn(messageOf(error));
        else this.errors.push(messageOf(error));
      }
    }
    return events;
  }
}
