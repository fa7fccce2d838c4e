import { OPTION_DEFAULTS, readOptions } from '../settings/options.js';
import { type CliCommand, misuse, mustHaveNoWords } from './flags.js';
import { EXIT } from './terminal.js';

export const initCli: CliCommand = {
  name: 'init',
  usage: '[--required] [--fix] [--no-proof]',
  purpose: 'Writes the workflow, and adds your test runners to the settings.',
  flags: ['required', 'fix', 'no-proof'],
  sharedInHelp: [],
  async run(flags, terminal) {
    const { text } = flags;
    mustHaveNoWords(flags, 'init takes only --required, --fix and --no-proof');
    const option = Object.keys(OPTION_DEFAULTS).find((name) => text(name) !== undefined);
    if (option) throw misuse(`init does not take --${option}: add ${option} under with: in the file that it writes`);
    const choices = { required: Boolean(text('required')), mayFix: Boolean(text('fix')), withProof: !text('no-proof') };
    // No other command needs its parsers.
    const { init } = await import('../features/setup/init.js');
    terminal.print(
      await terminal.session(readOptions(text), 'stderr', async (session) => init(await session.clone(), choices)),
    );
    return EXIT.passed;
  },
};
