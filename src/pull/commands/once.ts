// The rule that a command runs once: the ledger has its key, or its answer stands on the pull request.
import type { LedgerEvent } from '../../ledger/events.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { PullSnapshot } from '../../store/pull-ledger.js';
import { repliesOn, threadOf } from '../publish/replies.js';
import type { Command } from './command.js';

/** `id` narrows it to one of the findings that a decision names. */
export function isHandled(
  { kind, key, comment }: Command,
  snapshot: PullSnapshot,
  ledger: Ledger,
  id?: string,
): boolean {
  if (ledger.handledKeys.includes(key)) return true;
  if (id)
    return ledger.handledKeys.includes(`${key} ${id}`) || ledger.findings.get(id)?.handledKeys.includes(key) === true;
  return 'topic' in kind && repliesOn(snapshot, { subject: key, thread: threadOf(comment, snapshot) }).length > 0;
}

/** The ledger keeps the key of a decision that changed nothing, where no merge can lose it and let it count later. */
export const markHandled = ({ key }: Command, id?: string): LedgerEvent[] =>
  id
    ? [
        { kind: 'handled', key: `${key} ${id}` },
        { kind: 'noted', id, key },
      ]
    : [{ kind: 'handled', key }];
