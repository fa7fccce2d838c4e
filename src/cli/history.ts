import { parseChoice, readOptions, type RunOptions } from '../config/options.js';
import type { GitHub } from '../github/client.js';
import { GitHubForge } from '../github/forge.js';
import { lessonsText } from '../render/lessons.js';
import { statsText } from '../render/stats.js';
import { fetchDefaultBranch } from '../repo/remote.js';
import type { Learnt } from '../report/lessons.js';
import type { Period } from '../store/past-reviews.js';
import type { Host } from '../support/host.js';
import { learn } from '../workflows/learn.js';
import { stats } from '../workflows/stats.js';
import { type Command, misuse } from './command.js';
import type { Flags } from './flags.js';
import { inTerminalWords, loginsOf, openWithUsersToken, parseRepository, requiredGitHub } from './github.js';
import { localModels } from './models.js';
import { parseSince } from './since.js';
import { EXIT, type Terminal } from './terminal.js';

/** What differs between the commands that read a repository's past reviews. */
interface Reading<Result> {
  /** Comes before the repository's name. */
  title: string;
  read: (github: GitHub, period: Period, host: Host, options: RunOptions) => Promise<Result | undefined>;
  render: (result: Result, title: string, format: 'text' | 'markdown') => string;
}

const SHARED = {
  usage: '--repo OWNER/NAME [--since DATE] [options]',
  help: `Stats and learn
  --repo OWNER/NAME        the repository on GitHub; the token comes from GH_TOKEN or GITHUB_TOKEN
  --since DATE             only PRs updated since 2025-01-31, say, or "4 weeks ago"
  --login LIST             if Proofmark posts with a person's token, that person's login
  --format FORMAT          text (default), json or markdown
`,
  flags: { valued: ['repo', 'since', 'login', 'format'], switches: [] },
};

export const statsCommand: Command = {
  ...SHARED,
  purpose: 'adds up what became of past findings and what they cost, with no model.',
  run: (flags, terminal) =>
    run(
      {
        title: 'Proofmark in',
        read: (github, period, { log }) => stats(new GitHubForge(github), period, log),
        render: statsText,
      },
      flags,
      terminal,
    ),
};

export const learnCommand: Command = {
  ...SHARED,
  purpose: 'proposes rules for REVIEW.md from the findings that your team dismissed.',
  run: (flags, terminal) =>
    run(
      {
        title: 'Proposed rules for',
        read: readLessons,
        render: lessonsText,
      },
      flags,
      terminal,
    ),
};

function readLessons(github: GitHub, period: Period, host: Host, options: RunOptions): Promise<Learnt | undefined> {
  const remote = { url: `${github.repositoryUrl}.git`, token: github.connection.token };
  return learn(new GitHubForge(github), period, {
    ...{ host, options, open: openWithUsersToken(host) },
    models: localModels(options, host.scratch, host),
    defaultBranch: () => fetchDefaultBranch(remote, host),
  });
}

async function run<Result>(
  { title, read, render }: Reading<Result>,
  { text, positionals: [extra] }: Flags,
  terminal: Terminal,
): Promise<number> {
  if (extra !== undefined)
    throw misuse(`${extra} is not expected here: the repository follows --repo, and a value with spaces needs quotes`);
  const repository = parseRepository(text('repo'));
  const format = parseChoice('format', text('format') ?? 'text', ['text', 'json', 'markdown']);
  const options = readOptions(text);
  const sinceText = text('since');
  const since = sinceText === undefined ? undefined : parseSince(sinceText);
  const logins = loginsOf(text('login'));
  const result = await terminal.host(options.timeoutMinutes, 'stdout', async (host) => {
    return read(requiredGitHub(host, repository), { since, logins }, host, options).catch(inTerminalWords);
  });
  if (result === undefined) return EXIT.passed;
  const heading = `${title} ${repository.owner}/${repository.repo}${since ? ` since ${since.toISOString().slice(0, 10)}` : ''}`;
  terminal.print(format === 'json' ? `${JSON.stringify(result, null, 2)}\n` : render(result, heading, format));
  return EXIT.passed;
}
