import { VERSION } from '../support/version.js';
import { type Command, misuse } from './command.js';
import { COMMANDS, HELP } from './commands.js';
import { type Flags, parseFlags } from './flags.js';
import { EXIT, Terminal } from './terminal.js';

export const main = (): Promise<void> => Terminal.run(proofmark);

async function proofmark(args: string[], terminal: Terminal): Promise<number> {
  // Flags may come before the command's name, so finding the name takes the flags of every command.
  const { text, positionals } = flagsOf(args, [...COMMANDS.values()]);
  const [name = '', ...rest] = positionals;
  const wantsHelp = name === 'help' || text('help') !== undefined;
  if (wantsHelp || text('version')) {
    terminal.print(wantsHelp ? HELP : `${VERSION}\n`);
    return EXIT.passed;
  }
  const command = COMMANDS.get(name);
  if (!command) {
    const names = [...COMMANDS.keys()].join(', ').replace(/, (?=\w+$)/, ' or ');
    throw misuse(`${name ? `${name} is not a command` : 'A command is missing'}: use ${names}`);
  }
  return command.run({ ...flagsOf(args, [command]), positionals: rest }, terminal);
}

function flagsOf(args: string[], commands: Command[]): Flags {
  const valued = commands.flatMap(({ flags }) => flags.valued);
  const switches = commands.flatMap(({ flags }) => flags.switches);
  return parseFlags(args, valued, [...switches, 'version'], 'proofmark --help');
}
