import type { Options } from '../config/options.js';
import type { Rules } from '../config/rules.js';
import type { Settings } from '../config/settings.js';
import type { Usage } from '../engine/engine.js';
import type { Report, ReportedFile, ReportedFinding, Status, TriageResult } from '../generated/report.js';
import type { Finding, State } from '../generated/state.js';
import type { Change } from '../repo/diff.js';
import { messageOf } from '../support/errors.js';
import { compareText, unique } from '../support/lists.js';
import { Interruption, Skip } from '../support/stop.js';
import { anchorIn, rangeOf } from './anchor.js';
import { atLeast, worstFirst } from './severity.js';

/** What a run did. With a state, it makes a report. */
export interface Review {
  base: string;
  head: string;
  options: Options;
  settings: Settings;
  rules: Rules;
  changes: Map<string, Change>;
  files: ReportedFile[];
  usage: Usage;
  errors: string[];
  /** An error left nothing reviewed. */
  failed: boolean;
  /** The triage, if this run made it. */
  newTriage: TriageResult | null;
  state: State;
  /** Carries the findings of an overlapping run to this commit. */
  follow: (findings: Finding[]) => Promise<Finding[]>;
}

const STATE_ORDER: Finding['state'][] = ['open', 'dismissed', 'fixed', 'rejected'];

/** `urls` holds the inline comment of each finding that has one. */
export function toReport(review: Review, urls = new Map<string, string>()): Report {
  const { state, options } = review;
  const findings = state.findings
    .map((finding) => reported(finding, review, urls.get(finding.id) ?? null))
    .sort(
      (a, b) =>
        STATE_ORDER.indexOf(a.state) - STATE_ORDER.indexOf(b.state) ||
        worstFirst(a, b) ||
        compareText(a.file, b.file) ||
        a.line - b.line,
    );
  const status = statusOf(review);
  return {
    version: 1,
    status,
    reason: status !== 'skipped' ? null : options.dryRun ? 'This is a dry run.' : 'No changed file is in scope.',
    errors: review.errors,
    head_sha: review.head,
    base_sha: review.base,
    summary: state.summary,
    cost_usd: costOf(review.usage.usd, options),
    pr_cost_usd: costOf(state.spent_usd, options),
    tokens: review.usage.tokens,
    findings,
    files: review.files,
    triage: state.triage,
    rules: review.rules.sources,
    edited_rules: unique([...review.changes.values()].flatMap(({ path, oldPath }) => [oldPath, path])).filter((path) =>
      review.rules.comesFrom(path),
    ),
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
    triage: null,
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

function statusOf({ failed, errors, files, state, options }: Review): Status {
  if (options.dryRun) return 'skipped';
  if (failed) return 'failed';
  if (errors.length > 0 || files.some((file) => file.state === 'unreviewed')) return 'incomplete';
  if (state.findings.some((finding) => finding.state === 'open')) return 'findings';
  return files.every((file) => file.state === 'skipped') ? 'skipped' : 'clean';
}

function reported(finding: Finding, { base, head, changes, options }: Review, url: string | null): ReportedFinding {
  const { id, state, reason, file, line, end_line, side, quote, severity, category, summary, detail, suggestion } =
    finding;
  const change = changes.get(file);
  const current = finding.code !== '' && finding.commit === (side === 'new' ? head : base);
  const anchor = current ? anchorIn(change, side, rangeOf(finding)) : null;
  const whole = anchor?.first === line && anchor.last === (end_line ?? line);
  return {
    id,
    state,
    reason,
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
    blocking: state === 'open' && atLeast(severity, options.failOn),
    recent: finding.since === head,
    placement: finding.placement,
    anchor,
    source: { commit: finding.commit, path: side === 'old' ? (change?.oldPath ?? file) : file },
    url,
  };
}

export function costOf(usd: number, { engine }: Options): number | null {
  return engine === 'codex' ? null : Math.round(usd * 1e6) / 1e6;
}
