import type { RunOptions } from '../config/options.js';
import type { LocalClone } from '../repo/local.js';
import { GitStore, LEDGER_KINDS, type Store } from '../store/git-store.js';
import { unique } from '../support/lists.js';
import type { Log } from '../support/log.js';

/** A branch's stores, beginning with that of one kind of review. In a dry run they drop what is saved. */
export async function branchStores(
  clone: LocalClone,
  branch: string,
  { dryRun }: RunOptions,
  log: Log,
  first: (typeof LEDGER_KINDS)[number] = 'branch',
): Promise<Store[]> {
  const folder = await clone.sharedFolder();
  const stores = unique([first, ...LEDGER_KINDS]).map((kind) => new GitStore(folder, { branch, kind }, log));
  return dryRun ? stores.map((store) => ({ load: () => store.load(), save: () => Promise.resolve() })) : stores;
}
