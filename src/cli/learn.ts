import { parseChoice, readOptions } from '../config/options.js';
import { GitHubForge } from '../github/forge.js';
import { lessonsText } from '../render/lessons.js';
import { fetchDefaultBranch } from '../repo/remote.js';
import { learn } from '../workflows/learn.js';
import type { Command } from './command.js';
import type { Flags } from './flags.js';
import {
  inTerminalWords,
  nameOf,
  onlyRepository,
  openWithUsersToken,
  parseRepository,
  requiredGitHub,
} from './github.js';
import { headingFor, HISTORY_FLAGS, HISTORY_HELP, periodOf } from './history.js';
import { localModels } from './models.js';
import { EXIT, type Terminal } from './terminal.js';

export const learnCommand: Command = {
  usage: '--repo OWNER/NAME [--since DATE] [options]',
  purpose: 'proposes rules for REVIEW.md from the findings that your team dismissed or disproved.',
  help: HISTORY_HELP,
  flags: { valued: HISTORY_FLAGS, switches: [] },
  run,
};

async function run(flags: Flags, terminal: Terminal): Promise<number> {
  const period = periodOf(flags);
  const repository = parseRepository(onlyRepository(flags));
  const format = parseChoice('format', flags.text('format') ?? 'text', ['text', 'json', 'markdown']);
  const options = readOptions(flags.text);
  const learnt = await terminal.host(options.timeoutMinutes, 'stdout', async (host) => {
    const github = requiredGitHub(host, repository);
    const remote = { url: `${github.repositoryUrl}.git`, token: github.connection.token };
    return learn(new GitHubForge(github), period, {
      ...{ host, options, open: openWithUsersToken(host) },
      models: localModels(options, host.scratch, host),
      defaultBranch: () => fetchDefaultBranch(remote, host),
    }).catch(inTerminalWords);
  });
  if (learnt === undefined) return EXIT.passed;
  const heading = headingFor(`Proposed rules for ${nameOf(repository)}`, period);
  terminal.print(format === 'json' ? `${JSON.stringify(learnt, null, 2)}\n` : lessonsText(learnt, heading, format));
  return EXIT.passed;
}
