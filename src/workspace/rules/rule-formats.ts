import { expand } from 'brace-expansion';
import type { Page } from '../../settings/front-matter.js';

/** The patterns that a rule file is for, all the files of its folder, or no review at all. */
export type Reach = string[] | 'all' | 'none';

export interface RuleFormat {
  /** Its first group is the folder that the file is about. */
  name: RegExp;
  /** Only formats that come as a folder of many files have this. */
  reach?: (valuesOf: Page['valuesOf']) => Reach;
}

/** Claude Code drops the stars that end a folder's pattern, and then matches as .gitignore does. */
const asClaudeReads = (patterns: string[]): string[] =>
  patterns.flatMap((pattern) => expand(pattern, { max: 256 })).map((each) => each.replace(/(?<=[^!.])\/\*\*$/, ''));

/** Copilot lets a relative pattern start in any folder. */
const asCopilotReads = (patterns: string[]): string[] =>
  patterns.map((pattern) => pattern.replace(/^(!?)(?!!|\.?\/|\*\*(?:\/|$))/, '$1**/'));

const has = (values: string[], word: string): boolean => values.some((value) => value.toLowerCase() === word);

const FORMATS: RuleFormat[] = [
  // Below .claude, a review.md is a command or an agent.
  { name: /^(?!(?:.*\/)?\.claude\/)(.*\/)?review\.md$/i },
  { name: /^(?!(?:.*\/)?\.claude\/rules\/)(.*?\/)??(?:\.claude\/)?claude\.md$/i },
  { name: /^(?!(?:.*\/)?\.claude\/rules\/)(.*\/)?agents\.md$/i },
  { name: /^\.github\/copilot-instructions\.md$/i },
  { name: /^(.*\/)?\.cursor\/bugbot\.md$/i },
  {
    name: /^(.*\/)?\.claude\/rules\/.+\.md$/i,
    reach: (valuesOf) => (valuesOf('paths').length > 0 ? asClaudeReads(valuesOf('paths')) : 'all'),
  },
  {
    name: /^\.github\/instructions\/.+\.instructions\.md$/i,
    reach: (valuesOf) =>
      valuesOf('applyTo').length === 0 || has(valuesOf('excludeAgent'), 'code-review')
        ? 'none'
        : asCopilotReads(valuesOf('applyTo')),
  },
  {
    name: /^(.*\/)?\.cursor\/rules\/.+\.mdc$/i,
    reach: (valuesOf) => {
      if (has(valuesOf('alwaysApply'), 'true')) return 'all';
      return valuesOf('globs').length > 0 ? valuesOf('globs') : 'none';
    },
  },
];

export const isRuleFileName = (path: string): boolean =>
  /\.mdc?$/i.test(path) && FORMATS.some(({ name }) => name.test(path));

/** Whether a folder of this name is one in which a tool keeps its rules, or lies on the way to one. */
export const mayHoldRules = (path: string): boolean =>
  /(^|\/)\.(claude|cursor)(\/rules(\/.+)?)?$|^\.github(\/instructions(\/.+)?)?$/i.test(path);

/** The rule files among these paths, in the order of their formats. */
export function ruleFilesAmong(paths: string[]): ({ path: string; folder: string } & Pick<RuleFormat, 'reach'>)[] {
  const named = paths.filter(isRuleFileName);
  return FORMATS.flatMap(({ name, reach }) =>
    named
      .filter((path) => name.test(path))
      .map((path) => ({ path, folder: name.exec(path)?.[1] ?? '', ...(reach && { reach }) })),
  );
}
