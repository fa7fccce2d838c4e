import { fixWasDenied } from '../findings/decisions.js';
import type { Finding } from '../findings/finding.js';
import { findingsOf, type Ledger } from '../findings/ledger.js';
import { deleteThread, editThread, setResolved } from '../github/comments.js';
import { statusBanner } from '../render/finding.js';
import { stillOpenReply } from '../render/replies.js';
import { reasonOf } from '../report/ending.js';
import { type FindingThread, liveThreads, markedComment } from '../store/finding-threads.js';
import type { PullStore } from '../store/pull-store.js';
import { messageOf } from '../support/errors.js';
import { ensureReply, replyOn } from './replies.js';

type Write = () => Promise<void>;

// GitHub blocks a burst of writes. What is left is done by the next run.
const MAX_WRITES = 30;

/** Makes each finding's thread show its state, and tells whether any did not. */
export async function updateThreads(store: PullStore, ledger: Ledger): Promise<boolean> {
  const writes = findingsOf(ledger).flatMap((finding) => {
    const threads = liveThreads(finding, store.threads);
    const spare = spareTwins(threads);
    return [
      ...spare.map(
        (thread): Write =>
          () =>
            deleteThread(store.github, thread),
      ),
      ...threads
        .filter((thread) => !spare.includes(thread))
        .flatMap((thread) => [...stateChange(finding, thread, store), ...fixNotSeen(finding, thread, store)]),
    ];
  });
  try {
    for (const write of writes.slice(0, MAX_WRITES)) await write();
  } catch (error) {
    store.github.log.warn(messageOf(error));
  }
  return writes.length > 0;
}

/** Of the threads that two runs posted together, those that nobody has touched can go, as long as one stays. */
function spareTwins(threads: FindingThread[]): FindingThread[] {
  const untouched = threads.filter(({ resolved, replies }) => !resolved && replies.length === 0);
  return untouched.length === threads.length ? untouched.slice(1) : untouched;
}

function stateChange(finding: Finding, thread: FindingThread, { github, name }: PullStore): Write[] {
  if (thread.marked.state === finding.state) return [];
  const reason = reasonOf(finding);
  const banner = reason === null ? undefined : statusBanner({ state: finding.state, reason });
  return [
    async () => {
      await editThread(github, thread, markedComment(finding, name, banner, thread.text));
      await setResolved(github, thread, finding.state !== 'open');
    },
  ];
}

function fixNotSeen(finding: Finding, thread: FindingThread, store: PullStore): Write[] {
  const topic = { subject: 'fix-not-seen', thread };
  if (!thread.resolved || !fixWasDenied(finding, thread.id) || replyOn(store, topic)) return [];
  return [
    async () => {
      await ensureReply(store, { ...topic, text: stillOpenReply(finding.id) });
      await setResolved(store.github, thread, false);
    },
  ];
}
