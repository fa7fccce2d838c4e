import type { Period } from '../store/past-reviews.js';
import { misuse } from './command.js';
import type { Flags } from './flags.js';
import { loginsOf } from './github.js';
import { parseSince } from './since.js';

/** What the commands share that read past reviews. */
export const HISTORY_FLAGS = ['repo', 'since', 'login', 'format'];

export const HISTORY_HELP = `Stats and learn
  --repo OWNER/NAME        the repository on GitHub; the token comes from GH_TOKEN or GITHUB_TOKEN
                           stats takes it several times
  --org NAME               stats: every repository of an organisation that the token can see
  --since DATE             only PRs updated since 2025-01-31, say, or "4 weeks ago"
  --login LIST             if Proofmark posts with a person's token, that person's login
  --format FORMAT          text (default), json or markdown; stats also has csv
`;

export function periodOf({ text, positionals: [extra] }: Flags): Period {
  if (extra !== undefined)
    throw misuse(`${extra} is not expected here: the repository follows --repo, and a value with spaces needs quotes`);
  const since = text('since');
  return { since: since === undefined ? undefined : parseSince(since), logins: loginsOf(text('login')) };
}

export const headingFor = (title: string, { since }: Period): string =>
  `${title}${since ? ` since ${since.toISOString().slice(0, 10)}` : ''}`;
