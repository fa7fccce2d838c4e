import { NO_USAGE, type Usage } from '../engine/engine.js';
import type { Report, ReportedFinding } from '../generated/report.js';
import type { Finding } from '../ledger/finding.js';
import { findingsOf, type Ledger, noReviewOf, NOT_REVIEWED_ERROR, type Review, spentUsd } from '../ledger/ledger.js';
import { isProven } from '../ledger/proof.js';
import { worstFirst } from '../ledger/severity.js';
import { filesInScope, type Verdict, verdictOf } from '../ledger/verdict.js';
import type { RunOptions } from '../settings/options.js';
import { messageOf } from '../support/errors.js';
import { compareText, unique } from '../support/lists.js';
import { Interruption } from '../support/stop.js';
import { count, shortSha } from '../support/text.js';
import { VERSION } from '../support/version.js';
import { reportedFinding } from './reported-finding.js';

/** What a report needs besides the ledger. */
export interface RunFacts {
  review: Review;
  verdict: Verdict;
  options: RunOptions;
  usage: Usage;
  /** The inline comment of each finding that has one. */
  urls?: ReadonlyMap<string, string | undefined>;
  pull?: {
    holdReason: string | undefined;
    /** No commit status is kept, so only a failed job can hold the merge. */
    jobIsTheGate: boolean;
    authorMayDismiss: boolean;
  };
}

export const COMMAND_WAITS = 'A reopen or review full command has not been carried out yet. Comment /proofmark review.';
const UNDER_REVIEW = 'A review of this commit is under way.';

const STATE_ORDER: Finding['state'][] = ['open', 'dismissed', 'fixed', 'rejected'];

const MAX_FILES_WITHOUT_WALKTHROUGH = 2;

export function reportOf(ledger: Ledger, run: RunFacts): Report {
  const { review, options, usage } = run;
  const findings = findingsOf(ledger)
    .map((finding) => reportedFinding(finding, run))
    .sort(
      (a, b) =>
        STATE_ORDER.indexOf(a.state) - STATE_ORDER.indexOf(b.state) ||
        worstFirst(a, b) ||
        Number(isProven(b)) - Number(isProven(a)) ||
        compareText(a.file, b.file) ||
        a.line - b.line,
    );
  return {
    ...emptyReport(),
    ...outcomeOf(run),
    head_sha: review.head,
    base_sha: review.base,
    summary: review.note,
    cost_usd: costOf(usage.usd, options),
    pr_cost_usd: costOf(spentUsd(ledger), options),
    tokens: usage.tokens,
    findings,
    files: review.files,
    file_counts: review.fileCounts,
    triage: ledger.triage?.value.result ?? null,
    walkthrough: filesInScope(review) > MAX_FILES_WITHOUT_WALKTHROUGH ? review.walkthrough : [],
    under_review: run.verdict.progress === 'under review',
    paused_by: ledger.pausedBy?.value ?? null,
    author_may_dismiss: run.pull?.authorMayDismiss ?? true,
    overridden_by: run.verdict.override?.by ?? null,
    override_reason: run.verdict.override?.reason ?? null,
    rules: review.rules,
    edited_rules: review.editedRules,
    omitted_rules: review.omittedRules ?? [],
    test_runs: review.tests?.runs ?? 0,
    test_notes: unique([...(review.tests?.faults ?? []), ...findings.flatMap(sharedNoteOf)]),
  };
}

const sharedNoteOf = ({ state, proof_details: details }: ReportedFinding): string[] =>
  state === 'open' && details?.note_is_shared ? [details.note] : [];

/** The report of a run that has no review. */
export function emptyReport(): Report {
  return {
    version: 1,
    status: 'skipped',
    reason: null,
    errors: [],
    head_sha: null,
    base_sha: null,
    summary: '',
    cost_usd: 0,
    pr_cost_usd: null,
    tokens: 0,
    findings: [],
    files: [],
    file_counts: null,
    triage: null,
    walkthrough: [],
    under_review: false,
    paused_by: null,
    author_may_dismiss: true,
    overridden_by: null,
    override_reason: null,
    model: null,
    proofmark_version: VERSION,
    failures: [],
    rules: [],
    edited_rules: [],
    omitted_rules: [],
    test_runs: 0,
    test_notes: [],
  };
}

export const skipped = (reason: string): Report => ({ ...emptyReport(), reason });

export function withErrors(report: Report, errors: string[]): Report {
  return errors.length > 0
    ? { ...report, status: 'failed', reason: null, errors: [...report.errors, ...errors] }
    : report;
}

/** The report of a run that something threw out of. */
export function reportOfError(error: unknown): Report {
  const ranOutOfTime = error instanceof Interruption && error.kind === 'time';
  return { ...emptyReport(), status: ranOutOfTime ? 'incomplete' : 'failed', errors: [messageOf(error)] };
}

export const DRY_RUN = 'This is a dry run.';

export const asDryRun = (report: Report): Report => ({
  ...report,
  status: 'skipped',
  reason: report.reason ?? DRY_RUN,
});

export const blockersText = (amount: number): string =>
  `${count(amount, 'finding blocks', 'findings block')} the merge`;

const blockersError = (amount: number): string => `${blockersText(amount)} (fail-on). Each needs a fix or a dismissal.`;

/** Why the job fails. It passes if there is no reason. */
export function jobErrors(report: Report): string[] {
  const blocking = blockingFindings(report).length;
  return [...report.errors, ...(blocking > 0 && report.status !== 'skipped' ? [blockersError(blocking)] : [])];
}

export const openFindings = ({ findings }: Report): ReportedFinding[] =>
  findings.filter(({ state }) => state === 'open');

export const blockingFindings = ({ findings }: Report): ReportedFinding[] =>
  findings.filter(({ blocking }) => blocking);

export const clearedBlockers = ({ findings }: Report): ReportedFinding[] =>
  findings.filter(({ cleared_blocker }) => cleared_blocker);

type Outcome = Pick<Report, 'status' | 'reason' | 'errors'>;

/** The verdict as a job's outcome. */
function outcomeOf(run: RunFacts): Outcome {
  switch (run.verdict.progress) {
    case 'command waits':
      return { status: 'incomplete', reason: null, errors: [COMMAND_WAITS] };
    case 'unfinished':
    case 'waiting':
      return unfinishedOutcome(run);
    case 'reviewed':
    case 'nothing in scope':
      return reviewedOutcome(run);
    default:
      return heldOutcome(run);
  }
}

function unfinishedOutcome({ review: { errors, failed }, options }: RunFacts): Outcome {
  // That no model answered is the point of a dry run, and no error.
  const isExplained = errors.length > 0 || options.dryRun;
  return {
    status: failed ? 'failed' : 'incomplete',
    reason: null,
    errors: isExplained ? errors : [NOT_REVIEWED_ERROR],
  };
}

function reviewedOutcome({ verdict: { open, progress }, review: { errors } }: RunFacts): Outcome {
  if (errors.length > 0) return { status: 'incomplete', reason: null, errors };
  if (open > 0) return { status: 'findings', reason: null, errors };
  if (progress === 'reviewed') return { status: 'clean', reason: null, errors };
  return { status: 'skipped', reason: 'No changed file is in scope.', errors };
}

function heldOutcome({ verdict: { progress, gate, blocking }, options, pull }: RunFacts): Outcome {
  // A commit that no model has reviewed never opens the gate, except where the settings or a draft say so.
  const mustHold = gate === 'pending' && progress !== 'draft' && options.failOn !== 'none' && pull?.jobIsTheGate;
  return {
    status: 'skipped',
    reason: progress === 'under review' ? UNDER_REVIEW : (pull?.holdReason ?? null),
    errors: [
      ...(blocking > 0 ? [blockersError(blocking)] : []),
      ...(mustHold ? ['fail-on is set, and this pull request has changes that are not reviewed.'] : []),
    ],
  };
}

export function costOf(usd: number, { budget }: RunOptions): number | null {
  return budget.unit === 'usd' ? Math.round(usd * 1e6) / 1e6 : null;
}

/** The report of what is stored, with no model run. */
export function reportOfKnown(
  { ledger, pull }: { ledger: Ledger; pull: { head: string } | undefined },
  options: RunOptions,
): Report {
  const last = ledger.review?.value;
  if (!last && ledger.findings.size === 0)
    return skipped(`Nothing is known of this ${pull ? 'pull request' : 'branch'} yet. Run proofmark review.`);
  const review = last ?? noReviewOf({ head: pull?.head ?? '', baseBranch: null });
  const verdict = verdictOf({ head: review.head, findings: findingsOf(ledger), review, failOn: options.failOn });
  const report = reportOf(ledger, { review, verdict, options, usage: NO_USAGE });
  if (!pull) return { ...report, pr_cost_usd: null };
  if (pull.head === review.head) return report;
  const stale = `The newest commit, ${shortSha(pull.head)}, has no review. These are the findings of ${shortSha(review.head)}.`;
  return { ...report, status: 'incomplete', errors: [stale, ...report.errors] };
}
