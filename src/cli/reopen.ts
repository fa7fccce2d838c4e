import { readOptions } from '../config/options.js';
import { LocalClone } from '../repo/local.js';
import { printable } from '../support/text.js';
import { reopenLocally } from '../workflows/decide-local.js';
import { type Command, misuse } from './command.js';
import type { Flags } from './flags.js';
import { onlyIds } from './ids.js';
import { currentStores } from './stores.js';
import { EXIT, type Terminal } from './terminal.js';

export const reopenCommand: Command = {
  usage: 'ID…',
  purpose: 'opens findings of this branch again that were dismissed, or wrongly called fixed.',
  help: '',
  flags: { valued: [], switches: [] },
  run,
};

async function run({ text, positionals }: Flags, terminal: Terminal): Promise<number> {
  const ids = onlyIds(positionals);
  if (ids.length === 0) throw misuse("A finding's id is missing, as in: proofmark reopen pm-0123456789ab");
  const options = readOptions(text);
  const findings = await terminal.host(options.timeoutMinutes, 'stderr', async (host) =>
    reopenLocally(ids, await currentStores(await LocalClone.open(process.cwd(), host), options, host.log)),
  );
  for (const { id, file, line, summary } of findings)
    terminal.print(
      `${options.dryRun ? 'Would reopen' : 'Reopened'} ${printable(`${id} at ${file}:${line}: ${summary}`)}\n`,
    );
  return EXIT.passed;
}
