import type { Ledger } from '../findings/ledger.js';

/** The text that people see beside a stored ledger, within `maxChars`. */
export type Cover = (maxChars: number) => string;

/** Where a ledger is kept between runs. */
export interface Store {
  /** Reads it afresh, since another run may have saved in the meantime. */
  load(): Promise<Ledger>;
  /** Without a cover, what people see stays as it is. */
  save(ledger: Ledger, cover?: Cover): Promise<void>;
}
