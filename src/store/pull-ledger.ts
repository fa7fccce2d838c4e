import type { Comment, Pull } from '../forge/pulls.js';
import { applyAll } from '../ledger/apply.js';
import { commandKey, type LedgerEvent } from '../ledger/events.js';
import type { Finding } from '../ledger/finding.js';
import { byId, EMPTY_LEDGER, findingsOf, type Ledger } from '../ledger/ledger.js';
import { merge } from '../ledger/merge.js';
import { withProof } from '../ledger/proof.js';
import { type FindingThread, findingThreads, liveThreads } from './finding-threads.js';
import type { PageFacts } from './format-1.js';
import { keptFirst, summaryMarker } from './markers.js';
import { readSummary } from './state-block.js';
import { readTest } from './stored-test.js';
import { readTriageComments, triageMarker } from './triage-comment.js';

/** A pull request at one moment, with what one step keeps on it. */
export interface PullSnapshot {
  pull: Pull;
  /** The step's name. */
  name: string;
  threads: FindingThread[];
  /** The first is the one to keep: the oldest that the token is sure to be allowed to edit. */
  summaries: Comment[];
  /** What the summaries hold, joined with the copy of each posted finding in its comment. */
  stored: Ledger;
  /** There are summaries, and none holds a state that can be read. */
  damaged: boolean;
}

export function snapshotOf(pull: Pull, name: string): PullSnapshot {
  const threads = findingThreads(pull, name);
  const summaries = keptFirst(pull.comments, summaryMarker(name));
  const ledgers = summaries.flatMap(
    (summary) => readSummary(summary.body, factsOf(pull, threads, summary)).ledger ?? [],
  );
  // Explaining a failed run counts against the pull request's budget too.
  const { spend } = readTriageComments(keptFirst(pull.comments, triageMarker('ci', name)));
  const saved = ledgers.reduce(merge, { ...EMPTY_LEDGER, spend });
  const joined = threads
    .map(({ marked }) => ({ ...EMPTY_LEDGER, findings: byId([withProse(marked, saved.findings.get(marked.id))]) }))
    .reduce(merge, saved);
  const findings = byId(findingsOf(joined).map((finding) => withTest(finding, threads)));
  const stored = applyAll({ ...joined, findings }, placementsIn(joined, threads));
  return { pull, name, threads, summaries, stored, damaged: summaries.length > 0 && ledgers.length === 0 };
}

/** Which findings have a comment. One whose comment someone has deleted is explained in the summary instead. */
export function placementsIn(ledger: Ledger, threads: FindingThread[]): LedgerEvent[] {
  return findingsOf(ledger).flatMap((finding): LedgerEvent[] => {
    const { id, state, placement } = finding;
    if (liveThreads(finding, threads).length > 0) return [{ kind: 'placed', id, placement: 'inline' }];
    return state === 'open' && placement === 'inline' ? [{ kind: 'placed', id, placement: 'summary' }] : [];
  });
}

function factsOf({ comments }: Pull, threads: FindingThread[], summary: Comment): PageFacts {
  const olderCommands = (words: RegExp): string[] =>
    comments
      .filter(({ body, createdAt, isBot }) => !isBot && createdAt < summary.updatedAt && words.test(body))
      .map((comment) => commandKey('page', comment.id, 0));
  return {
    threadOf: (id) => threads.findLast(({ marked }) => marked.id === id)?.id ?? null,
    commandsOn: (id) => olderCommands(new RegExp(id, 'i')),
    fullReviews: () => olderCommands(/review\s+full/i).sort(),
  };
}

function withTest(finding: Finding, threads: FindingThread[]): Finding {
  const stored = threads
    .filter(({ marked }) => marked.id === finding.id)
    .map(({ text }) => readTest(text, finding.proof?.digest).stored)
    .find(Boolean);
  return stored ? withProof(finding, { stored }) : finding;
}

/** A marker holds no prose, so a record from one takes that of the saved finding. */
function withProse(marked: Finding, saved: Finding | undefined): Finding {
  if (saved?.quoteDigest !== marked.quoteDigest) return marked;
  const { quote, detail, suggestion, evidence } = saved;
  const { seen } = saved.seen.commit === marked.seen.commit ? saved : marked;
  return { ...marked, quote, detail, suggestion, evidence, seen };
}
