import type { RunOptions } from '../../config/options.js';
import type { Access } from '../../engine/access.js';
import type { GitHub } from '../../github/client.js';
import type { SummaryStyle } from '../../render/summary.js';
import type { Repository } from '../../repo/repository.js';
import type { Host } from '../../support/host.js';
import type { Written } from './commands.js';

/** What an event asks about a pull request. */
export interface PullRequest {
  kind: 'pull';
  number: number;
  /** The commit that the job's check belongs to, and its base branch. Without it, the PR's newest commit is meant. */
  pushed?: { head: string; baseBranch: string; base: string };
  /** Who started the run, if GitHub therefore withholds secrets and write access. */
  outsider?: 'a fork' | 'Dependabot' | undefined;
  /** The command or the reply that started the run. */
  comment?: Written;
}

export interface Fetching {
  repository: Repository;
  /** Resolves when these commits are in the repository. */
  fetch: (commits: string[]) => Promise<void>;
}

/** One step of a GitHub workflow, as the workflows see it. */
export interface Step {
  name: string;
  options: RunOptions;
  applyLabels: boolean;
  /** The name of the commit status to keep, and the page of this run. */
  statusCheck: string | undefined;
  runUrl: string;
  style: Omit<SummaryStyle, 'maxChars'>;
  host: Host;
  github: GitHub;
  /** `prepare` starts the install of the CLI, so that it overlaps with other work. */
  access: Access & { prepare(): void };
  /** The scratch repository. It is made when it is first asked for. */
  fetching(): Promise<Fetching>;
}
