import type { SettingsFile } from '../generated/config.js';
import type { Severity } from '../generated/findings.js';
import { cleanPath } from '../repo/snapshot.js';
import { messageOf, Problem } from '../support/errors.js';
import { type PathMatcher, pathMatcher } from './path-matcher.js';

export interface TeamSettings {
  /** Where the settings are, or would be. */
  path: string;
  ignores: PathMatcher;
  minSeverity: Severity;
  maxComments: number;
  drafts: boolean;
  verify: NonNullable<SettingsFile['verify']>;
  passes: number;
  maxPrBudgetUsd: number;
  rules: { paths: string[]; instructions: string }[];
  skills: string[];
  /** The labels that triage may choose, each with its meaning. */
  labels: Map<string, string>;
  reviewers: { labels: string[]; request: string[] }[];
  dismissals: { byAuthor: boolean; needReason: boolean };
}

export const DEFAULT_CONFIG_PATH = '.github/proofmark.yml';
export const DEFAULT_PR_BUDGET_USD = 25;

/** `read` gives a file of the base branch. */
export async function loadSettings(
  configPath: string,
  read: (path: string) => Promise<string | undefined>,
): Promise<TeamSettings> {
  const named = cleanPath(configPath);
  const candidates = named === DEFAULT_CONFIG_PATH ? [named, named.replace(/yml$/, 'yaml')] : [named];
  for (const path of candidates) {
    const text = await read(path);
    if (text === undefined) continue;
    const { config, problem } = await tryParsing(text, path);
    if (!config) throw new Problem(`${problem} This is the file as the base branch has it.`);
    return settingsOf(config, path);
  }
  if (named === DEFAULT_CONFIG_PATH) return settingsOf({}, named);
  throw new Problem(
    `config-path is ${named}, but the base branch has no such file. Commit it there first, or give its path from the repository's root.`,
  );
}

export async function tryParsing(text: string, path: string): Promise<{ config?: SettingsFile; problem: string }> {
  // The YAML library is loaded only by a repository that has settings.
  const { parseSettingsFile } = await import('./settings-file.js');
  try {
    return { config: parseSettingsFile(text, path), problem: '' };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

function settingsOf(config: SettingsFile, path: string): TeamSettings {
  const list = (value: string | string[] = []): string[] => [value].flat();
  return {
    path,
    ignores: pathMatcher(list(config.ignore)),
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
    skills: list(config.skills),
    labels: new Map(Object.entries(config.triage?.labels ?? {}).map(([name, meaning]) => [name, meaning ?? ''])),
    reviewers: (config.triage?.reviewers ?? []).map(({ labels, request }) => ({
      labels: list(labels),
      request: list(request),
    })),
  };
}
