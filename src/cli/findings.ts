import { parseChoice, readOptions } from '../config/options.js';
import { LocalClone } from '../repo/local.js';
import { reportOfError } from '../report/report.js';
import { reportOfKnown } from '../workflows/known.js';
import { type Command, misuse } from './command.js';
import type { Flags } from './flags.js';
import { FORMATS, printReport } from './formats.js';
import { readKnown } from './known.js';
import { PULL_FLAGS, pullChoiceOf } from './pull.js';
import type { Terminal } from './terminal.js';

export const findingsCommand: Command = {
  usage: '[--pr N] [--repo OWNER/NAME] [--format FORMAT]',
  purpose: 'shows what is known of this branch or of a pull request, with no model.',
  help: `Findings and fix
  --pr N                   the findings of that pull request; the token comes from GH_TOKEN or GITHUB_TOKEN
  --repo OWNER/NAME        its repository; default: origin
`,
  flags: { valued: [...PULL_FLAGS, 'format'], switches: [] },
  run,
};

async function run(flags: Flags, terminal: Terminal): Promise<number> {
  const {
    text,
    positionals: [extra],
  } = flags;
  if (extra !== undefined) throw misuse(`${extra} is not expected here: a pull request's number goes after --pr`);
  const format = parseChoice('format', text('format') ?? 'text', FORMATS);
  const [pull, options] = [pullChoiceOf(flags), readOptions(text)];
  const reading = terminal.host(options.timeoutMinutes, 'stderr', async (host) =>
    reportOfKnown(await readKnown(pull, () => LocalClone.open(process.cwd(), host), options, host), options),
  );
  return printReport(await reading.catch(reportOfError), format, pull ? 'pull' : 'branch', terminal);
}
