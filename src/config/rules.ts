import type { Snapshot } from '../repo/snapshot.js';
import { unique } from '../support/lists.js';
import type { Log } from '../support/log.js';
import { clip, digest, squeeze } from '../support/text.js';
import { type PathMatcher, pathMatcher } from './path-matcher.js';
import { isRuleFileName, readRuleFiles, type RuleFile } from './rule-files.js';
import type { TeamSettings } from './settings.js';

export interface Rules {
  /** For every file. */
  general: string;
  /** The further rules for these files. */
  forFiles(paths: string[]): string;
  /** Changes when any rule for the file does. */
  digestFor(path: string): string;
  /** Where the rules came from. */
  sources: string[];
  /** Whether a change to this path would change the rules or the settings. */
  comesFrom(path: string): boolean;
}

interface Rule {
  source: string;
  text: string;
  scope: { name: string; matches: PathMatcher } | undefined;
}

const MAX_RULE_CHARS = 20_000;
const MAX_GROUP_CHARS = 40_000;

/** The team's rules for these paths, all from the trusted commit except the `instructions` input. */
export async function loadRules(
  trusted: Snapshot,
  settings: TeamSettings,
  instructions: string,
  paths: string[],
  log: Log,
): Promise<Rules> {
  const files = await readRuleFiles(trusted, settings, paths);
  const byPath = settings.rules.map(({ paths: patterns, instructions: text }): Rule => {
    const name = patterns.join(', ');
    return { source: `${settings.path} (${name})`, text: text.trim(), scope: { name, matches: pathMatcher(patterns) } };
  });
  const rules = [
    { source: 'instructions', text: instructions, scope: undefined },
    ...byPath,
    ...withoutRepeats(files).map(ruleOf),
  ]
    .filter(({ text, scope }) => text && (!scope || paths.some(scope.matches)))
    .map((rule) => ({ ...rule, digest: digest(squeeze(rule.text)) }));
  const origins = new Set([settings.path, ...files.flatMap(({ path, realPath }) => [path, realPath])]);
  return {
    general: written(
      rules.filter(({ scope }) => !scope),
      log,
    ),
    forFiles: (some) =>
      written(
        rules.filter(({ scope }) => scope && some.some(scope.matches)),
        log,
      ),
    digestFor: (path) => digest(rules.filter(({ scope }) => !scope || scope.matches(path)).map((rule) => rule.digest)),
    sources: unique(rules.map(({ source }) => source)),
    comesFrom: (path) => origins.has(path) || isRuleFileName(path),
  };
}

/** Drops a file whose text another one already gives for the same files. */
function withoutRepeats(files: RuleFile[]): RuleFile[] {
  const kept: RuleFile[] = [];
  for (const file of files.toSorted((a, b) => a.folder.length - b.folder.length)) {
    if (!kept.some(({ folder, text }) => file.folder.startsWith(folder) && squeeze(text) === squeeze(file.text)))
      kept.push(file);
  }
  return kept;
}

function ruleOf({ path, folder, text }: RuleFile): Rule {
  return {
    source: path,
    text,
    scope: folder ? { name: `files below ${folder}`, matches: (file) => file.startsWith(folder) } : undefined,
  };
}

/** Short rules are kept whole, and the long ones share the room that is left. */
function written(rules: Rule[], log: Log): string {
  const limits = new Map<Rule, number>();
  let room = MAX_GROUP_CHARS;
  for (const rule of rules.toSorted((a, b) => a.text.length - b.text.length)) {
    const limit = Math.min(rule.text.length, MAX_RULE_CHARS, Math.floor(room / (rules.length - limits.size)));
    if (limit < rule.text.length)
      log.warn(
        `The rules in ${rule.source} were cut to their first ${limit} characters. Shorten them, or move parts to the folders that they are about.`,
      );
    limits.set(rule, limit);
    room -= limit;
  }
  return rules
    .map(
      (rule) =>
        `### From ${rule.source}${rule.scope ? `, only for ${rule.scope.name}` : ''}\n${clip(rule.text, limits.get(rule) ?? 1)}`,
    )
    .join('\n\n');
}
