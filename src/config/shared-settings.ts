import type { SettingsFile } from '../generated/config.js';
import { Problem } from '../support/errors.js';
import type { Log } from '../support/log.js';
import { splitFrontMatter } from './front-matter.js';
import {
  BrokenSettings,
  DEFAULT_CONFIG_PATH,
  list,
  loadSettings,
  missingSkill,
  settingsOf,
  skillFile,
  type TeamSettings,
} from './settings.js';

type Read = (path: string) => Promise<string | undefined>;

/** Gives a way to read a repository's default branch, or undefined if there is no token. Throws if the token cannot. */
export type OpenRepository = (name: { owner: string; repo: string }) => Promise<Read | undefined>;

const RULE_FILE_NAMES = ['REVIEW.md', 'review.md', 'Review.md'];

/** Adds the settings and rules of the repository that `extends` names. */
export async function withShared(own: TeamSettings, open: OpenRepository, log: Log): Promise<TeamSettings> {
  const name = own.written.extends;
  if (name === undefined) return own;
  const [owner = '', repo = ''] = name.split('/');
  const read = await open({ owner, repo });
  if (!read) {
    log.warn(`The shared settings and rules of ${name} were not applied. Set GH_TOKEN or GITHUB_TOKEN to read them.`);
    return own;
  }
  const { shared, pages } = await readShared(read).catch((error: unknown) => {
    // No pull request here can repair it, so it must not pass for a broken file of this repository.
    if (!(error instanceof BrokenSettings)) throw error;
    throw new Problem(`The shared settings in ${name} are broken. ${error.fault} Repair them in ${name}.`);
  });
  if (shared.written.extends)
    log.warn(`${name} extends ${shared.written.extends}, which is not followed. Settings are shared one level deep.`);
  if (Object.keys(shared.written).length + pages.length === 0)
    log.warn(`${name} shares nothing. Add ${DEFAULT_CONFIG_PATH} or REVIEW.md to its default branch.`);
  for (const warning of shared.warnings) log.warn(`${name}/${warning}`);

  const rules = [
    ...shared.rules.map(({ paths, instructions }) => ({ path: shared.path, paths, text: instructions })),
    ...pages.map(({ path, text }) => ({ path, paths: undefined, text: splitFrontMatter(text).body })),
  ];
  return {
    ...settingsOf(joined(shared.written, own.written), own.path),
    warnings: own.warnings,
    sharedRules: rules.map(({ path, ...rule }) => ({ ...rule, source: `${name}/${path}` })),
  };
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
    if (text === undefined) throw missingSkill(skill, shared.path);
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
