import { diagnoseSuite, diagnosisLines } from '../features/setup/doctor.js';
import { checkoutWarnings } from '../features/setup/present-workflows.js';
import { changeOf } from '../git/local-change.js';
import { readOptions } from '../settings/options.js';
import { Problem } from '../support/errors.js';
import { count } from '../support/text.js';
import { workTreeSettings } from '../workspace/in-clone.js';
import { type CliCommand, mustHaveNoWords } from './flags.js';
import { EXIT } from './terminal.js';

export const doctorCli: CliCommand = {
  name: 'doctor',
  usage: '[--test-command TEXT] [options]',
  purpose: "Checks that the working tree's tests run in the sandbox, with no model and no key.",
  flags: [],
  sharedInHelp: ['test-command', 'test-paths', 'test-env', 'test-ports', 'config-path', 'extends', 'timeout-minutes'],
  run(flags, terminal) {
    mustHaveNoWords(flags, 'a command goes after --test-command, in quotes');
    return terminal.session(readOptions(flags.text), 'stderr', async (session) => {
      const clone = await session.clone();
      // This names the line of a mistake, in the file as it is now.
      await workTreeSettings(clone, await session.services(clone.root));
      const work = await changeOf(clone, { kind: 'uncommitted' });
      const { workspace } = await session.open({ ...work, base: work.head, trusted: work.head }, { isOwnWork: true });
      const { tests: suites, settings } = workspace;
      if (!suites)
        throw new Problem(
          `There is no suite to check: ${settings.path} has no tests. If you have Proofmark's workflow, move it out of its folder. Then run: proofmark init`,
        );
      if (await suites.checkMachine()) return EXIT.failed;
      let faults = 0;
      for (const [index, suite] of suites.runner.suites.entries()) {
        terminal.say(`Suite ${index + 1} of ${suites.runner.suites.length}`);
        const diagnosis = await diagnoseSuite(suite, suites, workspace);
        faults += Number(diagnosis.fault !== undefined);
        terminal.print(`${diagnosisLines(diagnosis).join('\n')}\n`);
      }
      for (const warning of checkoutWarnings(clone.root)) session.host.log.warn(warning);
      terminal.print(
        faults > 0
          ? `\n${count(faults, 'suite has', 'suites have')} a fault.\n`
          : '\nEvery suite can prove findings.\n',
      );
      return faults > 0 ? EXIT.failed : EXIT.passed;
    });
  },
};
