import type { RunOptions } from '../config/options.js';
import type { LocalClone } from '../repo/local.js';
import { GitStore, LEDGER_KINDS, type Store } from '../store/git-store.js';
import { Problem } from '../support/errors.js';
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

/** The stores of the branch that is checked out. */
export async function currentStores(clone: LocalClone, options: RunOptions, log: Log): Promise<Store[]> {
  const branch = await clone.branchOf('HEAD');
  if (!branch) throw new Problem('Findings are kept for each branch, and HEAD is on none. Switch to the branch first.');
  return branchStores(clone, branch, options, log);
}
