import { badValue, parseChoice, readOptions } from '../config/options.js';
import type { GitHub } from '../github/client.js';
import { GitHubForge } from '../github/forge.js';
import { repositoriesOf } from '../github/organisation.js';
import { findingsCsv } from '../render/csv.js';
import { statsText } from '../render/stats.js';
import { pastFindings } from '../report/outcomes.js';
import { statsOf } from '../report/stats.js';
import { count } from '../support/text.js';
import { readHistories } from '../workflows/stats.js';
import { type Command, misuse } from './command.js';
import type { Flags } from './flags.js';
import { inTerminalWords, nameOf, parseRepository, requiredGitHub, terminalWords } from './github.js';
import { headingFor, HISTORY_FLAGS, HISTORY_HELP, periodOf } from './history.js';
import { EXIT, type Terminal } from './terminal.js';

export const statsCommand: Command = {
  usage: '(--repo OWNER/NAME)… | --org NAME [--since DATE] [options]',
  purpose: 'adds up what became of past findings and what they cost, with no model.',
  help: HISTORY_HELP,
  flags: { valued: [...HISTORY_FLAGS, 'org'], switches: [] },
  run,
};

async function run(flags: Flags, terminal: Terminal): Promise<number> {
  const period = periodOf(flags);
  const organisation = organisationIn(flags);
  const named = organisation === undefined ? repositoriesIn(flags) : [];
  const format = parseChoice('format', flags.text('format') ?? 'text', ['text', 'json', 'markdown', 'csv']);
  const { reviews, leftOut } = await terminal
    .host(readOptions(flags.text).timeoutMinutes, 'stdout', async (host) => {
      const all = organisation ? await repositoriesOf(requiredGitHub(host, { owner: organisation, repo: '' })) : named;
      if (organisation)
        host.log.info(`The token sees ${count(all.length, 'repository', 'repositories')} in ${organisation}.`);
      const histories = new Map(all.map((each) => [nameOf(each), new GitHubForge(requiredGitHub(host, each))]));
      return readHistories(histories, period, host.log);
    })
    .catch(inTerminalWords);

  const unread = leftOut.unreadable_repositories.map((each) => ({ ...each, reason: terminalWords(each.reason) }));
  for (const { repository, reason } of unread) terminal.say(`warning: ${repository} is not counted. ${reason}`);
  const stats = statsOf(reviews, { ...leftOut, unreadable_repositories: unread });
  const heading = headingFor(`Proofmark in ${organisation ?? named.map(nameOf).join(', ')}`, period);
  if (format === 'csv') terminal.print(findingsCsv(reviews.flatMap(pastFindings)));
  else terminal.print(format === 'json' ? `${JSON.stringify(stats, null, 2)}\n` : statsText(stats, heading, format));
  return EXIT.passed;
}

function organisationIn({ all }: Flags): string | undefined {
  const [given, second] = all('org');
  if (given === undefined) return undefined;
  if (second !== undefined || all('repo').length > 0)
    throw misuse('--org takes one organisation, and no --repo beside it');
  if (!/^[\w-]+$/.test(given.trim())) throw badValue('org', given, "an organisation's name, such as acme");
  return given.trim();
}

/** To GitHub, a name is the same in any letter case. */
function repositoriesIn({ all }: Flags): GitHub['repo'][] {
  if (all('repo').length === 0) throw misuse('The repository is missing: add --repo OWNER/NAME or --org NAME');
  const repositories = all('repo').map(parseRepository);
  const keys = repositories.map((each) => nameOf(each).toLowerCase());
  return repositories.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}
