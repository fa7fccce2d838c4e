import { type ChangeContext, loadChange, type LoadedChange } from '../change/load.js';
import type { BudgetedEngine, SpendLimit } from '../engine/budgeted-engine.js';
import type { Models } from '../engine/models.js';
import type { Proposal } from '../git/repository.js';
import { filesOf, type Finding, quotedFiles } from '../ledger/finding.js';
import type { PullVersion } from '../ledger/versions.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import type { RunOptions } from '../settings/options.js';
import type { TeamSettings } from '../settings/settings.js';
import { TestRunner } from '../suites/test-runner.js';
import type { Host } from '../support/host.js';
import { loadMcpServers } from './mcp-config.js';
import { type NeverSendSources, withoutNeverSend } from './never-send.js';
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
  proposal: Pick<Proposal, 'title' | 'description' | 'trusted'>;
  version: PullVersion;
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

/** `settings` come from `resolveSettings`. */
export async function openWorkspace(
  proposal: Proposal,
  settings: TeamSettings,
  services: WorkspaceServices & NeverSendSources,
  { paths, rulesFor }: Focus = {},
): Promise<Workspace> {
  const { host, options, models, sandbox } = services;
  const commits = await withoutNeverSend(proposal, settings, services);
  const [change, servers] = await Promise.all([
    loadChange(commits, { ...settings, isGate: options.failOn !== 'none' }, paths),
    loadMcpServers(options, proposal.repository.tree(proposal.trusted), host),
  ]);
  const { head, base, changes, scope } = change;
  const settingsError = await checkSettings(changes, proposal, settings, { options, host });
  const ruledPaths = rulesFor ?? scope.included.map(({ path }) => path);
  const { baseBranch = null, trusted } = proposal;
  // A prompt cuts these short, after which no exit could find a secret in them.
  const { title, description } = host.secrets.redactAll({ title: proposal.title, description: proposal.description });
  return {
    ...{ host, options, settings, change, settingsError },
    proposal: { title, description, trusted },
    version: { head: head.sha, baseBranch },
    rules: await loadRules(commits.rulesBase, settings, options.instructions, ruledPaths, host.log),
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

/** Evidence keeps the name that its file had. If that is gone, only the finding's causes tell where the file went. */
function quotesWithheld(finding: Finding, { head, headFiles }: LoadedChange): boolean {
  const quoted = quotedFiles(finding);
  return (quoted.every((path) => headFiles.has(path)) ? quoted : filesOf(finding)).some(head.withholds);
}
