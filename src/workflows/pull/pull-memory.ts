import type { Review } from '../../findings/ledger.js';
import { contribution, merge } from '../../findings/merge.js';
import type { WriterCheck } from '../../github/people.js';
import { liveThreads } from '../../store/finding-threads.js';
import type { PullStore } from '../../store/pull-store.js';
import type { Secrets } from '../../support/secrets.js';
import { Memory } from '../memory.js';
import { type Command, type CommandComment, commandsIn } from './commands.js';
import { commandEvents, type Page, threadEvents } from './decisions.js';

/** A pull request's ledger, which also takes in what people have said and done there. */
export class PullMemory extends Memory {
  /** The last try to read the pull request failed. */
  private behind = false;

  constructor(
    override readonly store: PullStore,
    private readonly people: { isWriter: WriterCheck; secrets: Secrets },
    /** The comment that started the run, as it was written. */
    private readonly trigger: CommandComment | undefined,
  ) {
    super(store, store.stored());
  }

  /** The inline comment of each finding that has one. */
  get urls(): Map<string, string> {
    return new Map(
      this.findings.flatMap((finding) =>
        liveThreads(finding, this.store.threads)
          .slice(0, 1)
          .map(({ first }) => [finding.id, first.url] as const),
      ),
    );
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
    await this.takeCommands();
  }

  /** Takes every command that no run has taken, so that none is lost with a run that failed. */
  async takeCommands(): Promise<void> {
    for (const command of this.commands()) this.record(...(await commandEvents(command, this.ledger, this.page)));
  }

  /** A resolving may be a fix or a dismissal. Only a whole review of the newest commit can tell, so it waits for one. */
  override async takeResolvings({ head, base, whole }: Pick<Review, 'head' | 'base' | 'whole'>): Promise<void> {
    if (this.behind || !whole || head !== this.store.pull.head) return;
    for (const finding of this.findings.filter(
      ({ commit, lines }) => [head, base].includes(commit) || lines === 'gone',
    ))
      this.record(...(await threadEvents(finding, this.page)));
  }

  /** Saves only what a run on an older commit may add, and leaves the summary's text alone. */
  async saveContribution(): Promise<void> {
    await this.store.save(merge(this.loaded, contribution(this.ledger, this.loaded)));
  }

  private commands(): Command[] {
    const { trigger } = this;
    const others = this.store.pull.comments.filter(({ id }) => id !== trigger?.id);
    return [...others, ...(trigger ? [trigger] : [])].sort((a, b) => a.id - b.id).flatMap(commandsIn);
  }

  private get page(): Page {
    return { ...this.people, threads: this.store.threads, viewer: this.store.pull.viewer };
  }
}
