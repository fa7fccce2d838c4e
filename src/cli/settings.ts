import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { RunOptions } from '../config/options.js';
import { neverSendOf, type TeamSettings } from '../config/settings.js';
import { withShared } from '../config/shared-settings.js';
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
