import { type ChangeContext, loadChange, type LoadedChange } from '../change/load.js';
import type { BudgetedEngine, SpendLimit } from '../engine/budgeted-engine.js';
import type { AllowList } from '../engine/launcher.js';
import type { Models } from '../engine/models.js';
import type { Proposal } from '../git/repository.js';
import { filesOf, type Finding, quotedFiles } from '../ledger/finding.js';
import type { PullVersion } from '../ledger/versions.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import type { RunOptions } from '../settings/options.js';
import type { TeamSettings } from '../settings/settings.js';
import { Suites } from '../suites/suites.js';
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
  /** Undefined where no test is to be run. */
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
  tests: Suites | undefined;
  /** The model may have tools, and none of the team's servers has the name of the one that runs tests. */
  mayOfferTests: boolean;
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
  const { host, options, models } = services;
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
  const tests = suitesOf(change, settings, services);
  if (tests && 'tests' in servers)
    host.log.warn('mcp-config has a server named tests, so the model cannot run tests. Rename that server.');
  return {
    ...{ host, options, settings, change, settingsError, tests },
    proposal: { title, description, trusted },
    version: { head: head.sha, baseBranch },
    rules: await loadRules(commits.rulesBase, settings, options.instructions, ruledPaths, host.log),
    mayOfferTests: hasTools(options.allowList) && !('tests' in servers),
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

const hasTools = ({ repoTools, serverRules, shellRules }: AllowList): boolean =>
  repoTools.length + serverRules.length + shellRules.length > 0;

function suitesOf(
  change: LoadedChange,
  { suites, proof }: TeamSettings,
  { sandbox, host, options }: WorkspaceServices,
): Suites | undefined {
  const { command, paths, variables, ports } = options.test;
  if (!sandbox) return undefined;
  if (command === undefined && suites.length === 0) {
    if (paths.length + variables.length + ports.length > 0)
      host.log.warn(
        'test-paths, test-env and test-ports have no effect without test-command, or tests in the settings.',
      );
    return undefined;
  }
  const setup = {
    suites,
    options: options.test,
    timeoutSeconds: proof.timeoutSeconds,
    head: change.head,
    base: change.base,
  };
  return new Suites(new TestRunner(setup, sandbox, host), change, host.log);
}
