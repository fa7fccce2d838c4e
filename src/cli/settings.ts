import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { RunOptions } from '../config/options.js';
import type { Assignment } from '../change/assignment.js';
import { defaultsAfter, filesOf, tryLoading } from '../config/changed-settings.js';
import { neverSendOf } from '../config/never-send.js';
import { BrokenSettings, MissingSettings, sendingNothing, type TeamSettings } from '../config/settings.js';
import { withShared } from '../config/shared-settings.js';
import { defaultTip } from '../repo/local-change.js';
import type { LocalClone } from '../repo/local.js';
import type { Host } from '../support/host.js';
import { openWithUsersToken } from './github.js';

/** Adds the shared settings. The clone remembers that they have a never-send list, for a later run without a token. */
export async function withSharedInClone(
  own: TeamSettings,
  clone: LocalClone,
  options: RunOptions,
  host: Host,
): Promise<TeamSettings> {
  if (!options.extends && !own.written.extends) return own;
  const mark = join(await clone.sharedFolder(), 'shared-never-send');
  const sharing = { input: options.extends, open: openWithUsersToken(host), log: host.log };
  const settings = await withShared(own, { ...sharing, hadNeverSend: () => existsSync(mark) });
  if (settings.layers && neverSendOf(settings.layers.shared)) {
    await mkdir(dirname(mark), { recursive: true });
    await writeFile(mark, '');
  } else if (settings.layers && !options.extends) await rm(mark, { force: true });
  return settings;
}

/** A past commit is reviewed with the settings of its time, but what the default branch keeps private today stays so. */
export async function withTodaysNeverSend(
  { settings, trusted, options, host }: Assignment,
  clone: LocalClone,
): Promise<TeamSettings> {
  const tip = await defaultTip(clone);
  if (tip === undefined || tip === trusted) return settings;
  // The default branch may have moved the file that config-path names.
  const loaded = await tryLoading(options.configPath, filesOf(clone.repository.at(tip))).catch((error: unknown) => {
    if (error instanceof MissingSettings) return settings;
    throw error;
  });
  const own = loaded instanceof BrokenSettings ? defaultsAfter(loaded, options.configPath) : loaded;
  const isSame = !own.sendsNothingBecause && isDeepStrictEqual(own.written, settings.layers?.own ?? settings.written);
  const { neverSends, sendsNothingBecause } = isSame ? settings : await withSharedInClone(own, clone, options, host);
  if (sendsNothingBecause) return sendingNothing(settings, sendsNothingBecause);
  return neverSends
    ? { ...settings, neverSends: (path) => neverSends(path) || Boolean(settings.neverSends?.(path)) }
    : settings;
}
