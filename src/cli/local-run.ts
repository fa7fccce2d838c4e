import { type RunOptions, unhonouredOptions } from '../config/options.js';
import { settingsForChange, versionsOf } from '../config/changed-settings.js';
import { type OpenRepository, withShared } from '../config/shared-settings.js';
import { chooseAccount, ownLogin } from '../engine/account.js';
import { commandFor } from '../engine/child.js';
import type { Report } from '../generated/report.js';
import { readDiff } from '../repo/diff.js';
import { changeOf, type LocalTarget } from '../repo/local-change.js';
import { LocalClone } from '../repo/local.js';
import { GitStore, LEDGER_KINDS } from '../store/git-store.js';
import type { Access } from '../engine/access.js';
import { reviewLocally } from '../workflows/review-local.js';
import type { ReviewJob } from '../workflows/review-steps/work.js';
import { reportOfError } from '../report/report.js';
import { chooseScope } from '../change/scope.js';
import { triageOnly } from '../workflows/triage.js';
import { pick, USER } from '../support/environment.js';
import { unique } from '../support/lists.js';
import type { Host } from '../support/host.js';
import type { Outcome } from '../eval/series.js';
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
  /** `fresh` keeps a ledger, but reviews every file again. */
  memory: 'kept' | 'fresh' | 'none';
}

/** Runs the pipeline on a clone. */
export async function runLocally(
  { command, directory, target, options, rulesFrom, paths = [], memory }: LocalRun,
  host: Host,
): Promise<Report> {
  for (const warning of unhonouredOptions(options)) host.log.warn(warning);
  const clone = await LocalClone.open(directory, host);
  const { baseName, ...proposed } = await changeOf(clone, target);
  const trusted = rulesFrom === undefined ? proposed.trusted : await clone.commit(rulesFrom, '--rules-from');
  const change = { ...proposed, trusted };
  const own = await settingsForChange(options.configPath, versionsOf(change), host.log);
  const settings = await withShared(own, openWithUsersToken(host), host.log);
  const access = localAccess(options, clone.root, host);
  const job: ReviewJob = {
    ...change,
    host,
    options,
    access,
    settings,
    paths: paths.length > 0 ? await (await clone.scratchIndex()).filesMatching(paths, change) : undefined,
    mode: memory === 'fresh' ? 'full' : 'changed',
    pastCap: true,
    isNewest: true,
    baseBranch: null,
  };
  if (command === 'review') {
    const [store, ...others] = memory === 'none' ? [] : await storesFor(target, clone, host);
    const report = await reviewLocally(job, store, others);
    if (report.files.length === 0) {
      const what = target.kind === 'staged' ? 'staged difference' : 'difference';
      const where = paths.length > 0 ? ' in these paths' : '';
      host.log.info(`There is no ${what} from ${baseName}${where}. See --base, --commit, --staged and --uncommitted.`);
    }
    return { ...report, edited_rules: await editsNotInForce(report.edited_rules, job) };
  }

  const changes = await readDiff(change.repository.git, change.base, change.head);
  return triageOnly(
    { ...change, diff: { changes, inScope: (await chooseScope(changes, job)).included } },
    settings,
    job,
  );
}

/** The target's own store, then the branch's others. A single commit has none, nor has a head that is no branch. */
async function storesFor(target: LocalTarget, clone: LocalClone, { log }: Host): Promise<GitStore[]> {
  if (target.kind === 'commit') return [];
  const branch = await clone.branchOf(target.kind === 'branch' ? target.head : 'HEAD');
  if (!branch) return [];
  const folder = await clone.sharedFolder();
  return unique([target.kind, ...LEDGER_KINDS]).map((kind) => new GitStore(folder, { branch, kind }, log));
}

/** The edited rule files that did not apply. With --rules-from, the edits may be just what was used. */
async function editsNotInForce(paths: string[], { repository, trusted, head }: ReviewJob): Promise<string[]> {
  const [used, edited] = await Promise.all([repository.at(trusted).entries(), repository.at(head).entries()]);
  return paths.filter((path) => used.get(path)?.oid !== edited.get(path)?.oid);
}

/** One review of a series. It has its own time limit, and its failure is a warning. */
export function reviewOne(run: Omit<LocalRun, 'command' | 'memory'>, terminal: Terminal): Promise<Outcome> {
  return terminal.host(run.options.timeoutMinutes, 'stderr', async (host) => {
    const report = await runLocally({ ...run, command: 'review', memory: 'none' }, host).catch(reportOfError);
    for (const error of report.errors) host.log.warn(error);
    return { report: terminal.secrets.redactAll(report), cancelled: host.cancelled() };
  });
}

function openWithUsersToken(host: Host): OpenRepository {
  return async (name) => {
    // Octokit is loaded only by a repository that has `extends`.
    const [{ terminalGitHub }, { openSharedRepository }] = await Promise.all([
      import('./github.js'),
      import('../github/files.js'),
    ]);
    const github = terminalGitHub(host, name);
    return github && openSharedRepository(github, name);
  };
}

export function localAccess(
  { engine, programPath = engine }: RunOptions,
  workspace: string,
  { env, secrets }: Host,
): Access {
  const credential = (source: string): { source: string; value: string | undefined } => {
    const value = env[source]?.trim();
    secrets.add(value ?? '');
    return { source, value };
  };
  const credentials = {
    anthropicKey: credential('ANTHROPIC_API_KEY'),
    oauthToken: credential('CLAUDE_CODE_OAUTH_TOKEN'),
    openaiKey: credential(env.CODEX_API_KEY ? 'CODEX_API_KEY' : 'OPENAI_API_KEY'),
  };
  const account = chooseAccount(engine, credentials, env) ?? (engine === 'claude' ? ownLogin(env) : undefined);
  // A version manager's shim finds the program through these. The CLI's own configuration stays private.
  const forShims = pick(env, /^(ASDF|MISE|VOLTA|NVM|FNM)_(HOME|DIR|DATA_DIR)$/, ...(engine === 'claude' ? [USER] : []));
  return {
    account: account && { ...account, env: { ...forShims, ...account.env } },
    missingAccount: 'The codex engine needs a key. Set OPENAI_API_KEY.',
    program: () => Promise.resolve(commandFor(programPath, '.')),
    workspace,
  };
}
