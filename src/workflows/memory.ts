import { randomUUID } from 'node:crypto';
import { NO_USAGE, type Usage } from '../engine/engine.js';
import { applyAll } from '../findings/apply.js';
import type { LedgerEvent } from '../findings/events.js';
import type { Finding } from '../findings/finding.js';
import { findingsOf, type Ledger, type Review } from '../findings/ledger.js';
import { merge } from '../findings/merge.js';
import type { Remark } from '../passes/discussion.js';
import type { Store } from '../store/store.js';

/** One run's ledger, kept in step with a store that other runs write to. */
export class Memory {
  /** Names this run in the ledger's spend. */
  private readonly run = randomUUID().slice(0, 8);
  /** What this run has spent. */
  usage = NO_USAGE;
  ledger: Ledger;

  constructor(
    protected readonly store: Store | undefined,
    /** The ledger as it was last loaded or saved. */
    public loaded: Ledger,
  ) {
    this.ledger = loaded;
  }

  get findings(): Finding[] {
    return findingsOf(this.ledger);
  }

  record(...events: LedgerEvent[]): void {
    this.ledger = applyAll(this.ledger, events);
  }

  spend({ usd, tokens }: Usage): void {
    this.usage = { usd: this.usage.usd + usd, tokens: this.usage.tokens + tokens };
    this.record({ kind: 'spent', run: this.run, usd: this.usage.usd });
  }

  /** Takes in what other runs have saved. */
  async catchUp(): Promise<void> {
    this.loaded = (await this.store?.load()) ?? this.loaded;
    this.ledger = merge(this.ledger, this.loaded);
  }

  /** What people who count have written in each finding's thread. */
  remarks?(): Promise<Map<string, Remark[]>>;

  /** Takes in which threads people have resolved. It is called once findings stand at these commits. */
  takeResolvings?(commits: Pick<Review, 'head' | 'base' | 'whole'>): Promise<void>;
}
