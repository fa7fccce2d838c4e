import type { Finding } from '../findings/finding.js';
import { byId, EMPTY_LEDGER, findingsOf, type Ledger } from '../findings/ledger.js';
import { merge } from '../findings/merge.js';
import type { Report } from '../generated/report.js';
import { readDiff } from '../repo/diff.js';
import { openFindings, reportOf } from '../report/report.js';
import type { Store } from '../store/store.js';
import { messageOf } from '../support/errors.js';
import { count } from '../support/text.js';
import { Memory } from './memory.js';
import { review } from './review.js';
import type { ReviewJob } from './review-steps/work.js';

/**
 * Reviews a change in a clone. With a store, it goes on from the last review and saves for the next.
 * `others` hold the branch's other kinds of review, whose dismissals count here too.
 */
export async function reviewLocally(job: ReviewJob, store: Store | undefined, others: Store[]): Promise<Report> {
  const { options, host } = job;
  const stored = (await store?.load()) ?? EMPTY_LEDGER;
  const ledger = merge(stored, { ...EMPTY_LEDGER, findings: byId(await dismissedIn(others, stored, job)) });
  // The last diff only decides which findings get an inline comment, and its files may be gone.
  const memory = new Memory(store, { ...ledger, lastWhole: null });
  const { review: result, at, selection } = await review(job, memory);
  memory.record({ kind: 'reviewed', at, review: { ...result, errors: host.secrets.redactAll(result.errors) } });

  const findings = byId(memory.findings.filter(selection.hasFinding));
  const report = reportOf({ ...memory.ledger, findings }, { review: result, usage: memory.usage, options });
  const elsewhere = memory.findings.filter(({ id, state }) => state === 'open' && !findings.has(id)).length;
  if (elsewhere > 0) host.log.info(`Not shown: ${count(elsewhere, 'open finding')} outside these paths.`);
  if (store && !options.dryRun && (await save(memory, store, job)) && openFindings(report).length > 0)
    host.log.info('To turn a finding down, run: proofmark dismiss ID REASON');
  return { ...report, pr_cost_usd: null };
}

/** The findings in this change's files that were dismissed in other ledgers, and that this one does not know. */
async function dismissedIn(others: Store[], own: Ledger, { repository, base, head }: ReviewJob): Promise<Finding[]> {
  const dismissed = (await Promise.all(others.map((other) => other.load())))
    .flatMap(findingsOf)
    .filter(({ id, state }) => state === 'dismissed' && !own.findings.has(id));
  const changes = dismissed.length > 0 ? await readDiff(repository.git, base, head) : [];
  return dismissed.filter(({ file }) => changes.some(({ path }) => path === file));
}

/** Tells whether it worked. A store that cannot be written to does not cost the review. */
async function save(memory: Memory, store: Store, { host }: ReviewJob): Promise<boolean> {
  // A finding that still waits for its comment would be dropped as soon as its code changes.
  for (const { id, placement } of memory.findings)
    if (placement === 'pending') memory.record({ kind: 'placed', id, placement: 'summary' });
  try {
    await store.save(memory.ledger);
    return true;
  } catch (error) {
    host.log.warn(`The next run will not remember this review. ${messageOf(error)}`);
    return false;
  }
}
