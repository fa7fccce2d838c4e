import type { Report } from '../generated/report.js';
import type { LocalTarget } from '../git/local-change.js';
import type { LocalClone, Pending } from '../git/local.js';
import type { Log } from '../support/host.js';
import { unique } from '../support/lists.js';

const MAX_NAMED = 5;
const NOTHING: Pending = { files: [], submodules: [] };

/** The work in the person's folder that they may take to be part of this review. */
export async function workLeftOut(clone: LocalClone, target: LocalTarget, paths: string[]): Promise<Pending> {
  if (target.kind === 'commit') return NOTHING;
  if (target.kind !== 'branch') return { ...(await clone.pending(paths)), files: [] };
  const isCheckedOut = target.head === 'HEAD' || (await clone.find(target.head)) === (await clone.find('HEAD'));
  return isCheckedOut ? clone.pending(paths) : NOTHING;
}

export function tellLeftOut({ files, submodules }: Pending, report: Report, log: Log): void {
  if (files.length > 0)
    log.warn(`Uncommitted changes were left out: ${named(files)}. Commit them, or use --uncommitted.`);
  const moved = report.files.filter(({ reason }) => reason === 'submodule').map(({ path }) => path);
  const inside = unique([...submodules, ...moved]);
  if (inside.length > 0)
    log.warn(`Work inside a submodule was left out: ${named(inside)}. To review it, run proofmark in that folder.`);
}

const named = (paths: string[]): string =>
  paths.slice(0, MAX_NAMED).join(', ') + (paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : '');
