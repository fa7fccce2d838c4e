import type { Models } from '../engine/models.js';
import { subjectOf, triageOnly } from '../features/classify/classify.js';
import type { SeriesResult } from '../features/insights/backtest/series.js';
import { reviewLocally } from '../features/review/in-clone.js';
import type { Pull } from '../forge/pulls.js';
import type { Report } from '../generated/report.js';
import { changeOf, type LocalTarget, refOfBranch } from '../git/local-change.js';
import { LocalClone } from '../git/local.js';
import type { Ledger } from '../ledger/ledger.js';
import { asDryRun, reportOfError } from '../output/report.js';
import type { RunOptions } from '../settings/options.js';
import type { Store } from '../store/git-store.js';
import { Problem } from '../support/errors.js';
import { jobLimit } from '../workspace/spend-limit.js';
import type { Workspace } from '../workspace/workspace.js';
import { type PullChoice, readKnown, warnIfElsewhere } from './known.js';
import { tellLeftOut, workLeftOut } from './left-out.js';
import type { Session } from './session.js';
import type { Terminal } from './terminal.js';

export interface LocalRun {
  command: 'review' | 'triage';
  target: LocalTarget;
  /** The commit to take rules and settings from, instead of the base. */
  rulesFrom?: string | undefined;
  /** Limits the review to these, as a person wrote them. */
  paths?: string[];
  /** The pull request whose dismissals count. */
  pull?: PullChoice | undefined;
  /** Runs no suite. */
  noProof?: boolean;
  /** `fresh` keeps a ledger, but reviews every file again. */
  memory: 'kept' | 'fresh' | 'none';
}

/** Reviews or classifies a change in the clone. */
export async function runLocally(run: LocalRun, session: Session): Promise<Report> {
  const { target, rulesFrom, paths = [] } = run;
  const { options, host } = session;
  const clone = await session.clone();
  const known = run.pull && (await readKnown(run.pull, session));
  const { warning, ...proposed } = await changeOf(clone, await onBaseOf(known?.pull, target, clone));
  if (warning) host.log.warn(warning);
  if (known && target.kind === 'branch') await warnIfElsewhere(known, proposed.head, session);
  const trusted = rulesFrom === undefined ? proposed.trusted : await clone.commit(rulesFrom, '--rules-from');
  const selected = paths.length > 0 ? await (await clone.scratchIndex()).filesMatching(paths, proposed) : undefined;
  const isOwnWork = target.kind !== 'commit' && target.kind !== 'branch';
  // A commit hook should be quick, so the suites of the settings are not run for staged work.
  const runsTests = !run.noProof && (target.kind !== 'staged' || options.test.command !== undefined);
  const { workspace, models } = await session.open(
    { ...proposed, trusted },
    { isOwnWork, baseTip: proposed.trusted, paths: selected, runsTests },
  );
  const report =
    run.command === 'triage'
      ? await triageOnly(subjectOf(workspace), workspace, await workspace.startModel(jobLimit(options), 'none'))
      : await review(run, session, { workspace, models, baseName: proposed.baseName, onPull: known?.ledger });
  return { ...(options.dryRun ? asDryRun(report) : report), model: models.model };
}

/** A pull request may be stacked on another, so its own base counts unless the person names one. */
async function onBaseOf(pull: Pull | undefined, target: LocalTarget, clone: LocalClone): Promise<LocalTarget> {
  if (!pull || target.kind !== 'branch' || target.base !== undefined) return target;
  const base = await refOfBranch(clone, pull.baseBranch);
  if (!base)
    throw new Problem(
      `Pull request ${pull.number} goes into ${pull.baseBranch}, which this clone lacks. Fetch it, or name a base with --base.`,
    );
  return { ...target, base };
}

async function review(
  run: LocalRun,
  session: Session,
  {
    workspace,
    models,
    baseName,
    onPull,
  }: { workspace: Workspace; models: Models; baseName: string; onPull: Ledger | undefined },
): Promise<Report> {
  const { target, paths = [], memory } = run;
  const { log } = session.host;

  const stores = await storesFor(run, session);
  const [report, leftOut] = await Promise.all([
    reviewLocally(workspace, models, {
      mode: memory === 'fresh' ? 'full' : 'changed',
      now: Date.now(),
      onPull,
      stores,
    }),
    // A series reviews past commits, whatever the work tree holds. Nor may a mere hint fail a review.
    memory === 'none' ? undefined : workLeftOut(await session.clone(), target, paths).catch(() => undefined),
  ]);
  if (leftOut) tellLeftOut(leftOut, report, log);
  if (report.files.length === 0) {
    const what = target.kind === 'staged' ? 'staged difference' : 'difference';
    const where = paths.length > 0 ? ' in these paths' : '';
    log.info(`There is no ${what} from ${baseName}${where}. See --base, --commit, --staged and --uncommitted.`);
  }
  return { ...report, edited_rules: await editsNotInForce(report.edited_rules, workspace) };
}

/** The target's own store, then the branch's others. A single commit has none, nor has a head that is no branch. */
async function storesFor({ target, memory }: LocalRun, session: Session): Promise<Store[]> {
  if (target.kind === 'commit' || memory === 'none') return [];
  const branch = await (await session.clone()).branchOf(target.kind === 'branch' ? target.head : 'HEAD');
  return branch ? session.storesOf(branch, target.kind) : [];
}

/** The edited rule files that did not apply. With --rules-from, the edits may be just what was used. */
async function editsNotInForce(paths: string[], { change, proposal }: Workspace): Promise<string[]> {
  const used = await change.repository.at(proposal.trusted).entries();
  return paths.filter((path) => used.get(path)?.oid !== change.headFiles.get(path)?.oid);
}

/** One review of a series. It has its own time limit, and its failure is a warning. */
export function reviewOne(
  run: Omit<LocalRun, 'command' | 'memory'>,
  options: RunOptions,
  terminal: Terminal,
): Promise<SeriesResult> {
  return terminal.session(options, 'stderr', async (session) => {
    const { host } = session;
    const report = await runLocally({ ...run, command: 'review', memory: 'none' }, session).catch(reportOfError);
    for (const error of report.errors) host.log.warn(error);
    return { report: terminal.secrets.redactAll(report), cancelled: host.cancelled() };
  });
}
