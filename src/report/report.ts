import type { RunOptions } from '../config/options.js';
import { DRY_RUN } from '../engine/dry.js';
import type { Usage } from '../engine/engine.js';
import type { Finding } from '../findings/finding.js';
import { findingsOf, type Ledger, NOT_REVIEWED_ERROR, type Review, spentUsd } from '../findings/ledger.js';
import { isProven } from '../findings/proof.js';
import { worstFirst } from '../findings/severity.js';
import { blocks, filesInScope, isClearedBlocker, type Verdict } from '../findings/verdict.js';
import type { Report, ReportedFinding } from '../generated/report.js';
import { messageOf } from '../support/errors.js';
import { compareText } from '../support/lists.js';
import { Interruption } from '../support/stop.js';
import { count } from '../support/text.js';
import { VERSION } from '../support/version.js';
import { reasonOf } from './ending.js';
import { reportedProof, suggestionOf } from './proof.js';

export { NEVER_SEND } from '../findings/ledger.js';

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
export const UNDER_REVIEW = 'A review of this commit is under way.';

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
    paused_by: ledger.pausedBy?.value ?? null,
    author_may_dismiss: run.pull?.authorMayDismiss ?? true,
    overridden_by: run.verdict.override?.by ?? null,
    override_reason: run.verdict.override?.reason ?? null,
    rules: review.rules,
    edited_rules: review.editedRules,
  };
}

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
    paused_by: null,
    author_may_dismiss: true,
    overridden_by: null,
    override_reason: null,
    model: null,
    proofmark_version: VERSION,
    failures: [],
    rules: [],
    edited_rules: [],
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

/** That no model answered is the point of a dry run, and no error. */
export function asDryRun(report: Report): Report {
  const errors = report.errors.filter((error) => !error.includes(DRY_RUN));
  return { ...report, status: 'skipped', reason: report.reason ?? DRY_RUN, errors };
}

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

/** The verdict as a job's outcome. */
function outcomeOf({ verdict, review, options, pull }: RunFacts): Pick<Report, 'status' | 'reason' | 'errors'> {
  const { progress, gate, open, blocking } = verdict;
  const { errors, failed } = review;
  if (progress === 'command waits') return { status: 'incomplete', reason: null, errors: [COMMAND_WAITS] };
  if (progress === 'unfinished' || progress === 'waiting')
    return {
      status: failed ? 'failed' : 'incomplete',
      reason: null,
      errors: errors.length > 0 ? errors : [NOT_REVIEWED_ERROR],
    };
  if (progress === 'reviewed' || progress === 'nothing in scope') {
    if (errors.length > 0) return { status: 'incomplete', reason: null, errors };
    if (open > 0 || progress === 'reviewed') return { status: open > 0 ? 'findings' : 'clean', reason: null, errors };
    return { status: 'skipped', reason: 'No changed file is in scope.', errors };
  }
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

function reportedFinding(finding: Finding, { review, options, urls }: RunFacts): ReportedFinding {
  const { id, state, file, line, end_line, side, quote, severity, category, summary, detail } = finding;
  const anchor = finding.commit === (side === 'new' ? review.head : review.base) ? finding.anchor : null;
  const whole = anchor?.first === line && anchor.last === (end_line ?? line);
  return {
    id,
    state,
    reason: reasonOf(finding),
    file,
    line,
    end_line,
    side,
    quote,
    severity,
    category,
    summary,
    detail,
    suggestion: whole ? suggestionOf(finding) : null,
    blocking: blocks(finding, options.failOn),
    dismissed_by: finding.state === 'dismissed' ? finding.ending.by : null,
    cleared_blocker: isClearedBlocker(finding, options.failOn),
    evidence: finding.evidence,
    recent: finding.changedAtCommit === review.head,
    placement: finding.placement,
    anchor,
    source: { commit: finding.commit, path: finding.pathAtCommit },
    url: urls?.get(id) ?? null,
    ...reportedProof(finding.proof),
  };
}

export function costOf(usd: number, { budget }: RunOptions): number | null {
  return budget.unit === 'usd' ? Math.round(usd * 1e6) / 1e6 : null;
}
