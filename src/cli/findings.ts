import { dismissLocally, reopenLocally } from '../features/decisions/in-clone.js';
import type { Finding } from '../ledger/finding.js';
import { reportOfError, reportOfKnown } from '../output/report.js';
import { splitIds } from '../pull/commands/ids.js';
import { readOptions } from '../settings/options.js';
import { clip, printable, squeeze } from '../support/text.js';
import { type CliCommand, formatOf, misuse, mustHaveNoWords } from './flags.js';
import { FORMATS, printReport } from './formats.js';
import { loginsOf } from './github.js';
import { findKnown, PULL_FLAGS, pullChoiceOf } from './known.js';
import { EXIT, type Terminal } from './terminal.js';

const MAX_REASON_CHARS = 500;

export const findingsCli: CliCommand = {
  name: 'findings',
  usage: `[--pr N] [--format ${FORMATS.join('|')}]`,
  purpose: 'Shows what is known of this branch or of a pull request, with no model.',
  flags: [...PULL_FLAGS, 'format'],
  sharedInHelp: ['fail-on'],
  async run(flags, terminal) {
    mustHaveNoWords(flags, "a pull request's number goes after --pr");
    const [format, pull, options] = [formatOf(flags, FORMATS), pullChoiceOf(flags), readOptions(flags.text)];
    return terminal
      .session(options, 'stderr', (session) => findKnown(pull, loginsOf(flags), session))
      .then(
        (known) => printReport(reportOfKnown(known, options), format, known.pull ? 'pull' : 'branch', terminal),
        (error: unknown) => printReport(reportOfError(error), format, 'branch', terminal),
      );
  },
};

export const dismissCli: CliCommand = {
  name: 'dismiss',
  usage: 'ID… [reason]',
  purpose: 'Turns down findings of this branch, so that later reviews leave them out.',
  flags: [],
  sharedInHelp: ['dry-run'],
  async run({ text, positionals }, terminal) {
    const { ids, rest, mistyped } = splitIds(squeeze(positionals.join(' ')));
    if (mistyped) throw misuse(`${rest.split(' ', 1).join('')} is not a finding's id. Nothing was dismissed`);
    if (ids.length === 0)
      throw misuse("A finding's id must come first, as in: proofmark dismiss pm-0123456789ab REASON");
    const options = readOptions(text);
    const findings = await terminal.session(options, 'stderr', async (session) => {
      const stores = await session.currentStores();
      const by = (await (await session.clone()).git.attempt('config', 'user.name')) || 'you';
      return dismissLocally({ ids, by, reason: clip(rest, MAX_REASON_CHARS) }, stores);
    });
    return printDecided(options.dryRun ? 'Would dismiss' : 'Dismissed', findings, terminal);
  },
};

export const reopenCli: CliCommand = {
  name: 'reopen',
  usage: 'ID…',
  purpose: 'Opens findings of this branch again that were dismissed, or wrongly called fixed.',
  flags: [],
  sharedInHelp: ['dry-run'],
  async run({ text, positionals }, terminal) {
    const ids = onlyIds(positionals);
    if (ids.length === 0) throw misuse("A finding's id is missing, as in: proofmark reopen pm-0123456789ab");
    const options = readOptions(text);
    const findings = await terminal.session(options, 'stderr', async (session) =>
      reopenLocally(ids, await session.currentStores()),
    );
    return printDecided(options.dryRun ? 'Would reopen' : 'Reopened', findings, terminal);
  },
};

function printDecided(verb: string, findings: Finding[], { print }: Terminal): number {
  for (const { id, file, line, summary } of findings)
    print(`${verb} ${printable(`${id} at ${file}:${line}: ${summary}`)}\n`);
  return EXIT.passed;
}

/** The ids of a command that takes nothing else. */
export function onlyIds(positionals: string[]): string[] {
  const { ids, rest } = splitIds(squeeze(positionals.join(' ')));
  if (rest) throw misuse(`${rest.split(' ', 1).join('')} is not a finding's id. Nothing was done`);
  return ids;
}
