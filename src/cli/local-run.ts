import type { Assignment } from '../change/assignment.js';
import { readChange } from '../change/read-change.js';
import { chooseScope } from '../change/scope.js';
import { settingsForChange, versionsOf } from '../config/changed-settings.js';
import type { RunOptions } from '../config/options.js';
import type { Result } from '../eval/series.js';
import type { Report } from '../generated/report.js';
import { Sandbox } from '../proof/sandbox.js';
import { changeOf, type LocalTarget } from '../repo/local-change.js';
import { LocalClone } from '../repo/local.js';
import type { Proposal } from '../repo/repository.js';
import { asDryRun, reportOfError } from '../report/report.js';
import type { Store } from '../store/git-store.js';
import type { Host } from '../support/host.js';
import { knownOfPull } from '../workflows/known.js';
import { reviewLocally } from '../workflows/review-local.js';
import { triageOnly } from '../workflows/triage.js';
import { tellLeftOut, workLeftOut } from './left-out.js';
import { localModels } from './models.js';
import { type PullChoice, readKnownPull } from './pull.js';
import { withSharedInClone, withTodaysNeverSend } from './settings.js';
import { branchStores } from './stores.js';
import type { Terminal } from './terminal.js';

export interface LocalRun {
  command: 'review' | 'triage';
  directory: string;
  target: LocalTarget;
  options: RunOptions;
  /** The commit to take rules and settings from, instead of the base. */
  rulesFrom?: string | undefined;
  /** Limits the review to these, as a person wrote them. */
  paths?: string[];
  /** The pull request whose dismissals count. */
  pull?: PullChoice | undefined;
  /** `fresh` keeps a ledger, but reviews every file again. */
  memory: 'kept' | 'fresh' | 'none';
}

/** Runs the pipeline on a clone. */
export async function runLocally(run: LocalRun, host: Host): Promise<Report> {
  const { command, directory, target, options, rulesFrom, paths = [], memory } = run;
  const clone = await LocalClone.open(directory, host);
  const { baseName, warning, ...proposed } = await changeOf(clone, target);
  if (warning) host.log.warn(warning);
  const trusted = rulesFrom === undefined ? proposed.trusted : await clone.commit(rulesFrom, '--rules-from');
  const change = { ...proposed, trusted };
  const models = localModels(options, clone.root, host);
  const selected = paths.length > 0 ? await (await clone.scratchIndex()).filesMatching(paths, change) : undefined;
  const isOwnWork = target.kind !== 'commit' && target.kind !== 'branch';
  const assignment = { ...(await assignmentFor(change, clone, options, host, isOwnWork)), paths: selected };
  const asShown = (report: Report): Report => ({
    ...(options.dryRun ? asDryRun(report) : report),
    model: models.model,
  });
  if (command === 'triage') {
    const changes = await readChange(assignment);
    const diff = { changes, inScope: (await chooseScope(changes, assignment)).included };
    return asShown(await triageOnly({ ...change, diff }, assignment, models));
  }

  const onPull = run.pull && knownOfPull(await readKnownPull(run.pull, () => Promise.resolve(clone), host)).ledger;
  const how = { mode: memory === 'fresh' ? 'full' : 'changed', models, now: Date.now(), onPull } as const;
  const stores = await storesFor(run, clone, host);
  const [report, leftOut] = await Promise.all([
    reviewLocally(assignment, how, stores),
    // A series reviews past commits, whatever the work tree holds. Nor may a mere hint fail a review.
    memory === 'none' ? undefined : workLeftOut(clone, target, paths).catch(() => undefined),
  ]);
  if (leftOut) tellLeftOut(leftOut, report, host.log);
  if (report.files.length === 0) {
    const what = target.kind === 'staged' ? 'staged difference' : 'difference';
    const where = paths.length > 0 ? ' in these paths' : '';
    host.log.info(`There is no ${what} from ${baseName}${where}. See --base, --commit, --staged and --uncommitted.`);
  }
  return asShown({ ...report, edited_rules: await editsNotInForce(report.edited_rules, assignment) });
}

/** `isOwnWork` says that the head holds what the user has not committed. */
export async function assignmentFor(
  change: Proposal,
  clone: LocalClone,
  options: RunOptions,
  host: Host,
  isOwnWork = true,
): Promise<Assignment> {
  for (const warning of options.warnings) host.log.warn(warning);
  const versions = versionsOf(change);
  const own = await settingsForChange(options.configPath, versions, host.log);
  const around = { clone, options, host };
  const shared = await withSharedInClone(own, versions.trusted, around);
  const settings = await withTodaysNeverSend(shared, change.trusted, isOwnWork ? change.head : undefined, around);
  const bench = options.test && new Sandbox(options.test, clone.root, host);
  return { ...change, host, options, settings, bench, baseBranch: null };
}

/** The target's own store, then the branch's others. A single commit has none, nor has a head that is no branch. */
async function storesFor({ target, memory, options }: LocalRun, clone: LocalClone, { log }: Host): Promise<Store[]> {
  if (target.kind === 'commit' || memory === 'none') return [];
  const branch = await clone.branchOf(target.kind === 'branch' ? target.head : 'HEAD');
  return branch ? branchStores(clone, branch, options, log, target.kind) : [];
}

/** The edited rule files that did not apply. With --rules-from, the edits may be just what was used. */
async function editsNotInForce(paths: string[], { repository, trusted, head }: Assignment): Promise<string[]> {
  const [used, edited] = await Promise.all([repository.at(trusted).entries(), repository.at(head).entries()]);
  return paths.filter((path) => used.get(path)?.oid !== edited.get(path)?.oid);
}

/** One review of a series. It has its own time limit, and its failure is a warning. */
export function reviewOne(run: Omit<LocalRun, 'command' | 'memory'>, terminal: Terminal): Promise<Result> {
  return terminal.host(run.options.timeoutMinutes, 'stderr', async (host) => {
    const report = await runLocally({ ...run, command: 'review', memory: 'none' }, host).catch(reportOfError);
    for (const error of report.errors) host.log.warn(error);
    return { report: terminal.secrets.redactAll(report), cancelled: host.cancelled() };
  });
}
