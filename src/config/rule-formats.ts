import type { Page } from './front-matter.js';

/** The patterns that a rule file is for, all the files of its folder, or no review at all. */
export type Reach = string[] | 'all' | 'none';

export interface RuleFormat {
  /** Its first group is the folder that the file is about. */
  name: RegExp;
  /** Only formats that come as a folder of many files have this. */
  reach?: (valuesOf: Page['valuesOf']) => Reach;
}

/** Claude Code and Copilot read `*.md` as the files of the top folder alone, unlike .gitignore. */
const anchored = (patterns: string[]): string[] =>
  patterns.map((pattern) => (pattern === '*' ? '**' : pattern.replace(/^(!?)(?:\.?\/)?/, '$1/')));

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
    reach: (valuesOf) => (valuesOf('paths').length > 0 ? anchored(valuesOf('paths')) : 'all'),
  },
  {
    name: /^\.github\/instructions\/.+\.instructions\.md$/i,
    reach: (valuesOf) =>
      valuesOf('applyTo').length === 0 || has(valuesOf('excludeAgent'), 'code-review')
        ? 'none'
        : anchored(valuesOf('applyTo')),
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

/** The rule files among these paths, in the order of their formats. */
export function ruleFilesAmong(paths: string[]): ({ path: string; folder: string } & Pick<RuleFormat, 'reach'>)[] {
  const named = paths.filter(isRuleFileName);
  return FORMATS.flatMap(({ name, reach }) =>
    named
      .filter((path) => name.test(path))
      .map((path) => ({ path, folder: name.exec(path)?.[1] ?? '', ...(reach && { reach }) })),
  );
}
