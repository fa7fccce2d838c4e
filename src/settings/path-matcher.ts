import { expand } from 'brace-expansion';
import ignore from 'ignore';

export type PathMatcher = (path: string) => boolean;

/**
 * Matches as .gitignore does, and also takes `{a,b}`, `a, b` and a leading `./`. The last pattern that
 * matches decides, so unlike in git, `!src/**` takes back what `**` has covered.
 */
export function pathMatcher(patterns: string[], { ignorecase = false } = {}): PathMatcher {
  const rules = patterns
    .flatMap((text) => text.split(/\r?\n|, (?![^{}\n]*})/))
    .flatMap((pattern) => (pattern.includes('{') ? expand(pattern.trim(), { max: 256 }) : pattern.trim()))
    .map((pattern) => ({
      negated: pattern.startsWith('!'),
      matcher: ignore({ ignorecase, allowRelativePaths: true }).add(pattern.replace(/^!/, '').replace(/^\.\//, '/')),
    }));
  return (path) => rules.findLast(({ matcher }) => matcher.ignores(path))?.negated === false;
}

export const patternsIn = (setting: string | string[] = []): string[] =>
  [setting]
    .flat()
    .flatMap((text) => text.split('\n'))
    .map((pattern) => pattern.trim())
    .filter(Boolean);

/** In double quotes, YAML has already turned the \t of "src\tests" into a control character. */
export const hasBackslash = (pattern: string): boolean => /\\(?![#![\]{}(), ?])|\p{Cc}/u.test(pattern);

export const backslashAdvice = (pattern: string): string =>
  `${pattern.replace(/\p{Cc}/gu, '\\')} has a backslash, which does not separate folders. Use / instead`;

export const onlyTakeBack = (patterns: string[]): boolean =>
  patterns.length > 0 && patterns.every((pattern) => pattern.startsWith('!') && !/, [^!]/.test(pattern));
