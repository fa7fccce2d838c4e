import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isAbsolute, join, relative } from 'node:path';
import type { OpenRepository } from '../forge/contents.js';
import { findDefault } from '../git/local-change.js';
import type { LocalClone } from '../git/local.js';
import type { Proposal } from '../git/repository.js';
import { BrokenSettings, MissingSettings, type TeamSettings } from '../settings/settings.js';
import { Problem } from '../support/errors.js';
import { decode } from '../support/text.js';
import { type Files, filesOfTree, settingsFilesOf, tryLoading } from './own-settings.js';
import { resolveSettings, type SettingsSources } from './settings.js';
import { type Focus, openWorkspace, type Workspace, type WorkspaceServices } from './workspace.js';

export interface TerminalServices extends WorkspaceServices {
  openShared: OpenRepository;
  owner: string | undefined;
}

export interface CloneFocus extends Focus {
  /** The head holds what the person has not committed. */
  isOwnWork: boolean;
  /** The base branch's tip, if the settings come from another commit. */
  baseTip?: string;
}

/** Opens a change in a person's clone. */
export async function openInClone(
  proposal: Proposal,
  clone: LocalClone,
  services: TerminalServices,
  { isOwnWork, baseTip, ...focus }: CloneFocus,
): Promise<Workspace> {
  const otherCommits = [(await findDefault(clone))?.tip, baseTip].filter((sha) => sha !== undefined);
  const settings = await resolveInTerminal(settingsFilesOf(proposal), services);
  return openWorkspace(proposal, settings, { ...services, otherCommits, isOwnWork }, focus);
}

/** Opens the default branch of a repository that need not be cloned. */
export async function openFetched(proposal: Proposal, services: TerminalServices, focus: Focus): Promise<Workspace> {
  const trusted = filesOfTree(proposal.repository.tree(proposal.trusted));
  const settings = await resolveInTerminal({ trusted }, services);
  return openWorkspace(proposal, settings, { ...services, otherCommits: [] }, focus);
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
  return resolveInTerminal({ trusted }, { ...services, options: { ...options, configPath } });
}

const resolveInTerminal = (
  sources: Pick<SettingsSources, 'trusted' | 'change'>,
  { options, host, openShared }: TerminalServices,
): Promise<TeamSettings> => resolveSettings({ ...sources, openShared, inTerminal: true }, options, host.log);
