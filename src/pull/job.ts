import type { Models } from '../engine/models.js';
import type { Forge } from '../forge/forge.js';
import type { RunOptions } from '../settings/options.js';
import type { Clock } from '../support/clock.js';
import type { Host } from '../support/host.js';
import type { ForgeWorkspaces } from '../workspace/on-forge.js';
import type { CommandKind, UserComment } from './commands/command.js';

/** One run of one step of a GitHub workflow: its inputs, and its ways to the outside. */
export interface Job {
  /** The step's name. Several steps can review one pull request, each with a ledger of its own. */
  name: string;
  options: RunOptions;
  applyLabels: boolean;
  /** The name of the commit status to keep. */
  statusCheck: string | undefined;
  run: {
    /** Names this run in a ledger. */
    id: string;
    url: string;
    /** The job is being run again, perhaps long after its event. */
    isRerun: boolean;
  };
  host: Host;
  clock: Clock;
  forge: Forge;
  models: Models;
  workspaces: ForgeWorkspaces;
  /** The commands that a comment can give, in the order of the help. */
  commands: CommandKind[];
}

/** What an event of the pull request itself says of it. */
export interface PullEvent {
  head: string;
  baseBranch: string;
  /** Who pushed, and the head before that. */
  push?: { by: string; before: string | undefined } | undefined;
  /** With this event the pull request starts to count at its head, which another may have made green. */
  arrives?: boolean;
  /** The base branch before a change of base. */
  formerBase?: string | undefined;
}

export interface PullTrigger {
  kind: 'pull';
  number: number;
  /** The commit that the job's check belongs to, and its base branch. Without it, the PR's newest commit is meant. */
  pushed?: PullEvent;
  /** Who started the run, if GitHub therefore withholds secrets and write access. */
  outsider?: 'a fork' | 'Dependabot' | undefined;
  /** The command or the reply that started the run. */
  comment?: UserComment;
}
