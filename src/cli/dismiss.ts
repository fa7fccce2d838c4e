import { readOptions } from '../config/options.js';
import { LocalClone } from '../repo/local.js';
import { GitStore, LEDGER_KINDS } from '../store/git-store.js';
import { Problem } from '../support/errors.js';
import { unique } from '../support/lists.js';
import { clip, printable, squeeze } from '../support/text.js';
import { dismissLocally } from '../workflows/dismiss-local.js';
import { type Command, misuse } from './command.js';
import type { Flags } from './flags.js';
import { EXIT, type Terminal } from './terminal.js';

const MAX_REASON_CHARS = 500;
const LEADING_IDS = /^(?:pm-[^\s,:]*[\s,:]*)*/i;

export const dismissCommand: Command = {
  usage: 'ID… [reason]',
  purpose: 'turns down findings of this branch, so that later reviews leave them out.',
  help: '',
  flags: { valued: [], switches: [] },
  run,
};

async function run({ text, positionals }: Flags, terminal: Terminal): Promise<number> {
  const words = squeeze(positionals.join(' '));
  const named = LEADING_IDS.exec(words)?.[0] ?? '';
  const ids = unique(named.toLowerCase().match(/[^\s,:]+/g) ?? []);
  if (ids.length === 0) throw misuse("A finding's id must come first, as in: proofmark dismiss pm-0123456789ab REASON");
  const reason = clip(words.slice(named.length), MAX_REASON_CHARS);
  const { timeoutMinutes, dryRun } = readOptions(text);

  const findings = await terminal.host(timeoutMinutes, 'stderr', async (host) => {
    const clone = await LocalClone.open(process.cwd(), host);
    const branch = await clone.branchOf('HEAD');
    if (!branch)
      throw new Problem('Findings are kept for each branch, and HEAD is on none. Switch to the branch first.');
    const folder = await clone.sharedFolder();
    const stores = LEDGER_KINDS.map((kind) => new GitStore(folder, { branch, kind }, host.log));
    const by = (await clone.git.attempt('config', 'user.name')) || 'you';
    return dismissLocally({ ids, by, reason, dryRun }, stores);
  });
  for (const { id, file, line, summary } of findings)
    terminal.print(`${dryRun ? 'Would dismiss' : 'Dismissed'} ${printable(`${id} at ${file}:${line}: ${summary}`)}\n`);
  return EXIT.passed;
}
