import { readHistories } from '../features/insights/histories.js';
import { learn } from '../features/insights/learn/learn.js';
import { lessonsText } from '../features/insights/learn/wording.js';
import { pastFindings } from '../features/insights/outcomes.js';
import { findingsCsv } from '../features/insights/stats/csv.js';
import { statsOf } from '../features/insights/stats/figures.js';
import { statsText } from '../features/insights/stats/wording.js';
import type { RepositoryName } from '../forge/contents.js';
import type { History } from '../forge/forge.js';
import { fetchDefaultBranch } from '../git/remote.js';
import { badValue, readOptions } from '../settings/options.js';
import { asJson, count } from '../support/text.js';
import { openFetched } from '../workspace/in-clone.js';
import type { Workspace } from '../workspace/workspace.js';
import { type CliCommand, type Flags, formatOf, misuse, mustHaveNoWords, sinceOf } from './flags.js';
import { loginsOf, nameOf, onlyRepository, parseRepository, tokenIn } from './github.js';
import { EXIT, type Terminal } from './terminal.js';

export const statsCli: CliCommand = {
  name: 'stats',
  usage: '(--repo OWNER/NAME)… | --org NAME [--since DATE] [--format text|json|markdown|csv]',
  purpose: 'Adds up what became of past findings and what they cost, with no model.',
  flags: ['repo', 'org', 'login', 'since', 'format'],
  sharedInHelp: ['timeout-minutes'],
  run: runStats,
};

export const learnCli: CliCommand = {
  name: 'learn',
  usage: '--repo OWNER/NAME [--since DATE] [--format text|json|markdown] [options]',
  purpose: 'Proposes rules for REVIEW.md from the findings that your team dismissed or disproved.',
  flags: ['repo', 'login', 'since', 'format'],
  run: runLearn,
};

const WORDS_ADVICE = 'the repository follows --repo, and a value with spaces needs quotes';

const headingFor = (title: string, since: Date | undefined): string =>
  `${title}${since ? ` since ${since.toISOString().slice(0, 10)}` : ''}`;

async function runStats(flags: Flags, terminal: Terminal): Promise<number> {
  mustHaveNoWords(flags, WORDS_ADVICE);
  const [since, organisation] = [sinceOf(flags), organisationIn(flags)];
  const named = organisation === undefined ? repositoriesIn(flags) : [];
  const format = formatOf(flags, ['text', 'json', 'markdown', 'csv']);
  const { reviews, leftOut } = await terminal.session(readOptions(flags.text), 'stdout', async (session) => {
    const { log } = session.host;
    const historyOf = async (name: RepositoryName): Promise<History> =>
      (await session.forge(name, loginsOf(flags))).history;
    const all = organisation ? await (await historyOf({ owner: organisation, repo: '' })).repositoriesOfOwner() : named;
    if (organisation) log.info(`The token sees ${count(all.length, 'repository', 'repositories')} in ${organisation}.`);
    const histories = new Map<string, History>();
    for (const each of all) histories.set(nameOf(each), await historyOf(each));
    return readHistories(histories, since, log);
  });
  for (const { repository, reason } of leftOut.unreadable_repositories)
    terminal.say(`warning: ${repository} is not counted. ${reason}`);
  const stats = statsOf(reviews, leftOut);
  const heading = headingFor(`Proofmark in ${organisation ?? named.map(nameOf).join(', ')}`, since);
  if (format === 'csv') terminal.print(findingsCsv(reviews.flatMap(pastFindings)));
  else terminal.print(format === 'json' ? asJson(stats) : statsText(stats, heading, format));
  return EXIT.passed;
}

async function runLearn(flags: Flags, terminal: Terminal): Promise<number> {
  mustHaveNoWords(flags, WORDS_ADVICE);
  const [since, repository] = [sinceOf(flags), parseRepository(onlyRepository(flags))];
  const format = formatOf(flags, ['text', 'json', 'markdown']);
  const learnt = await terminal.session(readOptions(flags.text), 'stdout', async (session) => {
    const { host } = session;
    const forge = await session.forge(repository, loginsOf(flags));
    const openDefault = async (rulesFor: string[]): Promise<Workspace> => {
      const branch = await fetchDefaultBranch({ url: `${forge.url}.git`, token: tokenIn(host) ?? '' }, host);
      return openFetched(
        branch,
        { ...(await session.services(host.scratch)), owner: repository.owner, sandbox: undefined },
        { rulesFor },
      );
    };
    return learn(since, { forge, log: host.log, openDefault });
  });
  if (learnt === undefined) return EXIT.passed;
  const heading = headingFor(`Proposed rules for ${nameOf(repository)}`, since);
  terminal.print(format === 'json' ? asJson(learnt) : lessonsText(learnt, heading, format));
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
function repositoriesIn({ all }: Flags): RepositoryName[] {
  if (all('repo').length === 0) throw misuse('The repository is missing: add --repo OWNER/NAME or --org NAME');
  const repositories = all('repo').map(parseRepository);
  const keys = repositories.map((each) => nameOf(each).toLowerCase());
  return repositories.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}
