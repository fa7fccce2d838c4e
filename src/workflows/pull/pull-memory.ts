import type { GuardRails } from '../../findings/guard-rails.js';
import type { Review } from '../../findings/ledger.js';
import { contribution, merge } from '../../findings/merge.js';
import type { WriterCheck } from '../../github/people.js';
import type { Thread } from '../../github/pull.js';
import type { Remark } from '../../passes/discussion.js';
import type { Message } from '../../publish/replies.js';
import { liveThreads } from '../../store/finding-threads.js';
import { isMarked } from '../../store/markers.js';
import type { PullStore } from '../../store/pull-store.js';
import type { Cover } from '../../store/store.js';
import { compareText } from '../../support/lists.js';
import type { Secrets } from '../../support/secrets.js';
import { Memory } from '../memory.js';
import { type Command, commandsIn, keyOf, type Written } from './commands.js';
import { type Page, ruleOnCommand, ruleOnThreads, type Ruling, threadOf } from './decisions.js';

/** A pull request's ledger, which also takes in what people have said and done there. */
export class PullMemory extends Memory {
  /** What this run has to tell people. */
  readonly outbox: Message[] = [];
  /** Until the settings are known, no decision is taken. */
  private rails: GuardRails | undefined;
  /** The last try to read the pull request failed. */
  private behind = false;

  constructor(
    override readonly store: PullStore,
    private readonly people: { isWriter: WriterCheck; secrets: Secrets },
    /** The comment that started the run, as it was written. */
    private readonly trigger: Written | undefined,
  ) {
    super(store, store.stored());
  }

  /** The inline comment of each finding that has one. */
  get urls(): Map<string, string> {
    const urls = new Map<string, string>();
    for (const finding of this.findings) {
      const [thread] = liveThreads(finding, this.store.threads);
      if (thread) urls.set(finding.id, thread.first.url);
    }
    return urls;
  }

  /** A failure must not cost the answers that were paid for, so it waits for `mustBeCurrent`. */
  override async catchUp(): Promise<void> {
    this.behind = await this.reload().then(
      () => false,
      () => true,
    );
  }

  /** Nothing is written on an old view of the pull request. */
  async mustBeCurrent(): Promise<void> {
    if (this.behind) await this.reload();
  }

  async reload(): Promise<void> {
    await super.catchUp();
    if (this.rails) await this.takeCommands(this.rails);
  }

  /** Takes every command that no run has taken, so that none is lost with a run that failed. */
  async takeCommands(rails: GuardRails): Promise<void> {
    this.rails = rails;
    for (const command of this.commands()) this.abide(await ruleOnCommand(command, this.ledger, this.pageWith(rails)));
  }

  /** A resolving may be a fix or a dismissal. Only a whole review of the newest commit can tell, so it waits for one. */
  override async takeResolvings({ head, base, whole }: Pick<Review, 'head' | 'base' | 'whole'>): Promise<void> {
    if (!this.rails || this.behind || !whole || head !== this.store.pull.head) return;
    for (const finding of this.findings.filter(
      ({ commit, lines }) => [head, base].includes(commit) || lines === 'gone',
    ))
      this.abide(await ruleOnThreads(finding, this.pageWith(this.rails)));
  }

  override async remarks(): Promise<Map<string, Remark[]>> {
    const remarks = new Map<string, Remark[]>();
    for (const thread of this.store.threads) {
      const replies = thread.replies.filter(
        (reply) => !isMarked(reply.body) && commandsIn({ ...reply, edited: false }).length === 0,
      );
      remarks.set(thread.marked.id, [...(remarks.get(thread.marked.id) ?? []), ...(await this.heardOf(replies))]);
    }
    return remarks;
  }

  /** Those of the comments that a model may read: Proofmark's own, the author's and the writers'. */
  async heardOf(comments: Thread['replies']): Promise<Remark[]> {
    const heard: Remark[] = [];
    for (const { author, body, trusted, isBot } of comments) {
      if (trusted && isMarked(body)) heard.push({ login: 'You', text: body.slice(body.indexOf('\n') + 1) });
      else if (!isBot && (author === this.store.pull.author || (await this.people.isWriter(author))))
        heard.push({ login: author, text: body });
    }
    return heard;
  }

  async save(cover: Cover): Promise<void> {
    await this.store.save(this.ledger, cover);
    this.loaded = this.ledger;
  }

  /** Saves only what a run on an older commit may add, and leaves the summary's text alone. */
  async saveContribution(): Promise<void> {
    await this.store.save(merge(this.loaded, contribution(this.ledger, this.loaded)));
  }

  private abide(rulings: Ruling[]): void {
    this.record(...rulings.map(({ event }) => event));
    this.outbox.push(...rulings.flatMap(({ refusal }) => refusal ?? []));
  }

  private commands(): Command[] {
    const { pull, threads } = this.store;
    const replies = threads.flatMap(({ first, replies: all }) =>
      all.map((reply) => ({ ...reply, inReplyTo: first.id })),
    );
    const comments: Written[] = [...pull.comments, ...replies];
    const { trigger } = this;
    const others = trigger ? comments.filter((comment) => keyOf(comment) !== keyOf(trigger)) : comments;
    const asWritten = trigger && {
      ...trigger,
      createdAt: comments.find((comment) => !others.includes(comment))?.createdAt ?? trigger.createdAt,
    };
    return [...others, ...(asWritten ? [asWritten] : [])]
      .sort((a, b) => compareText(a.createdAt, b.createdAt) || a.id - b.id)
      .flatMap((comment) => commandsIn(comment, threadOf(comment, threads)?.marked.id));
  }

  private pageWith(rails: GuardRails): Page {
    return { ...this.people, rails, threads: this.store.threads, viewer: this.store.pull.viewer };
  }
}
