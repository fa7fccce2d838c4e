import { claimsFix } from '../../findings/decisions.js';
import { type LedgerEvent, resolvingKey } from '../../findings/events.js';
import { type Finding, isWithdrawn } from '../../findings/finding.js';
import { type GuardRails, railAgainst } from '../../findings/guard-rails.js';
import type { Ledger } from '../../findings/ledger.js';
import type { WriterCheck } from '../../github/people.js';
import type { Message, Topic } from '../../publish/replies.js';
import { REFUSALS } from '../../render/refusals.js';
import { type FindingThread, liveThreads } from '../../store/finding-threads.js';
import { isMarked } from '../../store/markers.js';
import type { Secrets } from '../../support/secrets.js';
import { clip, squeeze } from '../../support/text.js';
import { type Command, commandsIn, keyOf, MAX_REASON_CHARS, type Written } from './commands.js';

/** What the pull request shows, and who may act on it. */
export interface Page {
  threads: FindingThread[];
  /** The token's own identity. */
  viewer: string;
  isWriter: WriterCheck;
  rails: GuardRails;
  secrets: Secrets;
}

/** What becomes of one thing that a person did: an event, and what they are told if it was refused. */
export interface Ruling {
  event: LedgerEvent;
  refusal?: Message;
}

export const threadOf = ({ inReplyTo }: Written, threads: FindingThread[]): FindingThread | undefined =>
  threads.find(({ first }) => first.id === inReplyTo);

/** Where Proofmark says what it could not do with a comment. */
export function noticeOn(comment: Written, threads: FindingThread[]): Topic {
  return { subject: `notice-${keyOf(comment)}`, thread: threadOf(comment, threads) };
}

/** What a command does to the ledger. Nothing, if a run has taken it. */
export async function ruleOnCommand(command: Command, ledger: Ledger, page: Page): Promise<Ruling[]> {
  const { key, comment } = command;
  if ((command.name === 'pause' || command.name === 'resume') && !ledger.taken.includes(key)) {
    const paused = {
      kind: 'paused',
      at: Date.parse(comment.createdAt) || 0,
      by: command.name === 'pause' ? comment.author : null,
    } as const;
    return [...((await page.isWriter(comment.author)) ? [{ event: paused }] : []), { event: { kind: 'taken', key } }];
  }
  if (command.name !== 'dismiss' && command.name !== 'reopen') return [];
  const untaken = command.ids.filter(
    (id) => !ledger.taken.includes(`${key} ${id}`) && !ledger.findings.get(id)?.taken.includes(key),
  );
  if (untaken.length === 0 || ledger.taken.includes(key)) return [];
  if (!(await page.isWriter(comment.author))) return [{ event: { kind: 'taken', key } }];
  return untaken.map((id): Ruling => {
    const finding = ledger.findings.get(id);
    // The id may belong to another step. It must not come to mean a finding that this step raises later.
    if (!finding) return { event: { kind: 'taken', key: `${key} ${id}` } };
    const refuse = (text: string): Ruling => ({
      event: { kind: 'refused', id, key },
      refusal: { ...noticeOn(comment, page.threads), text },
    });
    if (finding.state === 'fixed' || finding.state === 'rejected')
      return refuse(REFUSALS.wrongState(id, isWithdrawn(finding) ? 'withdrawn' : finding.state, command.name));
    if (command.name === 'reopen') {
      const resolvings = liveThreads(finding, page.threads)
        .filter(({ resolved }) => resolved)
        .map(keyOfResolving);
      return { event: { kind: 'reopened', id, key, resolvings } };
    }
    const dismissal = { by: comment.author, reason: page.secrets.redact(command.reason) };
    const rail = railAgainst(finding, dismissal, page.rails);
    if (!rail) return { event: { kind: 'dismissed', id, key, ...dismissal } };
    return refuse(
      finding.state === 'open' ? REFUSALS[rail](id) : REFUSALS.wrongState(id, 'already dismissed', command.name),
    );
  });
}

/** Which of a finding's threads have been resolved or unresolved since a run last looked. */
export async function ruleOnThreads(finding: Finding, page: Page): Promise<Ruling[]> {
  const { id, state, taken } = finding;
  if (state !== 'open' && state !== 'dismissed') return [];
  const threads = liveThreads(finding, page.threads);
  const rulings = threads
    .filter(({ resolved }) => !resolved)
    .map(({ id: thread }): Ruling => ({ event: { kind: 'unresolved', id, thread } }));
  for (const thread of threads.filter((each) => each.resolved && !taken.includes(keyOfResolving(each))))
    rulings.push(await ruleOnResolving(finding, thread, page));
  return rulings;
}

async function ruleOnResolving(finding: Finding, thread: FindingThread, page: Page): Promise<Ruling> {
  const by = thread.resolvedBy ?? '';
  const resolved = { kind: 'resolved', id: finding.id, key: keyOfResolving(thread), thread: thread.id, by } as const;
  if (finding.state !== 'open') {
    // GraphQL may name a bot without "[bot]", or not at all.
    const byProofmark = ['', page.viewer, page.viewer.replace(/\[bot\]$/, '')].includes(by);
    return { event: { ...resolved, as: byProofmark ? 'proofmark' : 'remark' } };
  }
  if (claimsFix(finding) || !(await page.isWriter(by))) return { event: { ...resolved, as: 'remark' } };
  const reason = page.rails.needReason ? page.secrets.redact(lastWordsOf(by, thread)) : '';
  const rail = railAgainst(finding, { by, reason }, page.rails);
  if (!rail) return { event: { ...resolved, as: 'dismissal', reason } };
  return {
    event: { ...resolved, as: 'remark' },
    refusal: { subject: `${rail}-${by}`, thread, text: REFUSALS[rail](finding.id) },
  };
}

/** Resolving has no place for a reason, so the person's last reply in the thread serves as one. */
function lastWordsOf(login: string, { replies }: FindingThread): string {
  const reply = replies.findLast(
    (each) => each.author === login && !isMarked(each.body) && commandsIn(each).length === 0,
  );
  return clip(squeeze(reply?.body ?? ''), MAX_REASON_CHARS);
}

const keyOfResolving = ({ id, resolvedBy = '' }: FindingThread): string => resolvingKey(id, resolvedBy);
