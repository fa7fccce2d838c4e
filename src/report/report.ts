import type { RunOptions } from '../config/options.js';
import type { Usage } from '../engine/engine.js';
import { type Finding, isWithdrawn } from '../findings/finding.js';
import { blocks } from '../findings/gate.js';
import { findingsOf, type Ledger, type Review, spentUsd } from '../findings/ledger.js';
import { atLeast, worstFirst } from '../findings/severity.js';
import type { Report, ReportedFinding, Status } from '../generated/report.js';
import { messageOf } from '../support/errors.js';
import { compareText } from '../support/lists.js';
import { Interruption, Skip } from '../support/stop.js';
import { reasonOf } from './ending.js';

/** What a report needs besides the ledger. */
export interface RunFacts {
  review: Review;
  options: RunOptions;
  usage: Usage;
  /** The inline comment of each finding that has one. */
  urls?: ReadonlyMap<string, string>;
}

const STATE_ORDER: Finding['state'][] = ['open', 'dismissed', 'fixed', 'rejected'];

const MAX_FILES_WITHOUT_WALKTHROUGH = 2;

const filesInScope = ({ fileCounts: counts }: Review): number =>
  counts ? counts.reviewed + counts.unchanged + counts.unreviewed : 0;

export function reportOf(ledger: Ledger, run: RunFacts): Report {
  const { review, options, usage } = run;
  const findings = findingsOf(ledger)
    .map((finding) => reportedFinding(finding, run))
    .sort(
      (a, b) =>
        STATE_ORDER.indexOf(a.state) - STATE_ORDER.indexOf(b.state) ||
        worstFirst(a, b) ||
        compareText(a.file, b.file) ||
        a.line - b.line,
    );
  const status = statusOf(findings, run);
  return {
    version: 1,
    status,
    reason: status !== 'skipped' ? null : options.dryRun ? 'This is a dry run.' : 'No changed file is in scope.',
    errors: review.errors,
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
    rules: review.rules,
    edited_rules: review.editedRules,
  };
}

/** The report of a run that ended before it had a review. */
export function emptyReport(status: 'skipped' | 'failed', why: string): Report {
  const [reason, errors] = status === 'skipped' ? [why, []] : [null, [why]];
  return {
    version: 1,
    status,
    reason,
    errors,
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
    rules: [],
    edited_rules: [],
  };
}

/** The report of a run that something threw out of. */
export function reportOfError(error: unknown): Report {
  if (error instanceof Skip) return emptyReport('skipped', error.message);
  const report = emptyReport('failed', messageOf(error));
  return error instanceof Interruption && error.kind === 'time' ? { ...report, status: 'incomplete' } : report;
}

export const openFindings = ({ findings }: Report): ReportedFinding[] =>
  findings.filter(({ state }) => state === 'open');

export const blockingFindings = ({ findings }: Report): ReportedFinding[] =>
  findings.filter(({ blocking }) => blocking);

export const clearedBlockers = ({ findings }: Report): ReportedFinding[] =>
  findings.filter(({ cleared_blocker }) => cleared_blocker);

function statusOf(findings: ReportedFinding[], { review, options }: RunFacts): Status {
  if (options.dryRun) return 'skipped';
  if (review.failed) return 'failed';
  if (review.errors.length > 0 || !review.whole) return 'incomplete';
  if (findings.some(({ state }) => state === 'open')) return 'findings';
  return review.fileCounts && filesInScope(review) === 0 ? 'skipped' : 'clean';
}

function reportedFinding(finding: Finding, { review, options, urls }: RunFacts): ReportedFinding {
  const { id, state, file, line, end_line, side, quote, severity, category, summary, detail, suggestion } = finding;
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
    suggestion: whole ? suggestion : null,
    blocking: blocks(finding, options.failOn),
    dismissed_by: finding.state === 'dismissed' ? finding.ending.by : null,
    cleared_blocker: (state === 'dismissed' || isWithdrawn(finding)) && atLeast(severity, options.failOn),
    evidence: finding.evidence,
    recent: finding.changedAtCommit === review.head,
    placement: finding.placement,
    anchor,
    source: { commit: finding.commit, path: finding.pathAtCommit },
    url: urls?.get(id) ?? null,
  };
}

export function costOf(usd: number, { engine }: RunOptions): number | null {
  return engine === 'codex' ? null : Math.round(usd * 1e6) / 1e6;
}
