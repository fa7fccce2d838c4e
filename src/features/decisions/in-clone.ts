import { randomUUID } from 'node:crypto';
import { applyAll } from '../../ledger/apply.js';
import { canBeReopened } from '../../ledger/decisions.js';
import { type LedgerEvent, localReopening } from '../../ledger/events.js';
import type { Finding } from '../../ledger/finding.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Store } from '../../store/git-store.js';
import { Problem } from '../../support/errors.js';

export interface LocalDismissal {
  ids: string[];
  by: string;
  reason: string;
}

interface Decision {
  verb: 'dismissed' | 'reopened';
  appliesTo: (finding: Finding) => boolean;
  eventFor: (id: string, ledger: Ledger) => LedgerEvent;
}

export function dismissLocally({ ids, by, reason }: LocalDismissal, stores: Store[]): Promise<Finding[]> {
  return decide(ids, stores, {
    verb: 'dismissed',
    appliesTo: ({ state }) => state === 'open' || state === 'dismissed',
    eventFor: (id) => ({ kind: 'dismissed', id, key: randomUUID(), by, reason }),
  });
}

export function reopenLocally(ids: string[], stores: Store[]): Promise<Finding[]> {
  return decide(ids, stores, {
    verb: 'reopened',
    appliesTo: canBeReopened,
    eventFor: (id, { review }) => localReopening(id, randomUUID(), review?.value.head ?? ''),
  });
}

/** Changes findings in every ledger that has them, and returns them. One wrong id stops it all. */
async function decide(ids: string[], stores: Store[], { verb, appliesTo, eventFor }: Decision): Promise<Finding[]> {
  const loaded = await Promise.all(stores.map(async (store) => ({ store, ledger: await store.load() })));
  const findings = ids.map((id) => {
    const records = loaded.flatMap(({ ledger }) => ledger.findings.get(id) ?? []);
    const finding = records.find(appliesTo);
    if (finding) return finding;
    const why = records[0]
      ? `${id} is already ${records[0].state}.`
      : `${id} is not a finding of this branch's reviews in this clone. Those of --commit are not kept, and a pull request's are answered by a comment there.`;
    throw new Problem(`${why} Nothing was ${verb}.`);
  });
  for (const { store, ledger } of loaded) {
    const events = ids.filter((id) => ledger.findings.has(id)).map((id) => eventFor(id, ledger));
    if (events.length > 0) await store.save(applyAll(ledger, events));
  }
  return findings;
}
