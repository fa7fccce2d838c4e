import { randomUUID } from 'node:crypto';
import type { Models } from '../../engine/models.js';
import type { Report } from '../../generated/report.js';
import { apply, applyAll } from '../../ledger/apply.js';
import { type LedgerEvent, localReopening } from '../../ledger/events.js';
import { filesOf } from '../../ledger/finding.js';
import { byId, EMPTY_LEDGER, findingsOf, type Ledger } from '../../ledger/ledger.js';
import { merge } from '../../ledger/merge.js';
import { verdictOf } from '../../ledger/verdict.js';
import { stampFor } from '../../ledger/visit.js';
import { reportOf } from '../../output/report.js';
import type { Store } from '../../store/git-store.js';
import { messageOf } from '../../support/errors.js';
import type { Log } from '../../support/host.js';
import { count } from '../../support/text.js';
import { jobLimit } from '../../workspace/spend-limit.js';
import type { Workspace } from '../../workspace/workspace.js';
import { type AnsweredReview, askModel, needsModel } from './ask.js';
import { type PlannedReview, planReview, type ReviewMode, selectedIn } from './plan.js';
import { awaitingProof, isNewOrUnsettled, recordProofs } from './proofs.js';
import { recordClaims, recordEarlierFindings } from './record.js';

export interface ReviewRequest {
  mode: ReviewMode;
  now: number;
  /** The ledger of the branch's pull request. Its dismissals count for this run alone. */
  onPull?: Ledger | undefined;
  /** The store of this kind of review, and then those of the branch's other kinds, whose dismissals count here too. */
  stores: Store[];
}

/** Reviews a change in a clone. With a store, it goes on from the last review and saves for the next. */
export async function reviewLocally(workspace: Workspace, models: Models, request: ReviewRequest): Promise<Report> {
  const {
    mode,
    now,
    onPull = EMPTY_LEDGER,
    stores: [store, ...others],
  } = request;
  const { options, host } = workspace;
  const head = workspace.change.head.sha;
  const load = async (): Promise<Ledger> => (await store?.load()) ?? EMPTY_LEDGER;
  const own = withDismissed(await load(), await Promise.all(others.map((other) => other.load())), workspace);
  const [earlier, lent] = withDismissalsOf(onPull, own, workspace);
  const at = stampFor(earlier, workspace.version, true, now);
  const { haveAccount } = models;
  const answered = await askLocally(await planReview(workspace, earlier, { mode, at, haveAccount }), haveAccount);
  const claimed = await recordClaims(await recordEarlierFindings(merge(earlier, await load()), answered), answered);
  const { review, ...recorded } = await recordProofs(claimed, answered, isNewOrUnsettled);
  const ledger = apply(recorded.ledger, { kind: 'reviewed', at, review });
  const findings = selectedIn(ledger, workspace);
  const verdict = verdictOf({ head, findings, review, failOn: options.failOn });
  const elsewhere = findingsOf(ledger).filter(({ state }) => state === 'open').length - verdict.open;
  if (elsewhere > 0) host.log.info(`Not shown: ${count(elsewhere, 'open finding')} outside these paths.`);
  const isSaved = store && (await save(asStored(ledger, lent, head), store, host.log));
  if (isSaved && verdict.open > 0) host.log.info('To turn a finding down, run: proofmark dismiss ID REASON');
  const report = reportOf({ ...ledger, findings: byId(findings) }, { review, verdict, usage: models.spent, options });
  return { ...report, pr_cost_usd: null };
}

function askLocally(planned: PlannedReview, haveAccount: boolean): Promise<AnsweredReview> {
  const { workspace, known } = planned;
  const provesOlder = haveAccount && awaitingProof(known, planned, isNewOrUnsettled).length > 0;
  const asks = provesOlder || needsModel(planned, haveAccount);
  return askModel(planned, asks ? () => workspace.startModel(jobLimit(workspace.options)) : undefined);
}

/** A terminal has no inline comments, so none is due. `lent` are the ids that only the pull request has dismissed. */
function asStored(ledger: Ledger, lent: string[], head: string): Ledger {
  return applyAll(ledger, [
    ...findingsOf(ledger).map(({ id }): LedgerEvent => ({ kind: 'placed', id, placement: 'summary' })),
    ...lent.map((id) => localReopening(id, randomUUID(), head)),
  ]);
}

/** Adds the findings in this change's files that were dismissed in other ledgers, and that this one does not know. */
function withDismissed(own: Ledger, others: Ledger[], { change: { changes } }: Workspace): Ledger {
  const dismissed = others
    .flatMap(findingsOf)
    .filter(({ id, state }) => state === 'dismissed' && !own.findings.has(id))
    .filter((finding) => changes.some(({ path }) => filesOf(finding).includes(path)));
  return merge(own, { ...EMPTY_LEDGER, findings: byId(dismissed) });
}

/** Also gives the ids that are dismissed only there. They are saved as open, since someone may reopen them there. */
function withDismissalsOf(pull: Ledger, own: Ledger, workspace: Workspace): [Ledger, string[]] {
  const events = findingsOf(pull).flatMap(({ id, state, ending }): LedgerEvent[] =>
    state === 'dismissed' && own.findings.get(id)?.state === 'open'
      ? [{ kind: 'dismissed', id, key: randomUUID(), by: ending.by, reason: ending.reason }]
      : [],
  );
  const ledger = applyAll(withDismissed(own, [pull], workspace), events);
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
