import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { findDefault } from '../git/local-change.js';
import type { LocalClone } from '../git/local.js';
import type { Proposal } from '../git/repository.js';
import { neverSendOf } from '../settings/never-send.js';
import { BrokenSettings, MissingSettings, type TeamSettings } from '../settings/settings.js';
import { Problem } from '../support/errors.js';
import { decode } from '../support/text.js';
import { type Files, filesOfTree, settingsFilesOf, tryLoading } from './own-settings.js';
import { resolveSettings, type SettingsSources } from './settings.js';
import type { OpenRepository } from './shared-settings.js';
import { type Focus, openWorkspace, type Workspace, type WorkspaceServices } from './workspace.js';

export interface TerminalServices extends WorkspaceServices {
  openShared: OpenRepository;
}

/** Opens a change in a person's clone. `isOwnWork` says that its head holds what they have not committed. */
export async function openInClone(
  proposal: Proposal,
  clone: LocalClone,
  services: TerminalServices,
  { isOwnWork, ...focus }: Focus & { isOwnWork: boolean },
): Promise<Workspace> {
  const { repository, trusted, head } = proposal;
  const tip = (await findDefault(clone))?.tip;
  const sources = {
    ...settingsFilesOf(proposal),
    defaultBranch: tip && tip !== trusted ? filesOfTree(repository.tree(tip)) : undefined,
    ownWork: isOwnWork ? filesOfTree(repository.tree(head)) : undefined,
  };
  return openWorkspace(proposal, await resolveInClone(sources, clone, services), services, focus);
}

/** Opens the default branch of a repository that need not be cloned. */
export async function openFetched(proposal: Proposal, services: TerminalServices, focus: Focus): Promise<Workspace> {
  const { options, host, openShared } = services;
  const trusted = filesOfTree(proposal.repository.tree(proposal.trusted));
  const settings = await resolveSettings({ trusted, openShared, inTerminal: true }, options, host.log);
  return openWorkspace(proposal, settings, services, focus);
}

/** The settings as the working tree has them. */
export async function workTreeSettings(clone: LocalClone, services: TerminalServices): Promise<TeamSettings> {
  const { options, host } = services;
  const has = (path: string): boolean => existsSync(join(clone.root, path));
  const trusted: Files = {
    has: (path) => Promise.resolve(has(path)),
    read: async (path) => (has(path) ? decode(await readFile(join(clone.root, path))) : undefined),
  };
  const configPath = isAbsolute(options.configPath) ? relative(clone.root, options.configPath) : options.configPath;
  const own = await tryLoading(configPath, trusted).catch((error: unknown) => {
    if (!(error instanceof MissingSettings)) throw error;
    throw new Problem(`There is no ${options.configPath}. Give --config-path from the repository's root.`);
  });
  if (own instanceof BrokenSettings) throw new Problem(own.fault);
  if (!has(own.path)) host.log.info(`There is no ${own.path}, so the repository sets nothing.`);
  for (const warning of own.warnings) host.log.warn(warning);
  return resolveInClone({ trusted }, clone, { ...services, options: { ...options, configPath } });
}

/** The clone remembers that the shared settings have a never-send list, for a later run without a token. */
async function resolveInClone(
  sources: Omit<SettingsSources, 'openShared' | 'inTerminal'>,
  clone: LocalClone,
  { options, host, openShared }: TerminalServices,
): Promise<TeamSettings> {
  const mark = join(await clone.sharedFolder(), 'shared-never-send');
  const all = { ...sources, openShared, inTerminal: true, hadNeverSend: () => existsSync(mark) };
  const settings = await resolveSettings(all, options, host.log);
  if (settings.layers && neverSendOf(settings.layers.shared)) {
    await mkdir(dirname(mark), { recursive: true });
    await writeFile(mark, '');
  } else if (settings.layers && !options.extends) await rm(mark, { force: true });
  return settings;
}
