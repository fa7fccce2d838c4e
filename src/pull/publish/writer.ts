import { failedAs } from '../../forge/error.js';
import type { LedgerEvent } from '../../ledger/events.js';
import { messageOf } from '../../support/errors.js';
import type { Job } from '../job.js';

const RETRY_WAITS_MS = [300, 1000, 4000];
// GitHub blocks a burst of writes. What is left is done by the next run.
const MAX_OPTIONAL_WRITES = 60;
// Each round ends in a write. Only runs that keep undoing each other's could need this many.
const MAX_ROUNDS = 30;

/** Sends the writes of one sync, and remembers which need no further try. It never repeats one by itself. */
export class Writer {
  readonly errors: string[] = [];
  private readonly written = new Map<string, string>();
  private readonly failures = new Map<string, number>();
  private optionalWrites = 0;

  constructor(
    private readonly job: Pick<Job, 'clock' | 'host'>,
    /** Tells a failure that is nobody's mistake. */
    private readonly isExpected: (error: unknown) => boolean = () => false,
  ) {}

  /**
   * Reads what is missing, writes that, and starts over. So a write that is tried again is worked out from a fresh
   * read, and the last act is a read that finds nothing missing.
   */
  async writeAllMissing(missing: () => Promise<Write[]>, learn?: (events: LedgerEvent[]) => void): Promise<void> {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const writes = await missing();
      if (writes.length === 0) return;
      const events = await this.send(writes);
      learn?.(events);
    }
    this.errors.push('Other runs kept changing the comments. Run the job again.');
  }

  /** For writes that depend on no read. */
  writeAll(writes: Write[]): Promise<void> {
    return this.writeAllMissing(() => Promise.resolve(this.stillToDo(writes)));
  }

  hasWritten(slot: string): boolean {
    return this.written.has(slot);
  }

  stillToDo(writes: Write[]): Write[] {
    let room = MAX_OPTIONAL_WRITES - this.optionalWrites;
    return writes
      .filter(
        (write) =>
          this.written.get(write.slot) !== write.content || (write.replaces && !this.written.has(write.replaces)),
      )
      .filter(({ slot }) => (this.failures.get(slot) ?? 0) <= RETRY_WAITS_MS.length)
      .filter(({ optional }) => !optional || room-- > 0);
  }

  /** After a passing fault it waits and stops, since what is left may be stale by then. */
  private async send(writes: Write[]): Promise<LedgerEvent[]> {
    const { clock, host } = this.job;
    const events: LedgerEvent[] = [];
    for (const { slot, content, replaces, optional, send } of writes) {
      this.written.delete(slot);
      this.optionalWrites += Number(optional ?? false);
      try {
        events.push(...((await send()) ?? []));
        this.written.set(slot, content);
        if (replaces) this.written.set(replaces, content);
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

/** Something that a pull request lacks. */
export interface Write {
  /** Names the comment or the status that it is for. */
  slot: string;
  /** A run writes the same content to a slot only once, whatever it reads there afterwards. */
  content: string;
  /** Names what it replaces, if that alone is a reason to write the same content again. */
  replaces?: string | undefined;
  /** Its failure is only a warning, because the summary says the same. */
  optional?: boolean;
  /** It may give what the ledger has to learn from the result. */
  send: () => Promise<LedgerEvent[]> | Promise<void>;
}
