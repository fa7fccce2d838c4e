import type { SettingsFile } from '../generated/config.js';
import type { Severity } from '../generated/findings.js';
import { cleanPath } from '../repo/snapshot.js';
import { messageOf, Problem } from '../support/errors.js';
import { type PathMatcher, pathMatcher } from './path-matcher.js';

export interface TeamSettings {
  /** Where the settings are, or would be. */
  path: string;
  /** The keys that were set, without defaults. */
  written: SettingsFile;
  ignores: PathMatcher;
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
  proof: { minSeverity: Severity; max: number; timeoutSeconds: number };
  /** What is valid, but cannot mean what was typed. */
  warnings: string[];
}

export const DEFAULT_CONFIG_PATH = '.github/proofmark.yml';
export const DEFAULT_PR_BUDGET_USD = 25;

/** Settings that no review can use. `fault` does not say which commit has them. */
export class BrokenSettings extends Problem {
  constructor(readonly fault: string) {
    super(`${fault} This is the file as the base branch has it.`);
  }
}

export class MissingSettings extends Problem {}

export const skillFile = (skill: string): string =>
  /\.md$/i.test(skill) ? cleanPath(skill) : `${cleanPath(skill)}/SKILL.md`;

export const missingSkill = (skill: string, settingsPath: string): BrokenSettings =>
  new BrokenSettings(
    `${settingsPath} lists ${skill} under skills, but there is no ${skillFile(skill)}. Correct the path.`,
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
    throw new BrokenSettings(messageOf(error));
  }
}

export const list = (value: string | string[] = []): string[] => [value].flat();

function ignoreWarnings(config: SettingsFile, path: string): string[] {
  const patterns = list(config.ignore)
    .flatMap((text) => text.split('\n'))
    .map((pattern) => pattern.trim())
    .filter(Boolean);
  // In double quotes, YAML has already turned the \t of "src\tests" into a control character.
  const warnings = patterns
    .filter((pattern) => /\\(?![#![\]{}(), ?])|\p{Cc}/u.test(pattern))
    .map(
      (pattern) =>
        `${path}: the ignore pattern ${pattern.replace(/\p{Cc}/gu, '\\')} has a backslash, which does not separate folders. Use / instead.`,
    );
  // With `extends`, a ! pattern can take back what the shared settings ignore.
  if (
    !config.extends &&
    patterns.length > 0 &&
    patterns.every((pattern) => pattern.startsWith('!') && !/, [^!]/.test(pattern))
  )
    warnings.push(
      `${path}: ignore has only ! patterns, so it leaves nothing out. To review only those paths, put "**" first. To leave them out, remove the !.`,
    );
  return warnings;
}

export function settingsOf(config: SettingsFile, path: string): TeamSettings {
  return {
    path,
    written: config,
    sharedRules: [],
    ignores: pathMatcher(list(config.ignore)),
    warnings: ignoreWarnings(config, path),
    minSeverity: config['min-severity'] ?? 'minor',
    maxComments: config['max-comments'] ?? 20,
    drafts: config.drafts ?? false,
    verify: config.verify ?? 'blocking',
    passes: config.passes ?? 1,
    maxPrBudgetUsd: config['max-pr-budget-usd'] ?? DEFAULT_PR_BUDGET_USD,
    rules: (config.rules ?? []).map(({ paths, instructions }) => ({ paths: list(paths), instructions })),
    dismissals: {
      byAuthor: config.dismissals?.['by-author'] ?? true,
      needReason: config.dismissals?.['need-reason'] ?? false,
    },
    skip: { authors: list(config.skip?.authors), labels: list(config.skip?.labels), bases: list(config.skip?.bases) },
    repliesToIssues: config.triage?.reply ?? false,
    walkthrough: config.walkthrough ?? true,
    proof: {
      minSeverity: config.proof?.['min-severity'] ?? 'major',
      max: config.proof?.max ?? 5,
      timeoutSeconds: config.proof?.['timeout-seconds'] ?? 120,
    },
    skills: list(config.skills),
    labels: new Map(Object.entries(config.triage?.labels ?? {}).map(([name, meaning]) => [name, meaning ?? ''])),
    reviewers: (config.triage?.reviewers ?? []).map(({ labels, request }) => ({
      labels: list(labels),
      request: list(request),
    })),
  };
}
