import type { Change } from '../git/diff.js';
import type { Proposal } from '../git/repository.js';
import type { Tree } from '../git/tree.js';
import { atLeast } from '../ledger/severity.js';
import type { RunOptions } from '../settings/options.js';
import {
  BrokenSettings,
  loadSettings,
  MissingSettings,
  missingSkill,
  settingsOf,
  settingsPaths,
  skillFile,
  type TeamSettings,
} from '../settings/settings.js';
import { Problem } from '../support/errors.js';
import type { Host, Log } from '../support/host.js';

/** The files of one commit. */
export interface Files {
  read: (path: string) => Promise<string | undefined>;
  has: (path: string) => Promise<boolean>;
}

/** The base branch's tip, the merge base, and the change's head. */
export type Versions = Record<'trusted' | 'base' | 'head', Files>;

export const filesOfTree = (tree: Tree): Files => ({
  read: (path) => tree.readFile(path),
  has: async (path) => (await tree.resolve(path)) !== undefined,
});

export function settingsFilesOf({ repository, trusted, base, head }: Proposal): {
  trusted: Files;
  change: Omit<Versions, 'trusted'>;
} {
  const filesAt = (sha: string): Files => filesOfTree(repository.tree(sha));
  return { trusted: filesAt(trusted), change: { base: filesAt(base), head: filesAt(head) } };
}

/** The base branch's settings. A change that repairs broken ones gets the defaults, never its own. */
export async function settingsForChange(configPath: string, versions: Versions, log: Log): Promise<TeamSettings> {
  const current = await tryLoading(configPath, versions.trusted);
  if (!(current instanceof BrokenSettings)) return current;
  const merged = await settingsOnceMerged(configPath, versions);
  if (merged instanceof BrokenSettings) {
    const next =
      merged.fault === current.fault
        ? 'Repair it in a pull request, which is reviewed with the default settings.'
        : `This change does not repair it. ${merged.fault}`;
    throw new Problem(`${current.message} ${next}`);
  }
  log.warn(`The base branch's settings are broken, so this repair gets the default settings. ${current.fault}`);
  return settingsOf(current.remains, merged?.path ?? configPath);
}

/** The settings that the base branch will have with this change. Undefined if the file that `config-path` names is gone. */
export async function settingsOnceMerged(
  configPath: string,
  { trusted, base, head }: Versions,
): Promise<TeamSettings | BrokenSettings | undefined> {
  const merged = async <Value>(ask: (files: Files) => Promise<Value>): Promise<Value> => {
    const [before, after] = await Promise.all([ask(base), ask(head)]);
    return before === after ? ask(trusted) : after;
  };
  const files: Files = {
    read: (path) => merged(({ read }) => read(path)),
    has: (path) => merged(({ has }) => has(path)),
  };
  return tryLoading(configPath, files).catch((error: unknown) => {
    if (error instanceof MissingSettings) return undefined;
    throw error;
  });
}

export async function changesExtends(own: TeamSettings, configPath: string, versions: Versions): Promise<boolean> {
  const merged = await settingsOnceMerged(configPath, versions);
  return !(merged instanceof BrokenSettings) && merged?.written.extends !== own.written.extends;
}

export async function tryLoading(configPath: string, { read, has }: Files): Promise<TeamSettings | BrokenSettings> {
  try {
    const settings = await loadSettings(configPath, read);
    for (const skill of settings.skills) if (!(await has(skillFile(skill)))) return missingSkill(skill, settings);
    return settings;
  } catch (error) {
    if (error instanceof BrokenSettings) return error;
    throw error;
  }
}

/** Warns of doubtful settings, and returns an error if the change breaks them. Once merged, that would fail other reviews. */
export async function checkSettings(
  changes: Change[],
  proposal: Proposal,
  settings: TeamSettings,
  { options, host }: { options: RunOptions; host: Host },
): Promise<string | undefined> {
  const { failOn, configPath } = options;
  if (failOn !== 'none' && !atLeast(failOn, settings.minSeverity))
    host.log.warn(
      `min-severity is ${settings.minSeverity}, so ${failOn} findings are dropped and cannot meet fail-on.`,
    );
  const named = [...settingsPaths(configPath), ...settings.skills.map(skillFile)];
  const watched = [
    ...named,
    ...(await Promise.all(named.map((path) => proposal.repository.tree(proposal.trusted).resolve(path)))),
  ];
  const touched = changes.some(({ path, oldPath }) => watched.includes(path) || watched.includes(oldPath));
  const { trusted, change } = settingsFilesOf(proposal);
  const merged = touched ? await settingsOnceMerged(configPath, { ...change, trusted }) : undefined;
  const broken = merged instanceof BrokenSettings;
  for (const warning of (broken ? settings : (merged ?? settings)).warnings) host.log.warn(warning);
  return broken ? `This change breaks the settings. ${merged.fault}` : undefined;
}
