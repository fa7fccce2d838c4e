import { splitIds } from '../commands/ids.js';
import { readOptions } from '../config/options.js';
import { LocalClone } from '../repo/local.js';
import { clip, printable, squeeze } from '../support/text.js';
import { dismissLocally } from '../workflows/decide-local.js';
import { type Command, misuse } from './command.js';
import type { Flags } from './flags.js';
import { currentStores } from './stores.js';
import { EXIT, type Terminal } from './terminal.js';

const MAX_REASON_CHARS = 500;

export const dismissCommand: Command = {
  usage: 'ID… [reason]',
  purpose: 'turns down findings of this branch, so that later reviews leave them out.',
  help: '',
  flags: { valued: [], switches: [] },
  run,
};

async function run({ text, positionals }: Flags, terminal: Terminal): Promise<number> {
  const { ids, rest, mistyped } = splitIds(squeeze(positionals.join(' ')));
  if (mistyped) throw misuse(`${rest.split(' ', 1).join('')} is not a finding's id. Nothing was dismissed`);
  if (ids.length === 0) throw misuse("A finding's id must come first, as in: proofmark dismiss pm-0123456789ab REASON");
  const reason = clip(rest, MAX_REASON_CHARS);
  const options = readOptions(text);

  const findings = await terminal.host(options.timeoutMinutes, 'stderr', async (host) => {
    const clone = await LocalClone.open(process.cwd(), host);
    const stores = await currentStores(clone, options, host.log);
    const by = (await clone.git.attempt('config', 'user.name')) || 'you';
    return dismissLocally({ ids, by, reason }, stores);
  });
  for (const { id, file, line, summary } of findings)
    terminal.print(
      `${options.dryRun ? 'Would dismiss' : 'Dismissed'} ${printable(`${id} at ${file}:${line}: ${summary}`)}\n`,
    );
  return EXIT.passed;
}
