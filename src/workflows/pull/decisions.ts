import { type LedgerEvent, resolvingKey } from '../../findings/events.js';
import type { Finding } from '../../findings/finding.js';
import type { Ledger } from '../../findings/ledger.js';
import type { WriterCheck } from '../../github/people.js';
import { type FindingThread, liveThreads } from '../../store/finding-threads.js';
import type { Secrets } from '../../support/secrets.js';
import type { Command } from './commands.js';

/** What the pull request shows, and who may act on it. */
export interface Page {
  threads: FindingThread[];
  /** The token's own identity. */
  viewer: string;
  isWriter: WriterCheck;
  secrets: Secrets;
}

/** What a command does to the ledger. Nothing, if a run has taken it. */
export async function commandEvents(command: Command, ledger: Ledger, page: Page): Promise<LedgerEvent[]> {
  if (command.name !== 'dismiss' && command.name !== 'reopen') return [];
  const { key, login } = command;
  const untaken = command.ids.filter(
    (id) => !ledger.taken.includes(`${key} ${id}`) && !ledger.findings.get(id)?.taken.includes(key),
  );
  if (untaken.length === 0 || ledger.taken.includes(key)) return [];
  if (!(await page.isWriter(login))) return [{ kind: 'taken', key }];
  return untaken.map((id): LedgerEvent => {
    const finding = ledger.findings.get(id);
    // The id may belong to another step. It must not come to mean a finding that this step raises later.
    if (!finding) return { kind: 'taken', key: `${key} ${id}` };
    return command.name === 'dismiss'
      ? { kind: 'dismissed', id, key, by: login, reason: page.secrets.redact(command.reason) }
      : { kind: 'reopened', id, key, resolvings: resolvingsOf(finding, page).map((resolving) => resolving.key) };
  });
}

/** Which of a finding's threads have been resolved or unresolved since a run last looked. */
export async function threadEvents(finding: Finding, page: Page): Promise<LedgerEvent[]> {
  const { id, state, taken } = finding;
  if (state !== 'open' && state !== 'dismissed') return [];
  const events = liveThreads(finding, page.threads)
    .filter(({ resolved }) => !resolved)
    .map(({ id: thread }): LedgerEvent => ({ kind: 'unresolved', id, thread }));
  for (const resolving of resolvingsOf(finding, page).filter(({ key }) => !taken.includes(key))) {
    // GraphQL may name a bot without "[bot]", or not at all.
    const byProofmark = ['', page.viewer, page.viewer.replace(/\[bot\]$/, '')].includes(resolving.by);
    const as =
      state === 'dismissed' && byProofmark ? 'proofmark' : (await page.isWriter(resolving.by)) ? 'dismissal' : 'remark';
    events.push({ kind: 'resolved', id, ...resolving, as });
  }
  return events;
}

function resolvingsOf(finding: Finding, { threads }: Page): { key: string; thread: string; by: string }[] {
  return liveThreads(finding, threads).flatMap(({ id, resolved, resolvedBy: by = '' }) =>
    resolved ? [{ key: resolvingKey(id, by), thread: id, by }] : [],
  );
}
