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
  /** Whether a change to this path would change the rules or the settings. */
  comesFrom(path: string): boolean;
}

interface Rule {
  source: string;
  text: string;
  scope: { name: string; matches: PathMatcher } | undefined;
  oneOfMany?: boolean;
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
  const files = await readRuleFiles(trusted, links, settings, paths, log);
  const rules = [
    ...settings.sharedRules.map((rule) => ruleFor(rule.paths, rule.source, rule.text)),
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
  const general = fitting(
    rules.filter(({ scope }) => !scope),
    log,
  );
  return {
    general: written(general, log),
    forFiles: (some) =>
      written(
        fitting(
          rules.filter(({ scope }) => scope && some.some(scope.matches)),
          log,
        ),
        log,
      ),
    digestFor: (path) => digest(rules.filter(({ scope }) => !scope || scope.matches(path)).map((rule) => rule.digest)),
    sources: unique(rules.filter((rule) => rule.scope ?? general.includes(rule)).map(({ source }) => source)),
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

/** The rules that there is room for. Those from folders of many rules give way first. */
function fitting<Each extends Rule>(rules: Each[], log: Log): Each[] {
  let room = MAX_GROUP_CHARS;
  const leftOut: Each[] = [];
  for (const rule of [...rules.filter(({ oneOfMany }) => !oneOfMany), ...rules.filter(({ oneOfMany }) => oneOfMany)]) {
    const least = headingOf(rule).length + Math.min(rule.text.length, MIN_CUT_CHARS);
    if (least > room) leftOut.push(rule);
    else room -= least;
  }
  if (leftOut.length > 0)
    log.warn(
      `The rules are over the limit of ${MAX_GROUP_CHARS} characters, so these are left out: ${leftOut.map(({ source }) => source).join(', ')}. Shorten the rules, or narrow the paths that they are for.`,
    );
  return rules.filter((rule) => !leftOut.includes(rule));
}

/** Short rules are kept whole, and the long ones share the room that is left. */
function written(rules: Rule[], log: Log): string {
  const texts = new Map<Rule, string>();
  let room = MAX_GROUP_CHARS - rules.map(headingOf).join('').length;
  for (const rule of rules.toSorted((a, b) => a.text.length - b.text.length)) {
    const limit = Math.min(rule.text.length, MAX_RULE_CHARS, Math.floor(room / (rules.length - texts.size)));
    const text = cutRule(rule.text, limit);
    if (text !== rule.text)
      log.warn(
        `The rules in ${rule.source} were cut to their first ${text.length} characters. Shorten them, or move parts to the folders that they are about.`,
      );
    texts.set(rule, text);
    room -= text.length;
  }
  return rules.map((rule) => headingOf(rule) + (texts.get(rule) ?? '')).join('\n\n');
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
