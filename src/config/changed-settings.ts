import type { Proposal } from '../repo/repository.js';
import type { Snapshot } from '../repo/snapshot.js';
import { Problem } from '../support/errors.js';
import type { Log } from '../support/log.js';
import {
  BrokenSettings,
  loadSettings,
  MissingSettings,
  missingSkill,
  sendingNothing,
  settingsOf,
  skillFile,
  type TeamSettings,
} from './settings.js';

/** The files of one commit. */
export interface Files {
  read: (path: string) => Promise<string | undefined>;
  has: (path: string) => Promise<boolean>;
}

/** The base branch's tip, the merge base, and the change's head. */
export type Versions = Record<'trusted' | 'base' | 'head', Files>;

export const filesOf = (snapshot: Snapshot): Files => ({
  read: (path) => snapshot.readFile(path),
  has: async (path) => (await snapshot.resolve(path)) !== undefined,
});

export function versionsOf({
  repository,
  trusted,
  base,
  head,
}: Pick<Proposal, 'repository' | keyof Versions>): Versions {
  return {
    trusted: filesOf(repository.at(trusted)),
    base: filesOf(repository.at(base)),
    head: filesOf(repository.at(head)),
  };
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
  return defaultsAfter(current, merged?.path ?? configPath);
}

/** A broken file must not switch off the shared settings, nor let out what it keeps private. */
export function defaultsAfter({ text, fault }: BrokenSettings, path: string): TeamSettings {
  const written = text.replaceAll('\0', '').replace(/^\s*#.*/gm, '');
  const shared = /\bextends?"?\s*:\s*["']?([\w-]+\/[\w.-]+(?:@[\w./+-]+)?)/i.exec(written)?.[1];
  const defaults = settingsOf(shared ? { extends: shared } : {}, path);
  return /\bnever.?sen[dt]/i.test(written)
    ? sendingNothing(defaults, `The base branch's settings are broken, and have a never-send list. ${fault}`)
    : defaults;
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
