import type { RunOptions } from '../config/options.js';
import type { LocalClone } from '../repo/local.js';
import type { Host } from '../support/host.js';
import { type Known, knownOfBranch, knownOfPull } from '../workflows/known.js';
import { type PullChoice, readKnownPull } from './pull.js';
import { currentStores } from './stores.js';

/** The findings of the pull request, if one is named, or else of the branch that is checked out. */
export async function readKnown(
  pull: PullChoice | undefined,
  clone: () => Promise<LocalClone>,
  options: RunOptions,
  host: Host,
): Promise<Known> {
  if (pull) return knownOfPull(await readKnownPull(pull, clone, host));
  return knownOfBranch(await currentStores(await clone(), options, host.log));
}
