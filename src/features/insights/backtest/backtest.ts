import { rmSync } from 'node:fs';
import type { Report, ReportedFinding } from '../../../generated/report.js';
import { listCommits } from '../../../git/history.js';
import type { LocalClone } from '../../../git/local.js';
import { overlap, rangeOf } from '../../../ledger/finding.js';
import { costOf, openFindings } from '../../../output/report.js';
import type { RunOptions } from '../../../settings/options.js';
import { Problem } from '../../../support/errors.js';
import type { Host } from '../../../support/host.js';
import { sum } from '../../../support/lists.js';
import { digest, shortSha } from '../../../support/text.js';
import { findPastBugs, type PastBug } from './past-bugs.js';
import { isComplete, prepareResults, readResults, recordResult } from './saved-results.js';
import { Series, type SeriesResult, setupOf } from './series.js';

export interface BacktestRequest {
  since: Date | undefined;
  limit: number;
  rulesFrom: string | undefined;
  options: RunOptions;
}

export interface BacktestPlan {
  bugs: PastBug[];
  rulesFrom: string | undefined;
  /** Holds the finished reviews until the whole run has finished. */
  savedAt: string;
}

type Said = Pick<ReportedFinding, 'file' | 'side' | 'line' | 'end_line' | 'severity' | 'summary'>;

export interface BacktestCase extends PastBug {
  /** Null if the commit was not reviewed whole. */
  caught: boolean | null;
  findings: (Said & { on_fixed_lines: boolean })[];
}

export interface Backtest {
  cases: BacktestCase[];
  cost_usd: number | null;
  tokens: number;
  stopped: 'budget' | 'cancelled' | 'failing' | null;
}

export async function planBacktest(clone: LocalClone, request: BacktestRequest, host: Host): Promise<BacktestPlan> {
  const { since, limit, options } = request;
  if (await clone.isShallow())
    throw new Problem('This clone is shallow, so fixes cannot be traced to their cause. Run git fetch --unshallow.');
  const head = await clone.find('HEAD');
  if (!head) throw new Problem('This branch has no commits. Run backtest on one that has a history.');
  const rulesFrom = request.rulesFrom && (await clone.commit(request.rulesFrom, '--rules-from'));
  const { git } = clone.repository;
  const history = await listCommits(git, head);
  const bugs = await findPastBugs(git, since ? await listCommits(git, head, since) : history, history, limit, host);
  if (bugs.length === 0) {
    throw new Problem(
      `No usable bug fix was found. A backtest needs a small commit with "fix" or "bug" in its subject, which changes source lines that one earlier commit of modest size wrote. Try ${since ? 'an earlier --since' : 'a branch with more history'}.`,
    );
  }
  const setup = digest(setupOf(options), options.configPath, rulesFrom);
  return { bugs, rulesFrom, savedAt: await clone.gitPath(`proofmark/backtest-${setup}.jsonl`) };
}

export function notStarted(bugs: PastBug[], options: RunOptions): Backtest {
  const cases = bugs.map((bug): BacktestCase => ({ ...bug, caught: null, findings: [] }));
  return { cases, cost_usd: costOf(0, options), tokens: 0, stopped: null };
}

/** `review` is given a commit and nothing else of the case, so it cannot pass the fix on to the model. */
export async function backtest(
  { bugs, savedAt }: BacktestPlan,
  options: RunOptions,
  review: (commit: string, options: RunOptions) => Promise<SeriesResult>,
  say: (progress: string) => void,
): Promise<Backtest> {
  const { cases } = notStarted(bugs, options);
  prepareResults(savedAt);
  const saved = readResults<BacktestCase>(savedAt, 'fix');
  const series = new Series(options, options.budget.amount);
  let stopped: Backtest['stopped'] = null;
  for (const [index, bug] of bugs.entries()) {
    const title = `[${index + 1}/${bugs.length}] ${shortSha(bug.introduced)} ${bug.introduced_subject}`;
    const kept = saved.find(({ fix }) => fix === bug.fix);
    if (kept) {
      say(`${title} (kept from the unfinished run)`);
      cases[index] = kept;
      continue;
    }
    const limited = series.nextOptions();
    if (!limited) stopped ??= 'budget';
    if (!limited || stopped) continue;
    say(title);
    const outcome = await review(bug.introduced, limited);
    series.add(outcome);
    stopped = series.stopped ?? null;
    if (outcome.report.status === 'failed' || !isComplete(outcome.report)) continue;
    const scored = score(bug, outcome.report);
    cases[index] = scored;
    recordResult(savedAt, scored);
  }
  if (cases.every(({ caught }) => caught !== null)) rmSync(savedAt, { force: true });
  const usd = sum(series.costs, (cost) => cost.usd);
  return { cases, cost_usd: costOf(usd, options), tokens: sum(series.costs, ({ tokens }) => tokens), stopped };
}

function score(bug: PastBug, report: Report): BacktestCase {
  const findings = openFindings(report).map(({ file, side, line, end_line, severity, summary }) => {
    const said = { file, side, line, end_line, severity, summary };
    return {
      ...said,
      on_fixed_lines: bug.lines.some((at) => liesOn(said, at)),
    };
  });
  return { ...bug, caught: findings.some(({ on_fixed_lines }) => on_fixed_lines), findings };
}

const liesOn = (finding: Said, { file, line }: PastBug['lines'][number]): boolean =>
  finding.file === file && finding.side === 'new' && overlap(rangeOf(finding), { first: line, last: line });
