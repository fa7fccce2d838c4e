import { isDeepStrictEqual } from 'node:util';
import type { OpenRepository } from '../forge/contents.js';
import type { SettingsFile } from '../generated/config.js';
import { splitFrontMatter } from '../settings/front-matter.js';
import { KEYS, keysUnder, lockedNames, valueAt, withoutKeys } from '../settings/keys.js';
import { badValue } from '../settings/options.js';
import {
  BrokenSettings,
  DEFAULT_CONFIG_PATH,
  list,
  loadSettings,
  missingSkill,
  settingsOf,
  skillFile,
  type TeamSettings,
} from '../settings/settings.js';
import { Problem } from '../support/errors.js';
import type { Log } from '../support/host.js';

type Read = (path: string) => Promise<string | undefined>;

export interface Sharing {
  /** The input `extends`, which replaces the setting. Empty if it is not set. */
  input: string;
  open: OpenRepository;
  log: Log;
}

const RULE_FILE_NAMES = ['REVIEW.md', 'review.md', 'Review.md'];

/** Undefined if the name is not written as `extends` wants it. */
export function sharedRepository(name: string): Parameters<OpenRepository>[0] | undefined {
  const [owner = '', repo = ''] = name.replace(/@.*/, '').split('/');
  const [, ref] = name.split('@');
  return new RegExp(KEYS.get('extends')?.pattern ?? '').test(name) ? { owner, repo, ...(ref && { ref }) } : undefined;
}

/** Adds the settings and rules of the repository that `extends` names. */
export async function withShared(own: TeamSettings, sharing: Sharing): Promise<TeamSettings> {
  const { input, open, log } = sharing;
  const source = input || own.written.extends;
  if (source === undefined) return own;
  const repository = sharedRepository(source);
  if (!repository) throw badValue('extends', source, 'OWNER/REPO or OWNER/REPO@REF');
  const [name = '', ref] = source.split('@');
  if (own.written.extends && own.written.extends.split('@')[0] !== name)
    log.warn(
      `The extends input, ${source}, replaces ${own.written.extends} from ${own.path}. Of what the latter shares, only never-send applies.`,
    );
  const read = await open(repository);
  if (!read) {
    const advice = 'Set GH_TOKEN or GITHUB_TOKEN to read them.';
    if (input) throw new Problem(`--extends names the shared settings of ${source}. ${advice}`);
    log.warn(`The shared settings and rules of ${source} were not applied. ${advice}`);
    return own;
  }
  const { shared, pages } = await readShared(read).catch((error: unknown) => {
    // No pull request here can repair it, so it must not pass for a broken file of this repository.
    if (!(error instanceof BrokenSettings)) throw error;
    throw new Problem(`The shared settings in ${source} are broken. ${error.fault} Repair them in ${name}.`);
  });
  if (shared.written.extends)
    log.warn(`${name} extends ${shared.written.extends}, which is not followed. Settings are shared one level deep.`);
  if (Object.keys(shared.written).length + pages.length === 0)
    log.warn(`${source} shares nothing. Add ${DEFAULT_CONFIG_PATH} or REVIEW.md to ${ref ?? 'its default branch'}.`);
  for (const warning of shared.warnings) log.warn(`${name}/${warning}`);

  const unlocked = withoutLocked(own, shared.written, name, log);
  const rules = [
    ...shared.rules.map(({ paths, instructions }) => ({ path: shared.path, paths, text: instructions })),
    ...pages.map(({ path, text }) => ({ path, paths: undefined, text: splitFrontMatter(text).body })),
  ];
  return {
    ...settingsOf({ ...joined(shared.written, unlocked), extends: source }, own.path),
    layers: { name, shared: shared.written, own: unlocked },
    locksIgnore: lockedNames(shared.written).includes('ignore'),
    warnings: own.warnings,
    sharedRules: rules.map(({ path, ...rule }) => ({ ...rule, source: `${name}/${path}` })),
  };
}

function withoutLocked({ written, path }: TeamSettings, shared: SettingsFile, name: string, log: Log): SettingsFile {
  const locked = lockedNames(shared).flatMap(keysUnder);
  // The shared repository's own file is the shared one, and tries nothing.
  const isTried = (key: string): boolean =>
    valueAt(written, key) !== undefined && !isDeepStrictEqual(valueAt(written, key), valueAt(shared, key));
  for (const key of new Set(locked.filter((each) => each !== 'extends' && isTried(each)))) {
    const effect =
      key === 'never-send'
        ? 'Its files are kept private all the same, and so get no review.'
        : 'That has no effect, so remove it.';
    log.warn(`${path} sets ${key}, which ${name} has locked. ${effect}`);
  }
  if (isTried('locked')) log.warn(`${path} sets locked, which has an effect only in the shared settings.`);
  // A file that was sent cannot be taken back, so no lock undoes a never-send list.
  return withoutKeys(written, [...locked.filter((key) => key !== 'never-send'), 'locked']);
}

interface RulePage {
  path: string;
  text: string;
}

async function readShared(read: Read): Promise<{ shared: TeamSettings; pages: RulePage[] }> {
  const [shared, review] = await Promise.all([loadSettings(DEFAULT_CONFIG_PATH, read), readReviewPage(read)]);
  const skills = shared.skills.map(async (skill) => {
    const path = skillFile(skill);
    const text = await read(path);
    if (text === undefined) throw missingSkill(skill, shared);
    return { path, text };
  });
  return { shared, pages: [...review, ...(await Promise.all(skills))] };
}

async function readReviewPage(read: Read): Promise<RulePage[]> {
  for (const path of RULE_FILE_NAMES) {
    const text = await read(path);
    if (text !== undefined) return [{ path, text }];
  }
  return [];
}

/** Lists are joined with the shared ones first, and the repository's own single values win. */
function joined(shared: SettingsFile, own: SettingsFile): SettingsFile {
  const both = (pick: (file: SettingsFile) => string | string[] | undefined): string[] =>
    [shared, own].flatMap((file) => list(pick(file)));
  // To GitHub, a label is the same in any letter case.
  const labels = [shared, own].flatMap(({ triage }) => Object.entries(triage?.labels ?? {}));
  const distinctLabels = new Map(labels.map((label) => [label[0].toLowerCase(), label]));
  return {
    ...shared,
    ...own,
    // The shared ones are kept apart, as `sharedRules`, so that each names the repository that it comes from.
    rules: own.rules ?? [],
    skills: own.skills ?? [],
    ignore: both(({ ignore }) => ignore),
    'never-send': both((file) => file['never-send']),
    dismissals: { ...shared.dismissals, ...own.dismissals },
    proof: { ...shared.proof, ...own.proof },
    skip: {
      authors: both(({ skip }) => skip?.authors),
      labels: both(({ skip }) => skip?.labels),
      bases: both(({ skip }) => skip?.bases),
    },
    triage: {
      ...shared.triage,
      ...own.triage,
      labels: Object.fromEntries(distinctLabels.values()),
      reviewers: [shared, own].flatMap(({ triage }) => triage?.reviewers ?? []),
    },
  };
}
