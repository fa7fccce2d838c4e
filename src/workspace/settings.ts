import { UnreadableRepository } from '../forge/error.js';
import type { RunOptions } from '../settings/options.js';
import {
  BrokenSettings,
  loadSettings,
  MissingSettings,
  sendingNothing,
  type TeamSettings,
} from '../settings/settings.js';
import type { Log } from '../support/host.js';
import {
  changesExtends,
  defaultsAfter,
  type Files,
  settingsForChange,
  tryLoading,
  type Versions,
} from './own-settings.js';
import { type OpenRepository, type Sharing, withoutShared, withShared } from './shared-settings.js';

/** Where a run can learn which settings hold. */
export interface SettingsSources {
  /** The files whose settings count: the base branch's, as a rule. */
  trusted: Files;
  /** The change at hand, which may be their repair. */
  change?: Omit<Versions, 'trusted'>;
  /** Files whose never-send list counts as well. */
  defaultBranch?: Files | undefined;
  ownWork?: Files | undefined;
  openShared: OpenRepository;
  /** A terminal has no inputs, so the `extends` input of the repository's workflow counts there. */
  inTerminal: boolean;
  /** Whether an earlier run saw a shared never-send list. */
  hadNeverSend?: () => boolean;
}

/** Where Proofmark's own workflow is kept. */
export const WORKFLOW_PATHS = ['.github/workflows/proofmark.yml', '.github/workflows/proofmark.yaml'] as const;

/** Puts the settings together, for every command of both fronts. */
export async function resolveSettings(sources: SettingsSources, options: RunOptions, log: Log): Promise<TeamSettings> {
  const { trusted, change } = sources;
  const versions = change && { ...change, trusted };
  const own = versions
    ? await settingsForChange(options.configPath, versions, log)
    : await loadSettings(options.configPath, trusted.read);
  const settings = await withSharedOf(own, trusted, sources, options, log).catch(async (error: unknown) => {
    // Otherwise a mistyped `extends` would fail the pull request that corrects it.
    const mayRepair = error instanceof UnreadableRepository && !options.extends && !sources.inTerminal && versions;
    if (!mayRepair || !(await changesExtends(own, options.configPath, versions))) throw error;
    log.warn(`This change replaces extends, so it is reviewed without the shared settings. ${error.message}`);
    return withoutShared(own, error.message, sharingOf(sources, options, log));
  });
  return withOtherLists(settings, sources, options, log);
}

const sharingOf = ({ openShared, hadNeverSend }: SettingsSources, options: RunOptions, log: Log): Sharing => ({
  ...{ input: options.extends, open: openShared, log },
  ...(hadNeverSend && { hadNeverSend }),
});

async function withSharedOf(
  saved: TeamSettings,
  files: Files,
  sources: SettingsSources,
  options: RunOptions,
  log: Log,
): Promise<TeamSettings> {
  const input = sources.inTerminal && !options.extends && (await extendsInput(files));
  const own = input ? { ...saved, written: { ...saved.written, extends: input } } : saved;
  return withShared(own, sharingOf(sources, options, log));
}

async function extendsInput({ read }: Files): Promise<string | undefined> {
  const texts = await Promise.all(WORKFLOW_PATHS.map(read));
  return /^\s+extends: *["']?([\w-]+\/[\w.-]+(?:@[\w./+-]+)?)/m.exec(texts.join('\n'))?.[1];
}

/** An old commit is reviewed with the settings of its time, but what is private today stays so. */
async function withOtherLists(
  settings: TeamSettings,
  sources: SettingsSources,
  options: RunOptions,
  log: Log,
): Promise<TeamSettings> {
  const settingsIn = async (files: Files, shares: boolean): Promise<TeamSettings> => {
    // The file that config-path names may have moved.
    const loaded = await tryLoading(options.configPath, files).catch((error: unknown) => {
      if (error instanceof MissingSettings) return settings;
      throw error;
    });
    if (!shares) return loaded instanceof BrokenSettings ? settings : loaded;
    const own = loaded instanceof BrokenSettings ? defaultsAfter(loaded, options.configPath) : loaded;
    const isSameSharing = ((await extendsInput(files)) ?? own.written.extends) === settings.written.extends;
    return options.extends || isSameSharing ? own : withSharedOf(own, files, sources, options, log);
  };
  const others = [
    ...(sources.defaultBranch ? [await settingsIn(sources.defaultBranch, true)] : []),
    ...(sources.ownWork ? [await settingsIn(sources.ownWork, false)] : []),
  ];
  const unknown = others.find((each) => each.sendsNothingBecause)?.sendsNothingBecause;
  if (unknown) return sendingNothing(settings, unknown);
  const lists = [settings, ...others].flatMap(({ neverSends }) => neverSends ?? []);
  return lists.length > 0 ? { ...settings, neverSends: (path) => lists.some((matches) => matches(path)) } : settings;
}
