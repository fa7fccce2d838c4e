import type { Written } from '../../commands/comment.js';
import type { Task } from '../../commands/table.js';
import type { Finding } from '../../findings/finding.js';
import { findingsOf, type Ledger } from '../../findings/ledger.js';
import { topicOf } from '../../publish/replies.js';
import { REFUSALS } from '../../render/refusals.js';
import { type PullState, withEvents, withMessages } from './state.js';

export interface TaskOrder {
  key: string;
  comment: Written;
  task: Task;
}

export interface TaskResult {
  state: PullState;
  /** They fail the job. */
  errors: string[];
  /** The commit that it made. */
  commit?: string;
}

/** Ends a task with its one answer. */
export function answered(state: PullState, { key, comment, task }: TaskOrder, ...texts: string[]): PullState {
  return withMessages(
    withEvents(state, { kind: 'taken', key }),
    ...texts.filter(Boolean).map((text) => ({ ...topicOf(task.name, comment, state), text })),
  );
}

/** The open findings that a task is about, and what is said of the closed ones that it names. */
export function targetsOf({ name, targets }: Task, ledger: Ledger): { open: Finding[]; refusals: string[] } {
  const named = findingsOf(ledger).filter(({ id, state }) =>
    targets.length > 0 ? targets.includes(id) : state === 'open',
  );
  return {
    open: named.filter(({ state }) => state === 'open'),
    refusals: named.flatMap(({ id, state }) => (state === 'open' ? [] : REFUSALS.wrongState(id, state, name))),
  };
}
