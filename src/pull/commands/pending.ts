import type { LedgerEvent } from '../../ledger/events.js';
import type { Lease } from '../../ledger/ledger.js';
import type { Job } from '../job.js';
import type { EventRequest } from '../request.js';
import { type PullState, withEvents } from '../state.js';
import { mustBeWritable, sync } from '../sync.js';
import { type Command, isPaid, mayBeRetried, type PendingCommand } from './command.js';
import { isHandled } from './once.js';

// One try by the command's own run, and one by a later run. More could pay without end for what cannot succeed.
const MAX_TRIES = 2;

/** The paid commands that this run should carry out: those of its own comment, and in a review those that other runs left. */
function commandsDue(
  state: PullState,
  request: EventRequest,
  { clock, models, run, commands: kinds }: Job,
): PendingCommand[] {
  const { ledger, pending } = state;
  const leaseOf = ({ key }: Command): Omit<Lease, 'run'> => ledger.leases[key] ?? { until: 0, tries: 0 };
  const isOwn = (command: Command): boolean => isAskedBy(request, command);
  // A job is run again only once it has ended, so a lease that it left is dead.
  const isFree = (command: Command): boolean =>
    leaseOf(command).until <= clock.now() || (run.isRerun && isOwn(command) && !leaseOf(command).takenUp);
  const takesUp =
    models.haveAccount && (request.review === 'asked' || (request.review === 'due' && !ledger.pausedBy?.value));
  const isLeftOver = (command: PendingCommand): boolean => {
    const { until, tries } = leaseOf(command);
    // A `review full` that was never seen to end holds the commit back, so a writer can insist on it.
    if (command.kind.type === 'review' && until !== 0) return isFree(command) || request.review === 'asked';
    return isFree(command) && tries < MAX_TRIES;
  };
  const onlyForThisRun = request.commands
    .filter((command) => !mayBeRetried(command) || command.isPlainReply)
    .filter(isPaid)
    .filter((command) => !isHandled(command, state, ledger) && isFree(command))
    .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
  return [
    ...pending.filter((command) => (isOwn(command) ? isFree(command) : takesUp && isLeftOver(command))),
    ...onlyForThisRun,
  ];
}

const isAskedBy = ({ commands }: EventRequest, { key }: Command): boolean =>
  commands.some((command) => command.key === key);

/** Records on the pull request which commands this run does. Gives those that no other run has taken meanwhile. */
export async function takeLeases(
  state: PullState,
  request: EventRequest,
  job: Job,
): Promise<[PullState, PendingCommand[]]> {
  const due = commandsDue(state, request, job);
  if (due.length === 0) return [state, []];
  await mustBeWritable(state, job);
  const run = job.run.id;
  const until = Math.ceil(job.clock.now() + job.options.timeoutMinutes * 60_000);
  const events = due.map((command): LedgerEvent => {
    const { key } = command;
    const lease = { run, until, tries: (state.ledger.leases[key]?.tries ?? 0) + 1 };
    return { kind: 'leased', key, lease: isAskedBy(request, command) ? lease : { ...lease, takenUp: true } };
  });
  // What the run has to say may still grow, and each topic gets one comment.
  const synced = (await sync({ ...withEvents(state, ...events), outbox: [] }, job)).state;
  const { leases, handledKeys } = synced.ledger;
  const ours = due.filter(({ key }) => leases[key]?.run === run && !handledKeys.includes(key));
  return [{ ...synced, outbox: [...state.outbox, ...synced.outbox] }, ours];
}

export function withLeasesReleased(state: PullState, job: Job): PullState {
  const held = Object.entries(state.ledger.leases).filter(([, { run }]) => run === job.run.id);
  return withEvents(
    state,
    ...held.map(([key, lease]): LedgerEvent => ({ kind: 'leased', key, lease: { ...lease, until: 0 } })),
  );
}
