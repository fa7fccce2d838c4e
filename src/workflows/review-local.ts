import { randomUUID } from 'node:crypto';
import type { Assignment } from '../change/assignment.js';
import { collect, type Collected } from '../change/collect.js';
import type { BudgetedEngine } from '../engine/budgeted-engine.js';
import type { Models } from '../engine/models.js';
import { applyAll } from '../findings/apply.js';
import type { LedgerEvent } from '../findings/events.js';
import { filesOf } from '../findings/finding.js';
import { byId, EMPTY_LEDGER, findingsOf, type Ledger } from '../findings/ledger.js';
import { merge } from '../findings/merge.js';
import { verdictOf } from '../findings/verdict.js';
import { stampFor } from '../findings/visit.js';
import type { Report } from '../generated/report.js';
import { jobLimit } from '../passes/spend-limit.js';
import { reportOf } from '../report/report.js';
import type { Store } from '../store/git-store.js';
import { messageOf } from '../support/errors.js';
import type { Log } from '../support/log.js';
import { count } from '../support/text.js';
import { reopening } from './decide-local.js';
import { askModel, needsModel } from './review/ask.js';
import { type Mode, planReview, selectedIn } from './review/plan.js';
import { awaitingProof, isNewOrUnsettled, recordProofs } from './review/prove.js';
import { recordClaims, recordEarlierFindings } from './review/record.js';

/**
 * Reviews a change in a clone. With a store, it goes on from the last review and saves for the next.
 * `others` hold the branch's other kinds of review, whose dismissals count here too. Those of `onPull` count for this run alone.
 */
export async function reviewLocally(
  assignment: Assignment,
  { mode, models, now, onPull }: { mode: Mode; models: Models; now: number; onPull?: Ledger | undefined },
  [store, ...others]: Store[],
): Promise<Report> {
  const collected = await collect(assignment);
  const { options, host, head } = collected;
  const { haveAccount } = models;
  const stored = (await store?.load()) ?? EMPTY_LEDGER;
  const own = withDismissed(stored, await Promise.all(others.map((other) => other.load())), collected);
  const [earlier, lent] = withDismissalsOf(onPull ?? EMPTY_LEDGER, own, collected);
  const at = stampFor(earlier, head, true, now);
  const planned = await planReview(collected, earlier, { mode, at, haveAccount });
  const startEngine = (): Promise<BudgetedEngine> => models.start(jobLimit(options), collected.tools);
  const provesOlder = haveAccount && awaitingProof(planned.known, planned, isNewOrUnsettled).length > 0;
  const answered = await askModel(planned, needsModel(planned, haveAccount) || provesOlder ? startEngine : undefined);
  const current = merge(earlier, (await store?.load()) ?? EMPTY_LEDGER);
  const claimed = await recordClaims(await recordEarlierFindings(current, answered), answered);
  const { review, ...recorded } = await recordProofs(claimed, answered, isNewOrUnsettled);
  // A terminal has no inline comments, so none is due.
  const placed = findingsOf(recorded.ledger).map(({ id }): LedgerEvent => ({
    kind: 'placed',
    id,
    placement: 'summary',
  }));
  const ledger = applyAll(recorded.ledger, [{ kind: 'reviewed', at, review }]);

  const findings = selectedIn(ledger, collected);
  const verdict = verdictOf({ head, findings, review, failOn: options.failOn });
  const elsewhere = findingsOf(ledger).filter(({ state }) => state === 'open').length - verdict.open;
  if (elsewhere > 0) host.log.info(`Not shown: ${count(elsewhere, 'open finding')} outside these paths.`);
  if (
    store &&
    (await save(applyAll(ledger, [...placed, ...lent.map((id) => reopening(id, ledger))]), store, host.log)) &&
    verdict.open > 0
  )
    host.log.info('To turn a finding down, run: proofmark dismiss ID REASON');
  const report = reportOf({ ...ledger, findings: byId(findings) }, { review, verdict, usage: models.spent, options });
  return { ...report, pr_cost_usd: null };
}

/** Adds the findings in this change's files that were dismissed in other ledgers, and that this one does not know. */
function withDismissed(own: Ledger, others: Ledger[], { changes }: Collected): Ledger {
  const dismissed = others
    .flatMap(findingsOf)
    .filter(({ id, state }) => state === 'dismissed' && !own.findings.has(id))
    .filter((finding) => changes.some(({ path }) => filesOf(finding).includes(path)));
  return merge(own, { ...EMPTY_LEDGER, findings: byId(dismissed) });
}

/** Also gives the ids that are dismissed only there. They are saved as open, since someone may reopen them there. */
function withDismissalsOf(pull: Ledger, own: Ledger, collected: Collected): [Ledger, string[]] {
  const events = findingsOf(pull).flatMap(({ id, state, ending }): LedgerEvent[] =>
    state === 'dismissed' && own.findings.get(id)?.state === 'open'
      ? [{ kind: 'dismissed', id, key: randomUUID(), by: ending.by, reason: ending.reason }]
      : [],
  );
  const ledger = applyAll(withDismissed(own, [pull], collected), events);
  const lent = findingsOf(ledger).filter(
    ({ id, state }) => state === 'dismissed' && own.findings.get(id)?.state !== state,
  );
  return [ledger, lent.map(({ id }) => id)];
}

/** Tells whether it worked. A store that cannot be written to does not cost the review. */
async function save(ledger: Ledger, store: Store, log: Log): Promise<boolean> {
  try {
    await store.save(ledger);
    return true;
  } catch (error) {
    log.warn(`The next run will not remember this review. ${messageOf(error)}`);
    return false;
  }
}
