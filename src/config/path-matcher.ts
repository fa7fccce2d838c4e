import { expand } from 'brace-expansion';
import ignore from 'ignore';

export type PathMatcher = (path: string) => boolean;

/** Matches as .gitignore does, and also takes `{a,b}` and a leading `./`. */
export function pathMatcher(patterns: string[]): PathMatcher {
  const rules = patterns
    .flatMap((text) => text.split(/\r?\n/))
    .flatMap((pattern) => (pattern.includes('{') ? expand(pattern.trim(), { max: 256 }) : pattern.trim()))
    .map((pattern) => pattern.replace(/^(!?)\.\//, '$1/'));
  const matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(rules);
  return (path) => rules.length > 0 && matcher.ignores(path);
}
