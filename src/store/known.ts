import { unescape } from 'node:querystring';
import type { Pull } from '../forge/pulls.js';
import { byId, EMPTY_LEDGER, findingsOf, type Ledger } from '../ledger/ledger.js';
import { merge } from '../ledger/merge.js';
import { unique } from '../support/lists.js';
import type { Store } from './git-store.js';
import { snapshotOf } from './pull-ledger.js';
/** What the terminal knows of a branch or a pull request, with no model run. */
export interface Known {
  ledger: Ledger;
  /** Undefined for a branch. */
  pull: Pull | undefined;
}

/** Where the branch's kinds of review differ on a finding, the one that ran last counts. */
export async function knownOfBranch(stores: Store[]): Promise<Known> {
  const ledgers = await Promise.all(stores.map((store) => store.load()));
  ledgers.sort((a, b) => (a.review?.at ?? 0) - (b.review?.at ?? 0));
  return {
    ledger: { ...(ledgers.at(-1) ?? EMPTY_LEDGER), findings: byId(ledgers.flatMap(findingsOf)) },
    pull: undefined,
  };
}

/** A finding that any of its steps has open is open. */
export function knownOfPull(pull: Pull, ledgers: Ledger[]): Known {
  const openLast = ledgers.flatMap(findingsOf).sort((a, b) => Number(a.state === 'open') - Number(b.state === 'open'));
  return { ledger: { ...ledgers.reduce(merge, EMPTY_LEDGER), findings: byId(openLast) }, pull };
}

const STEP = /^<!-- proofmark:(?:summary|finding \d+) (\S+) /;

/** The ledger of each step that has written on a pull request. */
export function ledgersOn(pull: Pull): Ledger[] {
  const firstLines = [...pull.comments, ...pull.threads.map(({ first }) => first)].filter(({ trusted }) => trusted);
  const steps = unique(firstLines.flatMap(({ body }) => STEP.exec(body)?.[1] ?? []));
  return steps.map((step) => snapshotOf(pull, unescape(step)).stored);
}
