import { setMaxListeners } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Environment } from './environment.js';
import type { Secrets } from './secrets.js';
import { abortAfter, abortLater, Interruption } from './stop.js';

/** What a front lends to the pipeline: the machine, and the time that it may take. */
export interface Host {
  env: Environment;
  log: Log;
  secrets: Secrets;
  /** A private folder, removed when the job ends. */
  scratch: string;
  /** Aborts with an Interruption when collecting and asking must stop. */
  signal: AbortSignal;
  /** Aborts a little later, so that what was found can still be posted. */
  postSignal: AbortSignal;
  /** Aborts last, so that a slow post leaves time to save what was paid for. */
  publishSignal: AbortSignal;
  cancelled(): boolean;
}

const MOST_RESERVED_FOR_PUBLISHING_MS = 60_000;
const PUBLISHING_GRACE_MS = 10_000;
// A runner sends its second signal 7.5 s after the first.
const CANCEL_GRACE_MS = 6000;

export async function withHost<Result>(
  setup: Pick<Host, 'env' | 'log' | 'secrets'> & { temp: string; timeoutMinutes: number },
  job: (host: Host) => Promise<Result>,
): Promise<Result> {
  const { temp, timeoutMinutes, ...lent } = setup;
  const [work, posting, publishing] = [new AbortController(), new AbortController(), new AbortController()];
  setMaxListeners(0, work.signal, posting.signal, publishing.signal);
  const limit = timeoutMinutes * 60_000;
  abortAfter(work, limit - Math.min(limit / 10, MOST_RESERVED_FOR_PUBLISHING_MS), timeoutMinutes);
  abortAfter(posting, limit + PUBLISHING_GRACE_MS / 2, timeoutMinutes);
  abortAfter(publishing, limit + PUBLISHING_GRACE_MS, timeoutMinutes);

  let cancelled = false;
  const cancel = (): void => {
    cancelled = true;
    const reason = new Interruption('cancelled', 'The run was cancelled.');
    work.abort(reason);
    abortLater(posting, CANCEL_GRACE_MS / 2, reason);
    abortLater(publishing, CANCEL_GRACE_MS, reason);
  };
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  for (const name of signals) process.on(name, cancel);
  const scratch = await mkdtemp(join(temp, 'proofmark-work-'));
  try {
    return await job({
      ...lent,
      scratch,
      signal: work.signal,
      postSignal: posting.signal,
      publishSignal: publishing.signal,
      cancelled: () => cancelled,
    });
  } finally {
    // Ends whatever a failed job left running.
    for (const controller of [work, posting, publishing])
      controller.abort(new Interruption('cancelled', 'The run has ended.'));
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
    for (const name of signals) process.off(name, cancel);
  }
}

/** Progress for a person. Any text may come from a PR or a model, so a front makes it inert before printing it. */
export interface Log {
  info(message: string): void;
  warn(message: string): void;
  /** Many lines under one title. */
  block(title: string, text: string): void;
}
