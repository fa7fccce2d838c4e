import type { Pull } from '../forge/pulls.js';
import { applyAll } from '../ledger/apply.js';
import type { LedgerEvent } from '../ledger/events.js';
import type { GuardRails } from '../ledger/guard-rails.js';
import type { Ledger, Review } from '../ledger/ledger.js';
import { merge } from '../ledger/merge.js';
import { baselessOverride, newestRecords, overrideFor, sameVersion, type VersionRecord } from '../ledger/versions.js';
import type { TeamSettings } from '../settings/settings.js';
import { isSkippedAuthor, skipReason } from '../settings/skip.js';
import { placementsIn, type PullSnapshot, snapshotOf } from '../store/pull-ledger.js';
import { messageOf } from '../support/errors.js';
import { unique } from '../support/lists.js';
import type { PendingCommand, UserComment } from './commands/command.js';
import { keyOf } from './commands/parse.js';
import { decisionsOn } from './decisions.js';
import type { Job, PullTrigger } from './job.js';
import { type Message, noticeTo, threadOf } from './publish/replies.js';
import { noAnswer } from './wording.js';

/** What one run knows of its pull request. It is a value: each part of the run makes a new one. */
export interface PullState extends PullSnapshot {
  trigger: PullTrigger;
  /** Undefined until they are read, and if they cannot be. */
  settings: TeamSettings | undefined;
  /** The stored ledger, with all that this run has to add. */
  ledger: Ledger;
  /** What this run has to tell people. */
  outbox: Message[];
  pending: PendingCommand[];
  reopenWaits: boolean;
  /** What earlier runs had recorded when this one began. Its own look at the pull request is no witness for a comment. */
  earlierRecords: VersionRecord[];
}

const STRICTEST = { byAuthor: false, needReason: true };

export async function readSnapshot(number: number, { forge, name, host }: Job): Promise<PullSnapshot> {
  const snapshot = snapshotOf(await forge.pulls.readPull(number), name);
  if (snapshot.damaged)
    host.log.warn('The state in the summary comment cannot be read, so every file is reviewed again.');
  return snapshot;
}

export function stateOf(snapshot: PullSnapshot, trigger: PullTrigger): PullState {
  const { pull, stored } = snapshot;
  const { push, formerBase = pull.baseBranch } = trigger.pushed ?? {};
  const baseless = baselessOverride(stored, pull.head);
  const earlierRecords = newestRecords(stored);
  // With no record at all, only the event of a new base tells that there was another. It vouches for no head.
  const former = { head: '', baseBranch: formerBase, state: 'newest', at: 0 } as const;
  const events: LedgerEvent[] = [seenAsNewest(pull)];
  if (earlierRecords.length === 0 && formerBase !== pull.baseBranch)
    events.unshift({ kind: 'version seen', record: former });
  if (baseless)
    events.push({ kind: 'overridden', version: { head: pull.head, baseBranch: formerBase }, override: baseless });
  if (push && push.by.toLowerCase() !== pull.author.toLowerCase()) events.push({ kind: 'pushed', by: push.by });
  const ledger = applyAll(stored, events);
  return {
    ...snapshot,
    trigger,
    settings: undefined,
    ledger,
    outbox: [],
    pending: [],
    reopenWaits: false,
    earlierRecords,
  };
}

function seenAsNewest({ head, baseBranch, readAt }: Pull): LedgerEvent {
  return { kind: 'version seen', record: { head, baseBranch, state: 'newest', at: readAt } };
}

/** Another pull request than the run's own, with what people have decided there. Nothing is written to it. */
export async function readState(number: number, job: Job): Promise<PullState> {
  const state = stateOf(await readSnapshot(number, job), { kind: 'pull', number });
  // Without its settings, nothing leaves it out and no dismissal counts.
  const settled = job.workspaces.settingsFor(state.pull).then((settings) => withSettings(state, settings, job));
  return withDecisions(await settled.catch(() => state), job);
}

/** The run of a push can be lost, so where `skip.authors` would count, the commits are asked who else has pushed. */
export async function withSettings(state: PullState, settings: TeamSettings, { forge }: Job): Promise<PullState> {
  const { pull, ledger } = state;
  const commits =
    !ledger.pushedBy && isSkippedAuthor(settings, pull.author) ? await forge.pulls.commitsOf(pull.number) : [];
  const [, other] = unique(commits.map(({ author }) => author.toLowerCase()));
  const settled = { ...state, settings };
  return other === undefined ? settled : withEvents(settled, { kind: 'pushed', by: other });
}

/** Why the settings leave the pull request out, if they do. */
export const leftOutBecause = ({ settings, pull, ledger }: PullState): string | undefined =>
  settings && skipReason(settings, { ...pull, othersHavePushed: ledger.pushedBy !== null });

export const withEvents = (state: PullState, ...events: LedgerEvent[]): PullState => ({
  ...state,
  ledger: applyAll(state.ledger, events),
});

export const withMessages = (state: PullState, ...messages: Message[]): PullState => ({
  ...state,
  outbox: [...state.outbox, ...messages],
});

export const withNotices = (state: PullState, comment: UserComment, ...texts: string[]): PullState =>
  withMessages(state, ...texts.map((text) => ({ ...noticeTo(comment, state), text })));

export function withFailure(state: PullState, comment: UserComment, cause: string): PullState {
  const topic = { subject: `failure-${keyOf(comment)}`, thread: threadOf(comment, state) };
  return withMessages(state, { ...topic, text: noAnswer(cause) });
}

export function withSnapshot(state: PullState, snapshot: PullSnapshot): PullState {
  // Of two runs that claim the same try, the one whose lease is stored has started to pay.
  const leases = Object.entries(state.ledger.leases).filter(([key, { run, tries }]) => {
    const stored = snapshot.stored.leases[key];
    return stored?.tries !== tries || stored.run === run;
  });
  const ledger = merge({ ...state.ledger, leases: Object.fromEntries(leases) }, snapshot.stored);
  return withEvents(
    { ...state, ...snapshot, ledger },
    seenAsNewest(snapshot.pull),
    ...placementsIn(ledger, snapshot.threads),
  );
}

/** Joins what other runs have saved. A failure must not cost the answers that were paid for, and shows again in `sync`. */
export async function refreshed(state: PullState, job: Job): Promise<PullState> {
  const snapshot = await readSnapshot(state.pull.number, job).catch(() => undefined);
  return snapshot ? withSnapshot(state, snapshot) : state;
}

/** Takes what people have decided. `review` is that of the newest commit, if the ledger does not hold it yet. */
export async function withDecisions(state: PullState, job: Job, review = storedReview(state)): Promise<PullState> {
  const { forge, host } = job;
  const { pull, settings } = state;
  const writers = new Map<string, boolean>();
  const facts = {
    kinds: job.commands,
    statusCheck: job.statusCheck,
    writers,
    rails: settings && railsOf(state, settings, job),
    strictestRails: isOverridden(state) ? railsOf(state, { dismissals: STRICTEST }, job) : undefined,
    isReviewed: (review?.whole === true && sameVersion(review, pull)) || leftOutBecause(state) !== undefined,
    trigger: state.trigger.comment,
  };
  const asked = new Set<string>();
  for (;;) {
    const { ledger, refusals, pending, unknownPeople, reopenWaits } = decisionsOn(state, state.ledger, facts);
    const logins = unique(unknownPeople).filter((login) => !asked.has(login));
    if (logins.length === 0) return withMessages({ ...state, ledger, pending, reopenWaits }, ...refusals);
    for (const login of logins) {
      asked.add(login);
      try {
        writers.set(login, await forge.pulls.canWrite(login));
      } catch (error) {
        host.log.warn(`What ${login} did waits for the next run. ${messageOf(error)}`);
      }
    }
  }
}

export function railsOf(
  { pull }: PullSnapshot,
  { dismissals }: Pick<TeamSettings, 'dismissals'>,
  { options }: Job,
): GuardRails {
  return { ...dismissals, failOn: options.failOn, author: pull.author };
}

export const isOverridden = ({ ledger, pull }: PullState): boolean => overrideFor(ledger, pull) !== undefined;

/** The ledger's review of the newest version. */
export function storedReview({ pull, ledger }: Pick<PullState, 'pull' | 'ledger'>): Review | undefined {
  const review = ledger.review?.value;
  return review && sameVersion(review, pull) ? review : undefined;
}
