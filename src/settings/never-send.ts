import type { SettingsFile } from '../generated/config.js';
import { type PathMatcher, pathMatcher, patternsIn } from './path-matcher.js';

/** Between patterns that were typed on one line: `a/,b/`, `a/ b/` or `a.key *.pem`. */
const BETWEEN = /\s*,\s*(?![^{}]*})|(?<=\/)\s+|(?<=\.\w+)\s+|\s+(?=\*)/;

/** Each file's list stands alone, so that no ! pattern takes from another's. Undefined if none has a list. */
export function neverSendOf(...files: SettingsFile[]): PathMatcher | undefined {
  const lists = files.map((file) => patternsIn(file['never-send'])).filter(({ length }) => length > 0);
  const matchers = lists.map((patterns) => pathMatcher(patterns.flatMap(readingsOf), { ignorecase: true }));
  return matchers.length > 0 ? (path) => matchers.some((matches) => matches(path.normalize())) : undefined;
}

/** A pattern that misses lets a file out for good. So it counts as written, and also as it may have been meant. */
function readingsOf(written: string): string[] {
  const pattern = written.normalize();
  if (/^[!#]/.test(pattern)) return [pattern];
  const meant = pattern.replace(/\s#.*/, '').split(BETWEEN);
  return [pattern, ...meant.flatMap((each) => [each, each.replace(/(?<!\\)[[\]]/g, '\\$&')])];
}
