import { Command as Program, CommanderError, Help } from 'commander';
import { squeeze } from '../support/text.js';
import { VERSION } from '../support/version.js';
import { backtestCli } from './backtest.js';
import { configCli } from './config.js';
import { doctorCli } from './doctor.js';
import { explainCli } from './explain.js';
import { dismissCli, findingsCli, reopenCli } from './findings.js';
import { fixCli } from './fix.js';
import { ALL_OWN_FLAGS, type CliCommand, type Flags, misuse, optionsFor, recordFlags } from './flags.js';
import { initCli } from './init.js';
import { learnCli, statsCli } from './insights.js';
import { reviewCli, triageCli } from './review.js';
import { EXIT, type Terminal } from './terminal.js';

const CLI_COMMANDS: CliCommand[] = [
  initCli,
  doctorCli,
  configCli,
  reviewCli,
  findingsCli,
  fixCli,
  dismissCli,
  reopenCli,
  explainCli,
  triageCli,
  backtestCli,
  statsCli,
  learnCli,
];

const AFTER_HELP = `
Keys come from ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN or OPENAI_API_KEY. With none, your Claude login is used.
GitHub's token comes from GH_TOKEN or GITHUB_TOKEN, or else from gh auth token.
Exit code: 0 passed, 1 --fail-on was met or fix left a finding out, 2 incomplete, failed or misused.`;

/** Runs one command line, and gives its exit code. */
export async function proofmark(args: string[], terminal: Terminal): Promise<number> {
  const program = new Program('proofmark')
    .version(VERSION, '--version')
    .exitOverride()
    .addHelpText('afterAll', AFTER_HELP);
  program.configureOutput({ writeOut: terminal.print, writeErr: () => undefined });
  program.configureHelp({ subcommandTerm: (command) => command.name(), formatHelp: withCommandsFirst });
  // The program reads every flag, so that one may stand before the command's name too.
  for (const option of optionsFor(ALL_OWN_FLAGS)) program.addOption(option);
  const given = recordFlags(program, args);
  let exitCode = EXIT.passed;
  for (const command of CLI_COMMANDS) {
    const described = program
      .command(command.name)
      .usage(command.usage)
      .description(command.purpose)
      .allowExcessArguments();
    for (const option of optionsFor(command.flags, command.sharedInHelp)) described.addOption(option);
    described.action(async () => {
      exitCode = await command.run(flagsFor(command, given, described.args, args), terminal);
    });
  }
  await program.parseAsync(args, { from: 'user' }).catch(asMisuse);
  return exitCode;
}

function withCommandsFirst(command: Program, help: Help): string {
  const [usage, ...sections] = Help.prototype.formatHelp.call(help, command, help).trimEnd().split('\n\n');
  return `${[usage, ...(command.parent ? [] : sections.splice(-1)), ...sections].join('\n\n')}\n`;
}

function flagsFor(
  { name, flags }: CliCommand,
  given: Map<string, string[]>,
  positionals: string[],
  args: string[],
): Flags {
  const foreign = ALL_OWN_FLAGS.find((flag) => given.has(flag) && !flags.includes(flag));
  if (foreign) throw misuse(`${name} does not take --${foreign}`);
  const dashes = args.indexOf('--');
  return {
    text: (flag) => given.get(flag)?.at(-1),
    all: (flag) => given.get(flag) ?? [],
    positionals,
    afterDashes: dashes < 0 ? 0 : args.length - dashes - 1,
  };
}

/** The help and the version end as errors too, with the code 0. */
function asMisuse(error: unknown): void {
  if (!(error instanceof CommanderError)) throw error;
  if (error.exitCode === 0) return;
  const names = CLI_COMMANDS.map(({ name }) => name).join(', ');
  throw misuse(
    error.code === 'commander.help'
      ? `Name one of these commands: ${names}`
      : squeeze(error.message.replace(/^error: /, '')),
  );
}
