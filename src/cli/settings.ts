import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { RunOptions } from '../config/options.js';
import { defaultsAfter, type Files, filesOf, tryLoading } from '../config/changed-settings.js';
import { neverSendOf } from '../config/never-send.js';
import { BrokenSettings, MissingSettings, sendingNothing, type TeamSettings } from '../config/settings.js';
import { withShared } from '../config/shared-settings.js';
import { findDefault } from '../repo/local-change.js';
import type { LocalClone } from '../repo/local.js';
import type { Host } from '../support/host.js';
import { openWithUsersToken } from './github.js';

interface Surroundings {
  clone: LocalClone;
  options: RunOptions;
  host: Host;
}

/** Where Proofmark's own workflow is kept. */
export const WORKFLOW_PATHS = ['.github/workflows/proofmark.yml', '.github/workflows/proofmark.yaml'] as const;

/**
 * Adds the shared settings. As on GitHub, the workflow's `extends` input replaces the setting.
 * The clone remembers that they have a never-send list, for a later run without a token.
 */
export async function withSharedInClone(
  saved: TeamSettings,
  files: Files,
  { clone, options, host }: Surroundings,
): Promise<TeamSettings> {
  const input = await extendsInput(files);
  const own = input && !options.extends ? { ...saved, written: { ...saved.written, extends: input } } : saved;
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

async function extendsInput({ read }: Files): Promise<string | undefined> {
  const texts = await Promise.all(WORKFLOW_PATHS.map(read));
  return /^\s+extends: *["']?([\w-]+\/[\w.-]+(?:@[\w./+-]+)?)/m.exec(texts.join('\n'))?.[1];
}

/**
 * An old commit or branch is reviewed with the settings of its time, but what the default branch keeps private today
 * stays so. `ownWork` is a tree that the user has not committed, whose list counts as well.
 */
export async function withTodaysNeverSend(
  settings: TeamSettings,
  trusted: string,
  ownWork: string | undefined,
  around: Surroundings,
): Promise<TeamSettings> {
  const { clone, options } = around;
  const settingsAt = async (tree: string, shares: boolean): Promise<TeamSettings> => {
    const files = filesOf(clone.repository.at(tree));
    // The file that config-path names may have moved.
    const loaded = await tryLoading(options.configPath, files).catch((error: unknown) => {
      if (error instanceof MissingSettings) return settings;
      throw error;
    });
    if (!shares) return loaded instanceof BrokenSettings ? settings : loaded;
    const own = loaded instanceof BrokenSettings ? defaultsAfter(loaded, options.configPath) : loaded;
    const isSameSharing = ((await extendsInput(files)) ?? own.written.extends) === settings.written.extends;
    return options.extends || isSameSharing ? own : withSharedInClone(own, files, around);
  };
  const tip = (await findDefault(clone))?.tip;
  const others = [
    ...(tip && tip !== trusted ? [await settingsAt(tip, true)] : []),
    ...(ownWork ? [await settingsAt(ownWork, false)] : []),
  ];
  const unknown = others.find((each) => each.sendsNothingBecause)?.sendsNothingBecause;
  if (unknown) return sendingNothing(settings, unknown);
  const lists = [settings, ...others].flatMap(({ neverSends }) => neverSends ?? []);
  return lists.length > 0 ? { ...settings, neverSends: (path) => lists.some((matches) => matches(path)) } : settings;
}
