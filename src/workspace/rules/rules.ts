import type { Snapshot } from '../../git/snapshot.js';
import { type PathMatcher, pathMatcher } from '../../settings/path-matcher.js';
import type { TeamSettings } from '../../settings/settings.js';
import type { Log } from '../../support/host.js';
import { groupBy, unique } from '../../support/lists.js';
import { clip, digest, squeeze } from '../../support/text.js';
import { matcherOf, readRuleFiles, type RuleFile } from './rule-files.js';
import { isRuleFileName } from './rule-formats.js';
import { folderLinks, namesThrough } from './rule-links.js';

export interface Rules {
  /** For every file. */
  general: string;
  /** The further rules for these files. */
  forFiles(paths: string[]): string;
  /** Changes when any rule for the file does. */
  digestFor(path: string): string;
  /** Where the rules came from. */
  sources: string[];
  /** The rules that were left out so far, each with the cause. */
  omitted: ReadonlySet<string>;
  /** Whether a change to this path would change the rules or the settings. */
  comesFrom(path: string): boolean;
}

interface Rule {
  source: string;
  text: string;
  scope: { name: string; matches: PathMatcher } | undefined;
  oneOfMany?: boolean;
  isShared?: boolean;
}

const MAX_RULE_CHARS = 20_000;
const MAX_GROUP_CHARS = 40_000;
// A rule that is cut shorter than this says too little, so others are left out instead.
const MIN_CUT_CHARS = 2_000;

/** The team's rules for these paths, all from the trusted commit except the shared ones and the `instructions` input. */
export async function loadRules(
  trusted: Snapshot,
  settings: TeamSettings,
  instructions: string,
  paths: string[],
  log: Log,
): Promise<Rules> {
  const links = await folderLinks(trusted, log);
  const { files, withheld } = await readRuleFiles(trusted, links, settings, paths, log);
  const rules = [
    ...settings.sharedRules.map((rule) => ({ ...ruleFor(rule.paths, rule.source, rule.text), isShared: true })),
    { source: 'instructions', text: instructions, scope: undefined },
    ...settings.rules.map((rule) => ruleFor(rule.paths, settings.path, rule.instructions)),
    ...withoutRepeats(files).map(ruleOf),
  ]
    .filter(({ text, scope }) => text && (!scope || paths.some(scope.matches)))
    .map((rule) => ({ ...rule, digest: digest(squeeze(rule.text)) }));
  const origins = new Set([
    settings.path,
    ...files.flatMap(({ path, realPath }) => [path, realPath]),
    ...links.map(({ path }) => path),
  ]);
  const omitted = new Set(withheld.map((path) => `${path} (never-send)`));
  if (withheld.length > 0)
    log.warn(`These rules are under never-send, so they are left out: ${unique(withheld).join(', ')}.`);
  const textOf = (group: Rule[]): string => {
    const texts = fitted(group, log);
    const leftOut = group.filter((rule) => !texts.has(rule)).map(({ source }) => source);
    for (const source of leftOut) omitted.add(`${source} (no room)`);
    if (leftOut.length > 0)
      log.warn(
        `The rules are over the limit of ${MAX_GROUP_CHARS} characters, so these are left out: ${leftOut.join(', ')}. Shorten the rules, or narrow the paths that they are for.`,
      );
    return group.flatMap((rule) => (texts.has(rule) ? [headingOf(rule) + (texts.get(rule) ?? '')] : [])).join('\n\n');
  };
  return {
    general: textOf(rules.filter(({ scope }) => !scope)),
    forFiles: (some) => textOf(rules.filter(({ scope }) => scope && some.some(scope.matches))),
    omitted,
    digestFor: (path) => digest(rules.filter(({ scope }) => !scope || scope.matches(path)).map((rule) => rule.digest)),
    sources: unique(rules.map(({ source }) => source)).filter((source) => !omitted.has(`${source} (no room)`)),
    comesFrom: (path) =>
      origins.has(path) || [path, ...links.flatMap((link) => namesThrough(link, [path]))].some(isRuleFileName),
  };
}

/** Drops a file whose text another one already gives for the same files. */
function withoutRepeats(files: RuleFile[]): RuleFile[] {
  const kept: RuleFile[] = [];
  const covers = ({ folder, patterns }: RuleFile, file: RuleFile): boolean =>
    patterns.length === 0
      ? file.folder.startsWith(folder)
      : folder === file.folder && patterns.join() === file.patterns.join();
  const widestFirst = files.toSorted(
    (a, b) => a.folder.length - b.folder.length || a.patterns.length - b.patterns.length,
  );
  for (const same of groupBy(widestFirst, ({ text }) => squeeze(text)).values())
    kept.push(...same.filter((file, index) => !same.slice(0, index).some((other) => covers(other, file))));
  return widestFirst.filter((file) => kept.includes(file));
}

function ruleFor(patterns: string[] | undefined, source: string, text: string): Rule {
  if (!patterns) return { source, text: text.trim(), scope: undefined };
  const name = patterns.join(', ');
  return { source: `${source} (${name})`, text: text.trim(), scope: { name, matches: pathMatcher(patterns) } };
}

function ruleOf(file: RuleFile): Rule {
  const { path, folder, patterns, text, oneOfMany } = file;
  const name = [patterns.join(', '), folder && `files below ${folder}`].filter(Boolean).join(' among the ');
  return { source: path, text, oneOfMany, scope: name ? { name, matches: matcherOf(file) } : undefined };
}

const headingOf = ({ source, scope }: Rule): string => `### From ${source}${scope ? `, only for ${scope.name}` : ''}\n`;

/** The text of each rule that there is room for. The shared rules take theirs first, so no repository can crowd them out. */
function fitted(rules: Rule[], log: Log): Map<Rule, string> {
  const texts = new Map<Rule, string>();
  let room = MAX_GROUP_CHARS;
  for (const tier of [rules.filter(({ isShared }) => isShared), rules.filter(({ isShared }) => !isShared)]) {
    const kept = withRoom(tier, room);
    room -= kept.map(headingOf).join('').length;
    // Short rules are kept whole, and the long ones share the room that is left.
    for (const [index, rule] of kept.toSorted((a, b) => a.text.length - b.text.length).entries()) {
      const text = cutRule(rule.text, Math.min(MAX_RULE_CHARS, Math.floor(room / (kept.length - index))));
      if (text !== rule.text)
        log.warn(
          `The rules in ${rule.source} were cut to their first ${text.length} characters. Shorten them, or move parts to the folders that they are about.`,
        );
      texts.set(rule, text);
      room -= text.length;
    }
  }
  return texts;
}

/** The rules of which at least a start fits. Those from folders of many rules give way first. */
function withRoom(rules: Rule[], chars: number): Rule[] {
  let room = chars;
  return rules
    .toSorted((a, b) => Number(a.oneOfMany ?? false) - Number(b.oneOfMany ?? false))
    .filter((rule) => {
      const least = headingOf(rule).length + Math.min(rule.text.length, MIN_CUT_CHARS);
      if (least > room) return false;
      room -= least;
      return true;
    });
}

/** Where a text may end, the best first: at a paragraph, a list item, a sentence or a line. */
const BREAKS = [/\n[ \t\r]*\n/g, /\n[ \t]*(?:[-*+]|\d+[.)]) /g, /(?<=[.!?])\s|(?<=[。！？])/g, /\n/g];

/** The start of a rule that is too long. Half a sentence can say the opposite of the whole. */
export function cutRule(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const start = text.slice(0, limit + 2);
  const ends = BREAKS.map((mark) => [...start.matchAll(mark)].findLast(({ index }) => index <= limit)?.index ?? 0);
  // A heading above one long list is a paragraph too, but to end there would lose all the rules.
  const end = ends.find((index) => index > limit / 4) ?? ends.find((index) => index > 0);
  return end === undefined ? clip(text, limit) : text.slice(0, end).trimEnd();
}
