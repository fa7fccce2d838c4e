import type { OpenRepository } from '../forge/contents.js';
import { UnreadableRepository } from '../forge/error.js';
import type { RunOptions } from '../settings/options.js';
import { loadSettings, type TeamSettings } from '../settings/settings.js';
import type { Log } from '../support/host.js';
import { changesExtends, type Files, settingsForChange, type Versions } from './own-settings.js';
import { withShared } from './shared-settings.js';

/** Where a run can learn which settings hold. */
export interface SettingsSources {
  /** The files whose settings count: the base branch's, as a rule. */
  trusted: Files;
  /** The change at hand, which may be their repair. */
  change?: Omit<Versions, 'trusted'>;
  openShared: OpenRepository;
  /** A terminal has no inputs, so the `extends` input of the repository's workflow counts there. */
  inTerminal: boolean;
}

/** Where Proofmark's own workflow is kept. */
export const WORKFLOW_PATHS = ['.github/workflows/proofmark.yml', '.github/workflows/proofmark.yaml'] as const;

/** Puts the settings together, for every command of both fronts. */
export async function resolveSettings(sources: SettingsSources, options: RunOptions, log: Log): Promise<TeamSettings> {
  const { trusted, change } = sources;
  const versions = change && { ...change, trusted };
  const saved = versions
    ? await settingsForChange(options.configPath, versions, log)
    : await loadSettings(options.configPath, trusted.read);
  const input = sources.inTerminal && !options.extends && (await extendsInput(trusted));
  const own = input ? { ...saved, written: { ...saved.written, extends: input } } : saved;
  return withShared(own, { input: options.extends, open: sources.openShared, log }).catch(async (error: unknown) => {
    // Otherwise a mistyped `extends` would fail the pull request that corrects it.
    const mayRepair = error instanceof UnreadableRepository && !options.extends && !sources.inTerminal && versions;
    if (!mayRepair || !(await changesExtends(own, options.configPath, versions))) throw error;
    log.warn(`This change replaces extends, so it is reviewed without the shared settings. ${error.message}`);
    return own;
  });
}

async function extendsInput({ read }: Files): Promise<string | undefined> {
  const texts = await Promise.all(WORKFLOW_PATHS.map(read));
  return /^\s+extends: *["']?([\w-]+\/[\w.-]+(?:@[\w./+-]+)?)/m.exec(texts.join('\n'))?.[1];
}
