import { canBeReopened } from '../../ledger/decisions.js';
import { isWithdrawn } from '../../ledger/finding.js';
import { blockingRail } from '../../ledger/guard-rails.js';
import {
  type Command,
  type Decided,
  type DecisionContext,
  type DecisionKind,
  parseFindingsAndReason,
} from '../../pull/commands/command.js';
import { resolvingOf } from '../../pull/decisions.js';
import { REFUSALS } from '../../pull/wording.js';
import { liveThreads } from '../../store/finding-threads.js';

export const dismissCommand: DecisionKind = {
  name: 'dismiss',
  help: { usage: 'dismiss ID… [reason]', effect: "Dismisses findings. In a finding's thread, leave the id out." },
  type: 'decision',
  parse: parseFindingsAndReason,
  decide: dismiss,
};

export const reopenCommand: DecisionKind = {
  name: 'reopen',
  help: { usage: 'reopen ID…', effect: 'Opens findings again that were dismissed, withdrawn or wrongly called fixed.' },
  type: 'decision',
  mayBlock: true,
  parse: parseFindingsAndReason,
  decide: reopen,
};

const refused = (refusal: string): Decided => ({ events: [], refusal });

function dismiss(
  { key, comment, text }: Command,
  { finding, rails, strictestRails }: DecisionContext,
): Decided | undefined {
  const known = rails ?? strictestRails;
  if (!finding || !known) return undefined;
  const { id, state } = finding;
  const dismissal = { by: comment.author, reason: text };
  const rail = blockingRail(finding, dismissal, known);
  // The team's own rails may allow what the strictest do not.
  if (rail && !rails) return undefined;
  if (state === 'fixed' || state === 'rejected')
    return refused(REFUSALS.wrongState(id, isWithdrawn(finding) ? 'withdrawn' : state, 'dismiss'));
  if (!rail) return { events: [{ kind: 'dismissed', id, key, ...dismissal }] };
  return refused(state === 'open' ? REFUSALS[rail](id) : REFUSALS.wrongState(id, 'already dismissed', 'dismiss'));
}

function reopen({ key }: Command, { finding, snapshot }: DecisionContext): Decided | undefined {
  if (!finding) return undefined;
  const { id } = finding;
  if (!canBeReopened(finding)) return refused(REFUSALS.wrongState(id, 'rejected', 'reopen'));
  const resolved = liveThreads(finding, snapshot.threads).filter((thread) => thread.resolved);
  const resolvings = resolved.map((thread) => resolvingOf(id, thread).key);
  return { events: [{ kind: 'reopened', id, key, resolvings, head: snapshot.pull.head }] };
}
