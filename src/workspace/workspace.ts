import { type ChangeContext, loadChange, type LoadedChange } from '../change/load.js';
import type { ChangeCommits } from '../change/scope.js';
import type { BudgetedEngine, SpendLimit } from '../engine/budgeted-engine.js';
import type { Models } from '../engine/models.js';
import type { Change } from '../git/diff.js';
import { type Proposal, RepositoryView } from '../git/repository.js';
import { Withheld } from '../git/withheld.js';
import { filesOf, type Finding, quotedFiles } from '../ledger/finding.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import type { RunOptions } from '../settings/options.js';
import { settingsPaths, type TeamSettings } from '../settings/settings.js';
import { TestRunner } from '../suites/test-runner.js';
import { Problem } from '../support/errors.js';
import type { Host, Log } from '../support/host.js';
import { loadMcpServers } from './mcp-config.js';
import { checkSettings } from './own-settings.js';
import { loadRules, type Rules } from './rules/rules.js';

declare const checked: unique symbol;

/** A stored finding that a model may see. Only a workspace makes one, and prompts take no other. */
export type SendableFinding = Finding & { readonly [checked]: true };

/** What a front lends to every workspace that it opens. */
export interface WorkspaceServices {
  host: Host;
  options: RunOptions;
  models: Models;
  sandbox: Sandbox | undefined;
}

/** A repository at one version. It is the only way to a model's input. */
export interface Workspace extends ChangeContext {
  options: RunOptions;
  proposal: Pick<Proposal, 'title' | 'description' | 'baseBranch' | 'trusted'>;
  rules: Rules;
  /** How the change would break the settings once it is merged. */
  settingsError: string | undefined;
  /** Undefined where the change's code may not be run. */
  tests: TestRunner | undefined;
  /** False for a finding that quotes or cites a never-send file. */
  isSendable: (finding: Finding) => finding is SendableFinding;
  /** `read` leaves out the team's servers and any shell, for a run about a stranger's text. */
  startModel: (limit: SpendLimit, tools?: 'all' | 'read' | 'none') => Promise<BudgetedEngine>;
}

export interface Focus {
  /** Only these files are reviewed. */
  paths?: ReadonlySet<string> | undefined;
  /** The files whose rules are wanted, if not those in scope. */
  rulesFor?: string[];
}

/** `settings` come from `resolveSettings`, and hold the never-send list. */
export async function openWorkspace(
  proposal: Proposal,
  settings: TeamSettings,
  { host, options, models, sandbox }: WorkspaceServices,
  { paths, rulesFor }: Focus = {},
): Promise<Workspace> {
  const commits = await withoutNeverSend(proposal, settings, host.log);
  const [change, servers] = await Promise.all([
    loadChange(commits, { ignores: settings.ignores, isGate: options.failOn !== 'none' }, paths),
    loadMcpServers(options, proposal.repository.tree(proposal.trusted), host),
  ]);
  const { head, base, changes, scope } = change;
  mustKnowNeverSend(settings, changes, options);
  const settingsError = await checkSettings(changes, proposal, settings, { options, host });
  const ruledPaths = rulesFor ?? scope.included.map(({ path }) => path);
  const { baseBranch, trusted } = proposal;
  // A prompt cuts these short, after which no exit could find a secret in them.
  const { title, description } = host.secrets.redactAll({ title: proposal.title, description: proposal.description });
  return {
    ...{ host, options, settings, change, settingsError },
    proposal: { title, description, trusted, ...(baseBranch && { baseBranch }) },
    rules: await loadRules(commits.trusted, settings, options.instructions, ruledPaths, host.log),
    tests: options.test && sandbox && new TestRunner(options.test, sandbox, host),
    isSendable: (finding): finding is SendableFinding => !quotesWithheld(finding, change),
    startModel: (limit, tools = 'all') =>
      models.start(
        limit,
        tools === 'none'
          ? undefined
          : { sides: { head, base, changes }, servers: tools === 'all' ? servers : undefined },
      ),
  };
}

async function withoutNeverSend(proposal: Proposal, { neverSends }: TeamSettings, log: Log): Promise<ChangeCommits> {
  const { trusted, base, head } = proposal;
  const repository = new RepositoryView(proposal.repository, new Withheld(neverSends), trusted, log);
  // A change that branched earlier still has moved files under their old names. Without contents, git sees only exact moves.
  if (neverSends && base !== trusted)
    await repository.renames(base, trusted, 50).catch(() => repository.renames(base, trusted, 100));
  return { repository, trusted: repository.at(trusted), base: repository.at(base), head: repository.at(head) };
}

function mustKnowNeverSend({ sendsNothingBecause, path }: TeamSettings, changes: Change[], options: RunOptions): void {
  // A change to the settings alone needs no model, and may be their repair.
  const isRepair = changes.length > 0 && changes.every((each) => settingsPaths(options.configPath).includes(each.path));
  if (sendsNothingBecause && !isRepair)
    throw new Problem(`Nothing was sent to a model. ${sendsNothingBecause} A change to ${path} alone can still pass.`);
}

/** Evidence keeps the name that its file had. If that is gone, only the finding's causes tell where the file went. */
function quotesWithheld(finding: Finding, { head, headFiles }: LoadedChange): boolean {
  const quoted = quotedFiles(finding);
  return (quoted.every((path) => headFiles.has(path)) ? quoted : filesOf(finding)).some(head.withholds);
}
