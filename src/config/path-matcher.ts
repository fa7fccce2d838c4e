import { expand } from 'brace-expansion';
import ignore from 'ignore';

export type PathMatcher = (path: string) => boolean;

/**
 * Matches as .gitignore does, and also takes `{a,b}`, `a, b` and a leading `./`. The last pattern that
 * matches decides, so unlike in git, `!src/**` takes back what `**` has covered.
 */
export function pathMatcher(patterns: string[]): PathMatcher {
  const rules = patterns
    .flatMap((text) => text.split(text.includes('{') ? /\r?\n/ : /\r?\n|, /))
    .flatMap((pattern) => (pattern.includes('{') ? expand(pattern.trim(), { max: 256 }) : pattern.trim()))
    .map((pattern) => ({
      negated: pattern.startsWith('!'),
      matcher: ignore({ ignorecase: false, allowRelativePaths: true }).add(
        pattern.replace(/^!/, '').replace(/^\.\//, '/'),
      ),
    }));
  return (path) => rules.findLast(({ matcher }) => matcher.ignores(path))?.negated === false;
}
