import { type Launcher, Models } from '../engine/models.js';
import { readingOnce, type RepositoryName } from '../forge/contents.js';
import type { Forge } from '../forge/forge.js';
import { readOnly, redactingForge } from '../forge/guards.js';
import { LocalClone } from '../git/local.js';
import type { Proposal } from '../git/repository.js';
import type { Connection } from '../github/connection.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import type { RunOptions } from '../settings/options.js';
import type { TestOptions } from '../settings/test-options.js';
import { GitStore, LEDGER_KINDS, type Store } from '../store/git-store.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { memoized, unique } from '../support/lists.js';
import { type CloneFocus, openInClone, type TerminalServices } from '../workspace/in-clone.js';
import type { Workspace } from '../workspace/workspace.js';
import { connectionTo, repositoryAt, serverFor, tokenIn } from './github.js';

/** What a command reaches the outside with. A test has its own of each. */
export interface SessionParts {
  launcher: (options: RunOptions, directory: string, host: Host) => Launcher;
  connect: (connection: Connection, host: Host) => Forge;
  /** The token that GitHub's CLI holds for a server. */
  savedToken: (serverUrl: string, host: Host) => Promise<string | undefined>;
  sandbox: (options: TestOptions, root: string, host: Host) => Sandbox;
}

/** One command's work in a terminal: its clone, its ways to GitHub and to a model, and its stores. */
export class Session {
  private opened: Promise<LocalClone> | undefined;
  private origin: Promise<string> | undefined;
  private readonly tokenFor = memoized(
    async (server: string) => tokenIn(this.host) ?? this.parts.savedToken(server, this.host),
  );

  constructor(
    readonly host: Host,
    readonly options: RunOptions,
    private readonly directory: string,
    private readonly parts: SessionParts,
  ) {}

  clone(): Promise<LocalClone> {
    return (this.opened ??= LocalClone.open(this.directory, this.host));
  }

  /** Empty outside a clone, and in one with no origin. */
  originAddress(): Promise<string> {
    return (this.origin ??= this.clone().then(
      async ({ git }) => (await git.attempt('config', 'remote.origin.url')) ?? '',
      () => '',
    ));
  }

  /** What a workspace needs. `root` is where a model's shell, if it has one, and the tests run. */
  async services(root: string): Promise<TerminalServices> {
    const { host, options, parts } = this;
    for (const warning of options.warnings) host.log.warn(warning);
    return {
      ...{ host, options },
      models: new Models(parts.launcher(options, root, host), host),
      sandbox: parts.sandbox(options.test, root, host),
      owner: repositoryAt(await this.originAddress())?.owner,
      openShared: readingOnce(async (name) =>
        (await this.hasToken()) ? (await this.forge(name)).contents.openRepository(name) : undefined,
      ),
    };
  }

  /** Opens a change of the clone. */
  async open(
    proposal: Proposal,
    { runsTests = true, ...focus }: CloneFocus & { runsTests?: boolean },
  ): Promise<{ workspace: Workspace; models: Models }> {
    const clone = await this.clone();
    const services = { ...(await this.services(clone.root)), ...(!runsTests && { sandbox: undefined }) };
    return { workspace: await openInClone(proposal, clone, services, focus), models: services.models };
  }

  /** A repository as the person's own token sees it. A terminal writes nothing there. */
  async forge(repository: RepositoryName, logins: string[] = [], address?: string): Promise<Forge> {
    const { host } = this;
    const server = serverFor(address ?? (await this.originAddress()), host);
    const token = await this.tokenFor(server);
    if (!token)
      throw new Problem(
        `A GitHub token is needed. Set GH_TOKEN or GITHUB_TOKEN, or run: gh auth login --hostname ${new URL(server).host}`,
      );
    const connection = connectionTo(repository, server, token, logins, host);
    const signals = { postSignal: host.signal, publishSignal: host.signal };
    return redactingForge(readOnly(this.parts.connect(connection, { ...host, ...signals })), host.secrets);
  }

  private async hasToken(): Promise<boolean> {
    const saved = this.originAddress().then((address) => this.tokenFor(serverFor(address, this.host)));
    return Boolean((await saved.catch(() => undefined)) ?? tokenIn(this.host));
  }

  /** A branch's stores, beginning with that of one kind of review. In a dry run they drop what is saved. */
  async storesOf(branch: string, first: (typeof LEDGER_KINDS)[number] = 'branch'): Promise<Store[]> {
    const folder = await (await this.clone()).sharedFolder();
    const stores = unique([first, ...LEDGER_KINDS]).map(
      (kind) => new GitStore(folder, { branch, kind }, this.host.log),
    );
    return this.options.dryRun
      ? stores.map((store) => ({ load: () => store.load(), save: () => Promise.resolve() }))
      : stores;
  }

  /** The stores of the branch that is checked out. */
  async currentStores(): Promise<Store[]> {
    const branch = await (await this.clone()).branchOf('HEAD');
    if (!branch)
      throw new Problem('Findings are kept for each branch, and HEAD is on none. Switch to the branch first.');
    return this.storesOf(branch);
  }
}
