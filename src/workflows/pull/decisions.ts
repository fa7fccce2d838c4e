import { type Command, commandsIn, keyOf, type Written } from '../../commands/comment.js';
import { linesOf, ownText } from '../../commands/lines.js';
import { MAX_REASON_CHARS, type Task } from '../../commands/table.js';
import { apply } from '../../findings/apply.js';
import { canBeReopened, claimsFix } from '../../findings/decisions.js';
import { closedThreadKey, type LedgerEvent, resolvingKey } from '../../findings/events.js';
import { type Finding, isWithdrawn } from '../../findings/finding.js';
import { type GuardRails, railAgainst } from '../../findings/guard-rails.js';
import { findingsOf, type Ledger } from '../../findings/ledger.js';
import { type Message, repliesOn, threadOf, topicOf } from '../../publish/replies.js';
import { REFUSALS } from '../../render/refusals.js';
import { type FindingThread, isResolvedByProofmark, liveThreads } from '../../store/finding-threads.js';
import { isMarked } from '../../store/markers.js';
import type { PullSnapshot } from '../../store/pull-ledger.js';
import { isLeadingStep } from '../../store/steps.js';
import { compareText } from '../../support/lists.js';
import { clip, squeeze } from '../../support/text.js';

/** What is needed to judge what people did. */
export interface Knowledge {
  /** Who has write access. What anyone else did waits. */
  writers: ReadonlyMap<string, boolean>;
  /** Until the settings are known, nothing is dismissed… */
  rails: GuardRails | undefined;
  /** …except on an overridden commit, by a dismissal that any settings would allow. */
  strictest?: GuardRails | undefined;
  /** The newest commit has been reviewed whole, or the settings leave it out, so that no review will see a fix in it. */
  reviewed: boolean;
  /** The comment that started the run, as it was written. */
  trigger: Written | undefined;
  redact: (text: string) => string;
}

/** A writer's command that costs money and has not been carried out: a question, a task, or else `review full`. */
export interface Order {
  key: string;
  comment: Written;
  question?: string;
  task?: Task;
}

export interface Decisions {
  ledger: Ledger;
  refusals: Message[];
  orders: Order[];
  /** The people whose access must be known to judge the rest. */
  unknown: string[];
  /** Something that could not be judged may open a finding. */
  reopenWaits: boolean;
}

/** What people's commands and resolvings ask for, where no run has taken them. Each counts once, also when it is refused. */
export function decisionsOn(snapshot: PullSnapshot, ledger: Ledger, knowledge: Knowledge): Decisions {
  const judge = new Judge(snapshot, knowledge, { ledger, refusals: [], orders: [], unknown: [], reopenWaits: false });
  for (const comment of commentsOn(snapshot, knowledge.trigger)) judge.comment(comment);
  for (const finding of findingsOf(judge.result.ledger))
    for (const thread of liveThreads(finding, snapshot.threads)) judge.thread(finding.id, thread);
  return judge.result;
}

export function isAnswered(comment: Written, snapshot: PullSnapshot, { taken }: Ledger): boolean {
  const topic = topicOf('answer', comment, snapshot);
  return taken.includes(topic.subject) || repliesOn(snapshot, topic).length > 0;
}

function commentsOn({ pull, threads }: PullSnapshot, trigger: Written | undefined): Written[] {
  const replies = threads.flatMap(({ first, replies: all }) => all.map((reply) => ({ ...reply, inReplyTo: first.id })));
  const comments = new Map<string, Written>([...pull.comments, ...replies].map((each) => [keyOf(each), each]));
  if (trigger)
    comments.set(keyOf(trigger), { ...trigger, createdAt: (comments.get(keyOf(trigger)) ?? trigger).createdAt });
  return [...comments.values()].sort((a, b) => compareText(a.createdAt, b.createdAt) || a.id - b.id);
}

const keyOfResolving = ({ id, resolvedBy = '' }: FindingThread): string => resolvingKey(id, resolvedBy);

class Judge {
  /** The findings on which a command waits. Later ones wait behind it, so that they count in the order of writing. */
  private readonly waiting = new Set<string>();

  constructor(
    private readonly snapshot: PullSnapshot,
    private readonly knowledge: Knowledge,
    readonly result: Decisions,
  ) {}

  comment(comment: Written): void {
    const noAccess = `no-access-${keyOf(comment)}`;
    if (this.result.ledger.taken.includes(noAccess)) return;
    const thread = threadOf(comment, this.snapshot);
    const commands = commandsIn(comment, thread?.marked.id).flatMap((command) => this.untaken(command));
    if (commands.length === 0) return;
    const isWriter = this.isWriter(comment.author);
    if (isWriter === false) this.record({ kind: 'taken', key: noAccess });
    else for (const command of commands) this.command(command, isWriter === true);
    const questions = commands.flatMap((command) => (command.name === 'ask' ? [command.question] : []));
    if (isWriter && questions.length > 0)
      this.result.orders.push({
        key: topicOf('answer', comment, this.snapshot).subject,
        comment,
        question: questions.join('\n\n'),
      });
  }

  thread(id: string, thread: FindingThread): void {
    const finding = this.result.ledger.findings.get(id);
    if (!finding || (thread.resolved && this.waiting.has(id))) return;
    const { pull } = this.snapshot;
    const { rails, reviewed, redact } = this.knowledge;
    const by = thread.resolvedBy ?? '';
    const resolved = { kind: 'resolved', id, key: keyOfResolving(thread), thread: thread.id, by } as const;
    if (!thread.resolved) {
      this.record({ kind: 'unresolved', id, thread: thread.id });
    } else if (finding.state !== 'open' || thread.marked.state !== 'open') {
      // Its comment says that the finding is closed, so resolving it decides nothing.
      this.record({ ...resolved, as: isResolvedByProofmark(thread, pull) ? 'proofmark' : 'remark' });
      this.record({ kind: 'noted', id, key: closedThreadKey(thread.id) });
    } else if (rails && reviewed && finding.checkedAtCommit === pull.head && !finding.taken.includes(resolved.key)) {
      // A resolving may be a fix or a dismissal. Only a whole review of the newest commit can tell, so it waits for one.
      const dismisses = !claimsFix(finding) && this.isWriter(by);
      if (dismisses === undefined) return;
      const reason = rails.needReason ? redact(lastWordsOf(by, thread)) : '';
      const rail = dismisses ? railAgainst(finding, { by, reason }, rails) : undefined;
      this.record({ ...resolved, as: dismisses && !rail ? 'dismissal' : 'remark', reason });
      const text = rail && REFUSALS[rail](id);
      if (text && !this.result.refusals.some((refusal) => refusal.text === text))
        this.result.refusals.push({ subject: `${rail}-${by}`, thread, text });
    }
  }

  /** What is left to do of a command. */
  private untaken(command: Command): Command[] {
    const { snapshot } = this;
    const { ledger } = this.result;
    const { key, comment } = command;
    if (ledger.taken.includes(key)) return [];
    if (command.name === 'ask') {
      const isOurs = comment.inReplyTo !== undefined || isLeadingStep(snapshot.pull, snapshot.name);
      return isOurs && !isAnswered(comment, snapshot, ledger) ? [command] : [];
    }
    if (!('ids' in command))
      return command.name === 'pause' || command.name === 'resume' || ('full' in command && command.full)
        ? [command]
        : [];
    const ids = command.ids.filter(
      (id) => !ledger.taken.includes(`${key} ${id}`) && !ledger.findings.get(id)?.taken.includes(key),
    );
    return ids.length > 0 ? [{ ...command, ids }] : [];
  }

  private command(command: Command, isKnownWriter: boolean): void {
    const { key, comment, name } = command;
    if ('ids' in command) {
      for (const id of command.ids) {
        const canJudge = isKnownWriter && !this.waiting.has(id) && (name === 'reopen' || this.hasRailsFor(id, command));
        if (canJudge) this.commandOn(id, command);
        else this.waiting.add(id);
        this.result.reopenWaits ||= !canJudge && name === 'reopen' && this.result.ledger.findings.has(id);
      }
    } else if (isKnownWriter && name === 'review') {
      this.result.orders.push({ key, comment });
    } else if (isKnownWriter && name !== 'ask') {
      this.record({
        kind: 'paused',
        at: Date.parse(comment.createdAt) || 0,
        by: name === 'pause' ? comment.author : null,
      });
      this.record({ kind: 'taken', key });
    }
  }

  private hasRailsFor(id: string, { comment, reason }: Extract<Command, { ids: string[] }>): boolean {
    const { rails, strictest } = this.knowledge;
    const finding = this.result.ledger.findings.get(id);
    return Boolean(rails ?? (strictest && finding && !railAgainst(finding, { by: comment.author, reason }, strictest)));
  }

  private commandOn(id: string, { name, key, comment, reason }: Extract<Command, { ids: string[] }>): void {
    const { snapshot } = this;
    const { ledger } = this.result;
    const { rails, redact } = this.knowledge;
    const notice = topicOf('notice', comment, snapshot);
    const finding = ledger.findings.get(id);
    // What changes nothing is kept in the ledger, where no merge can lose it and let it count later.
    const spend = (refusal?: string): void => {
      this.record({ kind: 'taken', key: `${key} ${id}` });
      this.record({ kind: 'noted', id, key });
      if (refusal) this.result.refusals.push({ ...notice, text: refusal });
    };
    const dismissal = { by: comment.author, reason: redact(reason) };
    const rail = finding && rails && railAgainst(finding, dismissal, rails);

    if (repliesOn(snapshot, notice).some(({ body }) => body.includes(`\`${id}\``))) spend();
    else if (!finding) {
      // It must not come to mean a finding that is raised later. But a ledger that was lost may find it again.
      if (ledger.lastWhole) spend();
    } else if (name === 'reopen') {
      const resolved = liveThreads(finding, snapshot.threads).filter((thread) => thread.resolved);
      if (canBeReopened(finding))
        this.record({ kind: 'reopened', id, key, resolvings: resolved.map(keyOfResolving), head: snapshot.pull.head });
      if (!canBeReopened(finding)) spend(REFUSALS.wrongState(id, 'rejected', name));
      else if (finding.state === 'open') spend();
    } else if (finding.state === 'fixed' || finding.state === 'rejected')
      spend(REFUSALS.wrongState(id, isWithdrawn(finding) ? 'withdrawn' : finding.state, name));
    else if (rail) spend(refusalOf(finding, rail));
    else this.record({ kind: 'dismissed', id, key, ...dismissal });
  }

  private isWriter(login: string): boolean | undefined {
    const isWriter = login === '' ? false : this.knowledge.writers.get(login);
    if (isWriter === undefined) this.result.unknown.push(login);
    return isWriter;
  }

  private record(event: LedgerEvent): void {
    this.result.ledger = apply(this.result.ledger, event);
  }
}

const refusalOf = ({ id, state }: Finding, rail: 'by-author' | 'need-reason'): string =>
  state === 'open' ? REFUSALS[rail](id) : REFUSALS.wrongState(id, 'already dismissed', 'dismiss');

/** Resolving has no place for a reason, so the person's last reply in the thread serves as one. */
function lastWordsOf(login: string, { replies }: FindingThread): string {
  const reply = replies.findLast(
    (each) => each.author === login && !isMarked(each.body) && commandsIn(each).length === 0,
  );
  return clip(squeeze(ownText(linesOf(reply?.body ?? ''))), MAX_REASON_CHARS);
}
