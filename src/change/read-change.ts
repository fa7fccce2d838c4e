import { settingsPaths } from '../config/settings.js';
import type { Change } from '../repo/diff.js';
import { Problem } from '../support/errors.js';
import type { Assignment } from './assignment.js';

/** Sets the repository to the base branch's encodings and never-send list, and gives the diff. Every pass starts here. */
export async function readChange({
  repository,
  base,
  head,
  trusted,
  settings,
  options,
  host,
}: Assignment): Promise<Change[]> {
  repository.useEncodingsOf(trusted, host.log);
  repository.withheld.use(settings.neverSends);
  const changes = await repository.diff(base, head);
  // A change to the settings alone needs no model, and may be their repair.
  const isRepair = changes.length > 0 && changes.every(({ path }) => settingsPaths(options.configPath).includes(path));
  if (settings.sendsNothingBecause && !isRepair)
    throw new Problem(
      `Nothing was sent to a model. ${settings.sendsNothingBecause} A change to ${settings.path} alone can still pass.`,
    );
  return changes;
}
