import type { SettingsFile } from '../generated/config.js';
import type { Severity } from '../generated/findings.js';
import { cleanPath } from '../git/paths.js';
import { messageOf, Problem } from '../support/errors.js';
import {
  backslashAdvice,
  hasBackslash,
  onlyTakeBack,
  pathMatcher,
  type PathMatcher,
  patternsIn,
} from './path-matcher.js';
import { type Suite, suiteOf } from './test-options.js';

export interface TeamSettings {
  /** Where the settings are, or would be. */
  path: string;
  /** The keys that were set, without defaults. */
  written: SettingsFile;
  /** Where `written` was joined from: the shared file, and what counts of the repository's own. */
  layers?: { name: string; shared: SettingsFile; own: SettingsFile };
  ignores: PathMatcher;
  /** The shared settings have locked `ignore`, so the repository has no other way to leave a file out either. */
  locksIgnore: boolean;
  minSeverity: Severity;
  maxComments: number;
  drafts: boolean;
  verify: NonNullable<SettingsFile['verify']>;
  passes: number;
  maxPrBudgetUsd: number;
  rules: { paths: string[]; instructions: string }[];
  skills: string[];
  /** The rules of the repository that `extends` names. One without paths is for every file. */
  sharedRules: { source: string; paths: string[] | undefined; text: string }[];
  /** The labels that triage may choose, each with its meaning. */
  labels: Map<string, string>;
  reviewers: { labels: string[]; request: string[] }[];
  dismissals: { byAuthor: boolean; needReason: boolean };
  skip: { authors: string[]; labels: string[]; bases: string[] };
  repliesToIssues: boolean;
  walkthrough: boolean;
  proof: { minSeverity: Severity; max: number; timeoutSeconds: number; tries: number };
  suites: Suite[];
  /** What is valid, but cannot mean what was typed. */
  warnings: string[];
}

export const DEFAULT_CONFIG_PATH = '.github/proofmark.yml';
export const DEFAULT_PR_BUDGET_USD = 25;

/** Settings that no review can use. `fault` does not say which commit has them. */
export class BrokenSettings extends Problem {
  /** The file as it is written, without its comments. */
  readonly text: string;

  constructor(
    readonly fault: string,
    saved = '',
  ) {
    super(`${fault} This is the file as the base branch has it.`);
    this.text = saved.replaceAll('\0', '').replace(/^\s*#.*/gm, '');
  }

  /** What counts all the same: a broken file must not switch off the shared settings. */
  get remains(): SettingsFile {
    const shared = /\bextends?"?\s*:\s*["']?([\w-]+\/[\w.-]+(?:@[\w./+-]+)?)/i.exec(this.text)?.[1];
    return shared ? { extends: shared } : {};
  }
}

export class MissingSettings extends Problem {}

export const skillFile = (skill: string): string =>
  /\.md$/i.test(skill) ? cleanPath(skill) : `${cleanPath(skill)}/SKILL.md`;

export const missingSkill = (skill: string, { path, written }: TeamSettings): BrokenSettings =>
  new BrokenSettings(
    `${path} lists ${skill} under skills, but there is no ${skillFile(skill)}. Correct the path.`,
    JSON.stringify(written),
  );

/** The places where the settings are looked for, in order. */
export function settingsPaths(configPath: string): string[] {
  const named = cleanPath(configPath);
  return named === DEFAULT_CONFIG_PATH ? [named, named.replace(/yml$/, 'yaml')] : [named];
}

/** `read` gives a file of the base branch. */
export async function loadSettings(
  configPath: string,
  read: (path: string) => Promise<string | undefined>,
): Promise<TeamSettings> {
  const named = cleanPath(configPath);
  for (const path of settingsPaths(configPath)) {
    const text = await read(path);
    if (text !== undefined) return settingsOf(await parse(text, path), path);
  }
  if (named === DEFAULT_CONFIG_PATH) return settingsOf({}, named);
  throw new MissingSettings(
    `config-path is ${named}, but the base branch has no such file. Commit it there first, or give its path from the repository's root.`,
  );
}

async function parse(text: string, path: string): Promise<SettingsFile> {
  // The YAML library is loaded only by a repository that has settings.
  const { parseSettingsFile } = await import('./settings-file.js');
  try {
    return parseSettingsFile(text, path);
  } catch (error) {
    throw new BrokenSettings(messageOf(error), text);
  }
}

export const list = (value: string | string[] = []): string[] => [value].flat();

function patternWarnings(config: SettingsFile, path: string): string[] {
  const patterns = patternsIn(config.ignore);
  const warnings = patterns
    .filter(hasBackslash)
    .map((pattern) => `${path}: the ignore pattern ${backslashAdvice(pattern)}.`);
  // With `extends`, a ! pattern can take back what the shared settings ignore.
  if (!config.extends && onlyTakeBack(patterns))
    warnings.push(
      `${path}: ignore has only ! patterns, so it leaves nothing out. To review only those paths, put "**" first. To leave them out, remove the !.`,
    );
  if (onlyTakeBack(patternsIn(config['never-send'])))
    warnings.push(`${path}: never-send has only ! patterns. They cover nothing, and take nothing from a shared list.`);
  return warnings;
}

export function settingsOf(config: SettingsFile, path: string): TeamSettings {
  const { dismissals = {}, skip = {} } = config;
  return {
    path,
    written: config,
    sharedRules: [],
    ignores: pathMatcher(list(config.ignore)),
    locksIgnore: false,
    warnings: patternWarnings(config, path),
    minSeverity: config['min-severity'] ?? 'minor',
    maxComments: config['max-comments'] ?? 20,
    drafts: config.drafts ?? false,
    verify: config.verify ?? 'blocking',
    passes: config.passes ?? 1,
    maxPrBudgetUsd: config['max-pr-budget-usd'] ?? DEFAULT_PR_BUDGET_USD,
    rules: (config.rules ?? []).map(({ paths, instructions }) => ({ paths: list(paths), instructions })),
    dismissals: { byAuthor: dismissals['by-author'] ?? true, needReason: dismissals['need-reason'] ?? false },
    skip: { authors: list(skip.authors), labels: list(skip.labels), bases: list(skip.bases) },
    ...triageSettings(config),
    walkthrough: config.walkthrough ?? true,
    proof: proofSettings(config),
    suites: suitesOf(config),
    skills: list(config.skills),
  };
}

const proofSettings = ({ proof = {} }: SettingsFile): TeamSettings['proof'] => ({
  minSeverity: proof['min-severity'] ?? 'major',
  max: proof.max ?? 5,
  timeoutSeconds: proof['timeout-seconds'] ?? 120,
  tries: proof.tries ?? 5,
});

const suitesOf = ({ tests = [] }: SettingsFile): Suite[] => tests.map(suiteOf);

const triageSettings = ({
  triage = {},
}: SettingsFile): Pick<TeamSettings, 'repliesToIssues' | 'labels' | 'reviewers'> => ({
  repliesToIssues: triage.reply ?? false,
  labels: new Map(Object.entries(triage.labels ?? {}).map(([name, meaning]) => [name, meaning ?? ''])),
  reviewers: (triage.reviewers ?? []).map(({ labels, request }) => ({ labels: list(labels), request: list(request) })),
});
