import type { LedgerEvent } from '../findings/events.js';
import type { Forge } from '../forge/forge.js';

/** Something that a pull request lacks. */
export interface Write {
  /** Names the comment or the status that it is for. */
  slot: string;
  /** A run writes the same content to a slot only once, whatever it reads there afterwards. */
  content: string;
  /** Names what it replaces, if that alone is a reason to write the same content again. */
  over?: string | undefined;
  /** Its failure is only a warning, because the summary says the same. */
  optional?: boolean;
  /** It may give what the ledger has to learn from the result. */
  send: (forge: Forge) => Promise<LedgerEvent[]> | Promise<void>;
}
