import type { Written } from '../commands/comment.js';
import type { CiRun } from '../forge/runs.js';

export interface PullTrigger {
  kind: 'pull';
  number: number;
  /** The commit that the job's check belongs to, and its base branch. Without it, the PR's newest commit is meant. */
  pushed?: { head: string; baseBranch: string; base: string };
  /** Who started the run, if GitHub therefore withholds secrets and write access. */
  outsider?: 'a fork' | 'Dependabot' | undefined;
  /** The command or the reply that started the run. */
  comment?: Written;
}

export interface IssueTrigger {
  kind: 'issue';
  number: number;
  title: string;
  description: string;
  defaultBranch: string;
}

/** What an event asks of Proofmark. */
export type Trigger =
  | PullTrigger
  | IssueTrigger
  | { kind: 'ci run'; run: CiRun }
  | { kind: 'merge group'; head: string }
  | { kind: 'nothing'; reason: string };
