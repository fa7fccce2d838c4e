import { settingsPaths } from '../config/settings.js';
import { type Change, readRenames } from '../repo/diff.js';
import type { Repository } from '../repo/repository.js';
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
  if (settings.neverSends && base !== trusted) repository.withheld.follow(await movesOnBase(repository, base, trusted));
  const changes = await repository.diff(base, head);
  // A change to the settings alone needs no model, and may be their repair.
  const isRepair = changes.length > 0 && changes.every(({ path }) => settingsPaths(options.configPath).includes(path));
  if (settings.sendsNothingBecause && !isRepair)
    throw new Problem(
      `Nothing was sent to a model. ${settings.sendsNothingBecause} A change to ${settings.path} alone can still pass.`,
    );
  return changes;
}

/** A change that branched earlier still has these files under their old names. Without contents, git sees only exact moves. */
function movesOnBase({ git }: Repository, base: string, tip: string): Promise<Map<string, string>> {
  return readRenames(git, base, tip, 50).catch(() => readRenames(git, base, tip, 100));
}
