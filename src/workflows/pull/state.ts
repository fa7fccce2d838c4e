import type { TeamSettings } from '../../config/settings.js';
import { skipReason } from '../../config/skip.js';
import { applyAll } from '../../findings/apply.js';
import type { LedgerEvent } from '../../findings/events.js';
import type { GuardRails } from '../../findings/guard-rails.js';
import type { Ledger, Review } from '../../findings/ledger.js';
import { merge } from '../../findings/merge.js';
import type { Message } from '../../publish/replies.js';
import { placementsIn, type PullSnapshot, snapshotOf } from '../../store/pull-ledger.js';
import { messageOf } from '../../support/errors.js';
import { unique } from '../../support/lists.js';
import type { Step } from '../step.js';
import type { PullTrigger } from '../trigger.js';
import { decisionsOn, type Order } from './decisions.js';

/** What one run knows of its pull request. It is a value: each step of the run makes a new one. */
export interface PullState extends PullSnapshot {
  trigger: PullTrigger;
  /** Undefined until they are read, and if they cannot be. */
  settings: TeamSettings | undefined;
  /** The stored ledger, with all that this run has to add. */
  ledger: Ledger;
  /** What this run has to tell people. */
  outbox: Message[];
  orders: Order[];
  reopenWaits: boolean;
}

const STRICTEST = { byAuthor: false, needReason: true };

export async function readSnapshot(number: number, { forge, name, host }: Step): Promise<PullSnapshot> {
  const snapshot = snapshotOf(await forge.readPull(number), name);
  if (snapshot.damaged)
    host.log.warn('The state in the summary comment cannot be read, so every file is reviewed again.');
  return snapshot;
}

export function stateOf(snapshot: PullSnapshot, trigger: PullTrigger): PullState {
  return {
    ...snapshot,
    trigger,
    settings: undefined,
    ledger: snapshot.stored,
    outbox: [],
    orders: [],
    reopenWaits: false,
  };
}

export const withEvents = (state: PullState, ...events: LedgerEvent[]): PullState => ({
  ...state,
  ledger: applyAll(state.ledger, events),
});

export const withMessages = (state: PullState, ...messages: Message[]): PullState => ({
  ...state,
  outbox: [...state.outbox, ...messages],
});

export function withSnapshot(state: PullState, snapshot: PullSnapshot): PullState {
  // Of two runs that claim the same try, the one whose lease is stored has started to pay.
  const leases = Object.entries(state.ledger.leases).filter(([key, { run, tries }]) => {
    const stored = snapshot.stored.leases[key];
    return stored?.tries !== tries || stored.run === run;
  });
  const ledger = merge({ ...state.ledger, leases: Object.fromEntries(leases) }, snapshot.stored);
  return withEvents({ ...state, ...snapshot, ledger }, ...placementsIn(ledger, snapshot.threads));
}

/** Joins what other runs have saved. A failure must not cost the answers that were paid for, and shows again in `sync`. */
export async function caughtUp(state: PullState, step: Step): Promise<PullState> {
  const snapshot = await readSnapshot(state.pull.number, step).catch(() => undefined);
  return snapshot ? withSnapshot(state, snapshot) : state;
}

/** Takes what people have decided. `review` is that of the newest commit, if the ledger does not hold it yet. */
export async function withDecisions(state: PullState, step: Step, review = storedReview(state)): Promise<PullState> {
  const { forge, host } = step;
  const { pull, settings } = state;
  const writers = new Map<string, boolean>();
  const knowledge = {
    writers,
    rails: settings && railsOf(state, settings, step),
    strictest: isOverridden(state) ? railsOf(state, { dismissals: STRICTEST }, step) : undefined,
    reviewed: (review?.head === pull.head && review.whole) || Boolean(settings && skipReason(settings, pull)),
    trigger: state.trigger.comment,
    redact: (text: string) => host.secrets.redact(text),
  };
  const asked = new Set<string>();
  for (;;) {
    const { ledger, refusals, orders, unknown, reopenWaits } = decisionsOn(state, state.ledger, knowledge);
    const logins = unique(unknown).filter((login) => !asked.has(login));
    if (logins.length === 0) return withMessages({ ...state, ledger, orders, reopenWaits }, ...refusals);
    for (const login of logins) {
      asked.add(login);
      try {
        writers.set(login, await forge.canWrite(login));
      } catch (error) {
        host.log.warn(`What ${login} did waits for the next run. ${messageOf(error)}`);
      }
    }
  }
}

export function railsOf(
  { pull }: PullSnapshot,
  { dismissals }: Pick<TeamSettings, 'dismissals'>,
  { options }: Step,
): GuardRails {
  return { ...dismissals, failOn: options.failOn, author: pull.author };
}

export const isOverridden = ({ ledger, pull }: PullState): boolean => pull.head in ledger.overrides;

/** The ledger's review of the newest commit, if it was made against today's base branch. */
export function storedReview({ pull, ledger }: Pick<PullState, 'pull' | 'ledger'>): Review | undefined {
  const review = ledger.review?.value;
  return review?.head === pull.head && (review.baseBranch ?? pull.baseBranch) === pull.baseBranch ? review : undefined;
}
