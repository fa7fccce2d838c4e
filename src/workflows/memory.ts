import { randomUUID } from 'node:crypto';
import { applyAll } from '../findings/apply.js';
import type { LedgerEvent } from '../findings/events.js';
import type { Finding } from '../findings/finding.js';
import { findingsOf, type Ledger, type Review } from '../findings/ledger.js';
import { merge } from '../findings/merge.js';
import type { Store } from '../store/store.js';

/** One run's ledger, kept in step with a store that other runs write to. */
export class Memory {
  /** Names this run in the ledger's spend. */
  readonly run = randomUUID().slice(0, 8);
  ledger: Ledger;

  constructor(
    protected readonly store: Store | undefined,
    /** The ledger as it was last loaded. */
    protected loaded: Ledger,
  ) {
    this.ledger = loaded;
  }

  get findings(): Finding[] {
    return findingsOf(this.ledger);
  }

  record(...events: LedgerEvent[]): void {
    this.ledger = applyAll(this.ledger, events);
  }

  /** Takes in what other runs have saved. */
  async catchUp(): Promise<void> {
    this.loaded = (await this.store?.load()) ?? this.loaded;
    this.ledger = merge(this.ledger, this.loaded);
  }

  /** Takes in which threads people have resolved. It is called once findings stand at these commits. */
  takeResolvings?(commits: Pick<Review, 'head' | 'base' | 'whole'>): Promise<void>;
}
