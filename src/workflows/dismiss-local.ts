import { randomUUID } from 'node:crypto';
import { applyAll } from '../findings/apply.js';
import type { Finding } from '../findings/finding.js';
import type { Store } from '../store/git-store.js';
import { Problem } from '../support/errors.js';

export interface LocalDismissal {
  ids: string[];
  by: string;
  reason: string;
}

/** Dismisses findings in every ledger that has them, and returns them. One wrong id stops it all. */
export async function dismissLocally({ ids, by, reason }: LocalDismissal, stores: Store[]): Promise<Finding[]> {
  const loaded = await Promise.all(stores.map(async (store) => ({ store, ledger: await store.load() })));
  const findings = ids.map((id) =>
    dismissable(
      id,
      loaded.flatMap(({ ledger }) => ledger.findings.get(id) ?? []),
    ),
  );
  const events = ids.map((id) => ({ kind: 'dismissed', id, key: randomUUID(), by, reason }) as const);
  for (const { store, ledger } of loaded)
    if (ids.some((id) => ledger.findings.has(id))) await store.save(applyAll(ledger, events));
  return findings;
}

function dismissable(id: string, records: Finding[]): Finding {
  const standing = records.find(({ state }) => state === 'open' || state === 'dismissed');
  if (standing) return standing;
  const why = records[0]
    ? `${id} is already ${records[0].state}.`
    : `${id} is not a finding of this branch. proofmark review shows the ids; those of --commit are not kept.`;
  throw new Problem(`${why} Nothing was dismissed.`);
}
