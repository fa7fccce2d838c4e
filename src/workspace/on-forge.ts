import { type Contents, readingOnce } from '../forge/contents.js';
import type { Pull } from '../forge/pulls.js';
import { noChangeAt, type Repository } from '../git/repository.js';
import type { Entry } from '../git/tree.js';
import type { TeamSettings } from '../settings/settings.js';
import { Problem } from '../support/errors.js';
import { type Files, filesOfTree, settingsFilesOf } from './own-settings.js';
import { resolveSettings, type SettingsSources } from './settings.js';
import { openWorkspace, type Workspace, type WorkspaceServices } from './workspace.js';

/** One commit of a pull request, fetched. Its diff is read only when the workspace is opened. */
export interface FetchedVersion {
  settings: TeamSettings;
  /** A fork's workspace runs no code, unless a writer has asked for just that. */
  open(permit?: { runsForkCode?: boolean | undefined }): Promise<Workspace>;
}

/** Opens the workspaces of one job of the action. */
export class ForgeWorkspaces {
  private readonly openShared = readingOnce((name) => this.contents.openRepository(name));

  constructor(
    private readonly services: WorkspaceServices,
    private readonly contents: Contents,
    /** The scratch repository. It is made when it is first asked for. */
    private readonly repository: () => Promise<Repository>,
    private readonly home: { owner: string; defaultBranch: string },
  ) {}

  async fetch(pull: Pull, head: string): Promise<FetchedVersion> {
    const { services, openShared, home } = this;
    const { title, description, baseBranch, fork } = pull;
    if (fork && services.options.allowList.shellRules.length > 0)
      throw new Problem("allowed-tools has a Bash rule, which is refused on a fork's pull request. Remove it.");
    const { mergeBase: base, tip: trusted } = await this.contents.baseCommits(baseBranch, head);
    const otherCommits = baseBranch === this.home.defaultBranch ? [] : [await this.defaultTip()];
    const repository = await this.repository();
    await repository.fetch?.([head, base, trusted, ...otherCommits]);
    const proposal = { repository, base, head, trusted, title, description, baseBranch };
    const settings = await this.resolve(settingsFilesOf(proposal));
    let opened: Promise<Workspace> | undefined;
    return {
      settings,
      async open({ runsForkCode } = {}) {
        const workspace = await (opened ??= openWorkspace(proposal, settings, {
          ...(fork ? withoutPorts(services) : services),
          ...home,
          openShared,
          otherCommits,
        }));
        if (fork && runsForkCode && services.options.test.ports.length > 0)
          services.host.log.warn(
            "A fork's tests get none of test-ports, since a service could let them out of the sandbox.",
          );
        return fork && !runsForkCode ? { ...workspace, tests: undefined } : workspace;
      },
    };
  }

  /** The names and modes of a commit's files. */
  async entriesAt(commit: string): Promise<ReadonlyMap<string, Entry>> {
    const repository = await this.repository();
    await repository.fetch?.([commit]);
    return repository.tree(commit).entries();
  }

  /** The default branch as it stands. */
  async openDefault(): Promise<Workspace> {
    const { services, openShared, home } = this;
    const tip = await this.defaultTip();
    const repository = await this.repository();
    await repository.fetch?.([tip]);
    const settings = await this.resolve({ trusted: filesOfTree(repository.tree(tip)) });
    return openWorkspace(noChangeAt(repository, tip), settings, {
      ...services,
      ...home,
      openShared,
      otherCommits: [],
      sandbox: undefined,
    });
  }

  /** The settings of a pull request's base branch, with no commit fetched. */
  settingsFor({ baseBranch, head }: Pull): Promise<TeamSettings> {
    const base = this.filesAt(async () => (await this.contents.baseCommits(baseBranch, head)).mergeBase);
    return this.resolve({ trusted: this.filesAt(() => baseBranch), change: { base, head: this.filesAt(() => head) } });
  }

  /** The same for the default branch. */
  defaultSettings(): Promise<TeamSettings> {
    return this.resolve({ trusted: this.filesAt(() => undefined) });
  }

  private async defaultTip(): Promise<string> {
    const { defaultBranch } = this.home;
    return (await this.contents.baseCommits(defaultBranch, defaultBranch)).tip;
  }

  private resolve(sources: Omit<SettingsSources, 'openShared' | 'inTerminal'>): Promise<TeamSettings> {
    const { options, host } = this.services;
    const { openShared } = this;
    return resolveSettings({ ...sources, openShared, inTerminal: false }, options, host.log);
  }

  private filesAt(ref: () => string | undefined | Promise<string>): Files {
    return {
      read: async (path) => this.contents.readFile(path, await ref()),
      // No rule is read without a fetch, so no skill is looked for.
      has: () => Promise.resolve(true),
    };
  }
}

const withoutPorts = ({ options, ...rest }: WorkspaceServices): WorkspaceServices => ({
  ...rest,
  options: { ...options, test: { ...options.test, ports: [] } },
});
