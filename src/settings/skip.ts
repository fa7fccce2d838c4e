import { pathMatcher } from './path-matcher.js';
import type { TeamSettings } from './settings.js';

const plain = (name: string): string => name.trim().toLowerCase();

export function isSkippedAuthor({ skip }: TeamSettings, login: string): boolean {
  // GitHub's pages show the bot renovate[bot] as renovate, and its search and CLI as app/renovate.
  const author = plain(login);
  const names = [author, author.replace(/\[bot\]$/, ''), author.replace(/^(.*)\[bot\]$/, 'app/$1')];
  return skip.authors.some((listed) => names.includes(plain(listed).replace(/^@/, '')));
}

/** Why the settings leave a pull request out, if they do. Letter case does not count. */
export function skipReason(
  settings: TeamSettings,
  pull: { author: string; othersHavePushed: boolean; labels: string[]; baseBranch: string },
): string | undefined {
  const { skip } = settings;
  if (!pull.othersHavePushed && isSkippedAuthor(settings, pull.author))
    return `its author, ${pull.author}, is in skip.authors`;
  const label = pull.labels.find((name) => skip.labels.map(plain).includes(plain(name)));
  if (label) return `its label ${label} is in skip.labels`;
  // Unlike a file's pattern, a branch's is anchored: main must not match feature/main.
  const isListed = pathMatcher(skip.bases.map((pattern) => plain(pattern).replace(/^(!?)\/?/, '$1/')));
  return isListed(plain(pull.baseBranch)) ? `its target branch, ${pull.baseBranch}, is in skip.bases` : undefined;
}
