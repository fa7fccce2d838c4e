import { applyAll } from '../findings/apply.js';
import { commandKey, type LedgerEvent } from '../findings/events.js';
import type { Finding } from '../findings/finding.js';
import { byId, EMPTY_LEDGER, findingsOf, type Ledger } from '../findings/ledger.js';
import { merge } from '../findings/merge.js';
import { type GitHub, tolerate } from '../github/client.js';
import { addComment, deleteComment, editComment, MAX_BODY_CHARS } from '../github/comments.js';
import { type Comment, type Pull, readPull } from '../github/pull.js';
import { clip } from '../support/text.js';
import { type FindingThread, findingThreads, liveThreads } from './finding-threads.js';
import type { Hindsight } from './format-1.js';
import { summaryMarker, withMarker, withoutMarkers } from './markers.js';
import { readSummary, stateBlock } from './state-block.js';
import type { Cover, Store } from './store.js';

const PURPOSE = 'write the summary comment';
const MAX_NOTE_CHARS = 4000;

/** Keeps a step's ledger in its summary comment, with a copy of each posted finding in that finding's comment. */
export class PullStore implements Store {
  threads: FindingThread[];

  constructor(
    readonly github: GitHub,
    /** The pull request as it was last read. */
    public pull: Pull,
    readonly name: string,
  ) {
    this.threads = findingThreads(pull, name);
  }

  /** The summaries of this step. The first is the one to keep: the oldest that the token is sure to be allowed to edit. */
  get summaries(): Comment[] {
    const found = withMarker(this.pull.comments, summaryMarker(this.name));
    return found.sort((a, b) => Number(b.own) - Number(a.own) || a.id - b.id);
  }

  async load(): Promise<Ledger> {
    await this.readAgain();
    return this.stored();
  }

  /** The ledger as the pull request held it when it was last read. */
  stored(): Ledger {
    const ledgers = this.summaries.map((summary) => readSummary(summary.body, this.hindsight(summary)).ledger);
    if (ledgers.length > 0 && !ledgers.some(Boolean))
      this.github.log.warn('The state in the summary comment cannot be read, so every file is reviewed again.');
    const saved = ledgers.filter((ledger) => ledger !== undefined).reduce(merge, EMPTY_LEDGER);
    const ledger = this.threads
      .map(({ marked }) => ({ ...EMPTY_LEDGER, findings: byId([withProse(marked, saved.findings.get(marked.id))]) }))
      .reduce(merge, saved);
    return applyAll(
      ledger,
      findingsOf(ledger).flatMap((finding) => this.placementOf(finding)),
    );
  }

  async save(ledger: Ledger, cover?: Cover): Promise<void> {
    const [summary, ...twins] = this.summaries;
    const marker = summaryMarker(this.name);
    const earlier = readSummary(summary?.body ?? marker);
    const tail = stateBlock(ledger) + clip(earlier.note, MAX_NOTE_CHARS);
    const room = MAX_BODY_CHARS - tail.length;
    const text = cover ? `${marker}\n${withoutMarkers(cover(room - marker.length - 2))}\n` : earlier.cover;
    const body = text.slice(0, room) + tail;
    if (!(await this.edit(summary, body))) {
      const landed = async (): Promise<object | undefined> => {
        await this.readAgain();
        return this.edit(this.summaries[0], body);
      };
      await addComment(this.github, this.pull.number, body, PURPOSE, landed);
    }
    for (const twin of twins) await deleteComment(this.github, twin.id);
  }

  /** Reads the pull request afresh. */
  async readAgain(): Promise<void> {
    this.pull = await readPull(this.github, this.pull.number);
    this.threads = findingThreads(this.pull, this.name);
  }

  /** Gives undefined if there is no such comment to edit. */
  private async edit(summary: Comment | undefined, body: string): Promise<object | undefined> {
    if (!summary || summary.body === body) return summary;
    const editing = editComment(this.github, summary.id, body, PURPOSE);
    return editing.catch(summary.own ? tolerate('missing') : tolerate('missing', 'denied'));
  }

  /** A finding whose comment someone has deleted is explained in the summary instead. */
  private placementOf(finding: Finding): LedgerEvent[] {
    const { id, state, placement } = finding;
    if (liveThreads(finding, this.threads).length > 0) return [{ kind: 'placed', id, placement: 'inline' }];
    return state === 'open' && placement === 'inline' ? [{ kind: 'placed', id, placement: 'summary' }] : [];
  }

  private hindsight(summary: Comment): Hindsight {
    return {
      threadOf: (id) => this.threads.findLast(({ marked }) => marked.id === id)?.id ?? null,
      commandsOn: (id) =>
        this.pull.comments
          .filter(
            ({ body, createdAt, isBot }) => !isBot && createdAt < summary.updatedAt && body.toLowerCase().includes(id),
          )
          .map((comment) => commandKey('page', comment.id, 0)),
    };
  }
}

/** A marker holds no prose, so a record from one takes that of the saved finding. */
function withProse(marked: Finding, saved: Finding | undefined): Finding {
  if (saved?.quoteDigest !== marked.quoteDigest) return marked;
  return {
    ...marked,
    quote: saved.quote,
    detail: saved.detail,
    suggestion: saved.suggestion,
    evidence: saved.evidence,
  };
}
