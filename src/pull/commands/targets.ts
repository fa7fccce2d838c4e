import type { Finding } from '../../ledger/finding.js';
import { findingsOf } from '../../ledger/ledger.js';
import type { PullState } from '../state.js';
import { REFUSALS } from '../wording.js';
import type { Command } from './command.js';

/** The open findings that a command is about, and what is said of the closed ones that it names. */
export function targetsOf(
  { kind, ids }: Pick<Command, 'kind' | 'ids'>,
  { ledger }: PullState,
): { open: Finding[]; refusals: string[] } {
  const named = findingsOf(ledger).filter(({ id, state }) => (ids.length > 0 ? ids.includes(id) : state === 'open'));
  return {
    open: named.filter(({ state }) => state === 'open'),
    refusals: named.flatMap(({ id, state }) => (state === 'open' ? [] : REFUSALS.wrongState(id, state, kind.name))),
  };
}
