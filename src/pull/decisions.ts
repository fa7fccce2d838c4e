import { applyAll } from '../ledger/apply.js';
import { claimsFix } from '../ledger/decisions.js';
import { closedThreadKey, type LedgerEvent, resolvingKey } from '../ledger/events.js';
import type { Finding } from '../ledger/finding.js';
import { blockingRail } from '../ledger/guard-rails.js';
import { findingsOf, type Ledger } from '../ledger/ledger.js';
import { type FindingThread, isResolvedByProofmark, liveThreads } from '../store/finding-threads.js';
import { isMarked } from '../store/markers.js';
import type { PullSnapshot } from '../store/pull-ledger.js';
import { compareText } from '../support/lists.js';
import { clip, squeeze } from '../support/text.js';
import {
  type Command,
  type CommandKind,
  type DecisionContext,
  type DecisionKind,
  isPaid,
  MAX_REASON_CHARS,
  mayBeRetried,
  type PendingCommand,
  type UserComment,
} from './commands/command.js';
import { commentLines, ownText } from './commands/lines.js';
import { isHandled, markHandled } from './commands/once.js';
import { addressesProofmark, keyOf, parseComment } from './commands/parse.js';
import { type Message, noticeTo, repliesOn, threadOf } from './publish/replies.js';
import { concernsStep } from './request.js';
import { REFUSALS } from './wording.js';

/** What is needed to judge what people did. */
export interface DecisionFacts extends Pick<DecisionContext, 'rails' | 'strictestRails'> {
  kinds: CommandKind[];
  statusCheck: string | undefined;
  /** Who has write access. What anyone else did waits. */
  writers: ReadonlyMap<string, boolean>;
  /** The newest commit has been reviewed whole, or the settings leave it out, so that no review will see a fix in it. */
  isReviewed: boolean;
  /** The comment that started the run, as it was written. */
  trigger: UserComment | undefined;
}

export interface Decisions {
  ledger: Ledger;
  refusals: Message[];
  pending: PendingCommand[];
  /** The people whose access must be known to judge the rest. */
  unknownPeople: string[];
  /** Something that could not be judged may open a finding. */
  reopenWaits: boolean;
}

/** What people's commands and resolvings ask for, where no run has taken them. Each counts once, also when it is refused. */
export function decisionsOn(snapshot: PullSnapshot, ledger: Ledger, facts: DecisionFacts): Decisions {
  const judge = new Judge(snapshot, facts, {
    ledger,
    refusals: [],
    pending: [],
    unknownPeople: [],
    reopenWaits: false,
  });
  for (const comment of commentsOn(snapshot, facts.trigger)) judge.takeComment(comment);
  for (const finding of findingsOf(judge.result.ledger))
    for (const thread of liveThreads(finding, snapshot.threads)) judge.takeThread(finding.id, thread);
  return judge.result;
}

function commentsOn({ pull, threads }: PullSnapshot, trigger: UserComment | undefined): UserComment[] {
  const replies = threads.flatMap(({ first, replies: all }) => all.map((reply) => ({ ...reply, inReplyTo: first.id })));
  const comments = new Map<string, UserComment>([...pull.comments, ...replies].map((each) => [keyOf(each), each]));
  if (trigger)
    comments.set(keyOf(trigger), { ...trigger, createdAt: (comments.get(keyOf(trigger)) ?? trigger).createdAt });
  return [...comments.values()].sort((a, b) => compareText(a.createdAt, b.createdAt) || a.id - b.id);
}

class Judge {
  /** The findings on which a command waits. Later ones wait behind it, so that they count in the order of writing. */
  private readonly waiting = new Set<string>();

  constructor(
    private readonly snapshot: PullSnapshot,
    private readonly facts: DecisionFacts,
    readonly result: Decisions,
  ) {}

  takeComment(comment: UserComment): void {
    const noAccess = `no-access-${keyOf(comment)}`;
    if (this.result.ledger.handledKeys.includes(noAccess)) return;
    const { commands } = parseComment(comment, this.facts.kinds, threadOf(comment, this.snapshot)?.marked.id);
    const outstanding = commands.flatMap((command) => this.outstandingPart(command) ?? []);
    if (outstanding.length === 0) return;
    const isWriter = this.isWriter(comment.author);
    if (isWriter === false) this.record({ kind: 'handled', key: noAccess });
    else for (const command of outstanding) this.takeCommand(command, isWriter === true);
  }

  takeThread(id: string, thread: FindingThread): void {
    const finding = this.result.ledger.findings.get(id);
    if (!finding || (thread.resolved && this.waiting.has(id))) return;
    if (!thread.resolved) this.record({ kind: 'unresolved', id, thread: thread.id, head: this.snapshot.pull.head });
    else if (finding.state === 'open' && thread.marked.state === 'open') this.takeResolving(finding, thread);
    else {
      // Its comment says that the finding is closed, so resolving it decides nothing.
      const as = isResolvedByProofmark(thread, this.snapshot.pull) ? 'proofmark' : 'remark';
      this.record({ ...resolvingOf(id, thread), as }, { kind: 'noted', id, key: closedThreadKey(thread.id) });
    }
  }

  /** A resolving may be a fix or a dismissal. Only a whole review of the newest commit can tell, so it waits for one. */
  private takeResolving(finding: Finding, thread: FindingThread): void {
    const { rails, isReviewed } = this.facts;
    const resolving = resolvingOf(finding.id, thread);
    const canTell = isReviewed && finding.checkedAtCommit === this.snapshot.pull.head;
    if (!rails || !canTell || finding.handledKeys.includes(resolving.key)) return;
    const { by } = resolving;
    const dismisses = !claimsFix(finding) && this.isWriter(by);
    if (dismisses === undefined) return;
    const reason = rails.needReason ? lastWordsOf(by, thread, this.facts.kinds) : '';
    const rail = dismisses ? blockingRail(finding, { by, reason }, rails) : undefined;
    this.record({ ...resolving, as: dismisses && !rail ? 'dismissal' : 'remark', reason });
    const text = rail && REFUSALS[rail](finding.id);
    if (text && !this.result.refusals.some((refusal) => refusal.text === text))
      this.result.refusals.push({ subject: `${rail}-${by}`, thread, text });
  }

  /** What is left to do of a command that any run may take. */
  private outstandingPart(command: Command): Command | undefined {
    const isDone = (id?: string): boolean => isHandled(command, this.snapshot, this.result.ledger, id);
    if (command.kind.type !== 'decision')
      return mayBeRetried(command) && concernsStep(command, this.snapshot, this.facts.statusCheck) && !isDone()
        ? command
        : undefined;
    if (command.ids.length === 0) return isDone() ? undefined : command;
    const ids = command.ids.filter((id) => !isDone(id));
    return ids.length > 0 ? { ...command, ids } : undefined;
  }

  private takeCommand(command: Command, isKnownWriter: boolean): void {
    const { kind, ids } = command;
    if (kind.type !== 'decision') {
      if (isKnownWriter && isPaid(command)) this.result.pending.push(command);
      return;
    }
    if (ids.length === 0 && isKnownWriter) this.decide(command, kind, undefined);
    for (const id of ids) {
      if (isKnownWriter && !this.waiting.has(id) && this.decideOn(id, command, kind)) continue;
      this.waiting.add(id);
      if (kind.mayBlock && this.result.ledger.findings.has(id)) this.result.reopenWaits = true;
    }
  }

  /** False if the decision must wait. */
  private decideOn(id: string, command: Command, kind: DecisionKind): boolean {
    const { findings, lastWhole } = this.result.ledger;
    const finding = findings.get(id);
    const wasRefused = repliesOn(this.snapshot, noticeTo(command.comment, this.snapshot)).some(({ body }) =>
      body.includes(`\`${id}\``),
    );
    if (finding && !wasRefused) return this.decide(command, kind, finding);
    // An unknown id must not come to mean a finding that is raised later. But a ledger that was lost may find it again.
    if (wasRefused || lastWhole) this.record(...markHandled(command, id));
    return true;
  }

  private decide(command: Command, kind: DecisionKind, finding: Finding | undefined): boolean {
    const {
      snapshot,
      facts: { rails, strictestRails },
    } = this;
    const decided = kind.decide(command, { snapshot, finding, rails, strictestRails });
    if (!decided) return false;
    this.record(...decided.events);
    const changedFinding = finding && this.result.ledger.findings.get(finding.id)?.state !== finding.state;
    if (!changedFinding) this.record(...markHandled(command, finding?.id));
    if (decided.refusal) this.result.refusals.push({ ...noticeTo(command.comment, snapshot), text: decided.refusal });
    return true;
  }

  private isWriter(login: string): boolean | undefined {
    const isWriter = login === '' ? false : this.facts.writers.get(login);
    if (isWriter === undefined) this.result.unknownPeople.push(login);
    return isWriter;
  }

  private record(...events: LedgerEvent[]): void {
    this.result.ledger = applyAll(this.result.ledger, events);
  }
}

export function resolvingOf(
  id: string,
  { id: thread, resolvedBy: by = '' }: FindingThread,
): { kind: 'resolved'; id: string; key: string; thread: string; by: string } {
  return { kind: 'resolved', id, key: resolvingKey(thread, by), thread, by };
}

/** Resolving has no place for a reason, so the person's last reply in the thread serves as one. */
function lastWordsOf(login: string, { replies }: FindingThread, kinds: CommandKind[]): string {
  const reply = replies.findLast(
    (each) => each.author === login && !isMarked(each.body) && !addressesProofmark(parseComment(each, kinds)),
  );
  return clip(squeeze(ownText(commentLines(reply?.body ?? ''))), MAX_REASON_CHARS);
}
