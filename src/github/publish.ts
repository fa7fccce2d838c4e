import type { Report } from '../generated/report.js';
import type { State } from '../generated/state.js';
import { inlineComment } from '../render/finding.js';
import { summaryMarkdown, type SummaryStyle } from '../render/summary.js';
import { withState } from '../review/progress.js';
import { openFindings, type Review, toReport } from '../review/report.js';
import { mergeIntoNewer, mergeStates, NO_STATE } from '../review/state.js';
import { messageOf } from '../support/errors.js';
import type { Secrets } from '../support/secrets.js';
import { routingOf } from '../triage/routing.js';
import { type GitHub, WRITE_PULLS } from './client.js';
import { writerCheck } from './people.js';
import { postReview } from './post-review.js';
import { type Pull, readPull } from './pull.js';
import { addLabels, requestReviewers } from './route.js';
import { decodeState, encodeState, withoutState } from './state-codec.js';
import { findSummary, MAX_BODY_CHARS, summaryMarker, writeSummary } from './summary-comment.js';
import { findingThreads, markedComment } from './thread-marker.js';
import { readThreads, updateThreads } from './threads.js';

export interface Target {
  github: GitHub;
  /** The pull request as it was when the run began. */
  pull: Pull;
  name: string;
  applyLabels: boolean;
  style: Omit<SummaryStyle, 'maxChars'>;
  secrets: Secrets;
}

export function storedState(pull: Pull, name: string): State | undefined {
  return decodeState(findSummary(pull, name)?.body ?? '');
}

/** Puts a review on its pull request. Runs can overlap, so it reads the PR again before each write that depends on it. */
export class Publisher {
  private state: State;
  private pull: Pull;
  private readonly before: State;
  private readonly isWriter;

  constructor(
    private readonly review: Review,
    private readonly target: Target,
  ) {
    this.state = review.state;
    this.pull = target.pull;
    this.before = storedState(target.pull, target.name) ?? NO_STATE;
    this.isWriter = writerCheck(target.github);
  }

  /** The report as far as publishing has come. It is there also when `publish` has failed. */
  get report(): Report {
    const urls = new Map([...findingThreads(this.pull, this.target.name)].map(([id, { url }]) => [id, url]));
    return this.target.secrets.redactAll(toReport(withState(this.review, this.state), urls));
  }

  /** The summary goes last: once the state says that a file was reviewed, its findings must be safe. */
  async publish(): Promise<void> {
    const { github, name } = this.target;
    await this.catchUp();
    if (this.pull.head !== this.review.head)
      github.log.info('The pull request has a newer commit, whose run posts the comments.');
    else if (await this.postComments()) await this.catchUp();

    if (!this.newerState()) {
      const routed = await this.route();
      const updated = await updateThreads(github, this.state.findings, findingThreads(this.pull, name), name);
      if (routed || updated) await this.catchUp();
    }
    await writeSummary(github, this.pull, name, this.summaryBody());
  }

  private summaryBody(): string {
    const { name, style, secrets } = this.target;
    const newer = this.newerState();
    const block = encodeState(
      newer ? { ...mergeIntoNewer(this.before, newer, this.state), spent_usd: this.state.spent_usd } : this.state,
    );
    const room = MAX_BODY_CHARS - block.length;
    if (newer) return withoutState(findSummary(this.pull, name)?.body ?? '').slice(0, room) + block;
    const marker = summaryMarker(name);
    // Rendering can join the pieces of a secret that the model's Markdown had kept apart.
    return `${marker}\n${secrets.redact(summaryMarkdown(this.report, { ...style, maxChars: room - marker.length }))}\n${block}`;
  }

  private async catchUp(): Promise<void> {
    const { github, name } = this.target;
    this.pull = await readPull(github, this.pull.number);
    const theirs = storedState(this.pull, name) ?? this.before;
    const merged = this.newerState() ? this.state : mergeStates(this.before, this.state, theirs);
    const ours = new Set(this.state.findings.map(({ id }) => id));
    const fromOtherCommit = merged.findings.filter(
      ({ id, state }) => !ours.has(id) && state === 'open' && theirs.head !== this.review.head,
    );
    const followed = fromOtherCommit.length > 0 ? await this.review.follow(fromOtherCommit) : [];
    const current = merged.findings.map((finding) => followed.find(({ id }) => id === finding.id) ?? finding);
    const findings = await readThreads(current, findingThreads(this.pull, name), this.isWriter);
    this.state = { ...merged, findings, spent_usd: theirs.spent_usd + this.review.usage.usd };
  }

  /** The stored state, if this run's commit is older than the one that it describes. */
  private newerState(): State | undefined {
    const { head } = this.review;
    const stored = storedState(this.pull, this.target.name);
    const startedLate = this.target.pull.head !== head;
    return this.pull.head !== head && (stored?.head === this.pull.head || (startedLate && stored?.head !== head))
      ? stored
      : undefined;
  }

  /** Tells whether it tried to post any. Those that fail stay pending for the next run, and are in the summary. */
  private async postComments(): Promise<boolean> {
    const { github, name, secrets } = this.target;
    const drafts = openFindings(this.report).flatMap((finding) => {
      const tracked = this.state.findings.find(({ id }) => id === finding.id);
      if (!tracked || finding.placement !== 'pending' || !finding.anchor) return [];
      return [
        {
          finding,
          anchor: finding.anchor,
          body: markedComment(tracked, name, secrets.redact(inlineComment(finding, github.repositoryUrl))),
        },
      ];
    });
    if (drafts.length === 0) return false;
    try {
      const posted = await postReview(github, { number: this.pull.number, head: this.review.head }, drafts);
      const placements = new Map(
        drafts.map((draft) => [draft.finding.id, posted.includes(draft) ? 'inline' : 'summary'] as const),
      );
      const findings = this.state.findings.map((finding) => ({
        ...finding,
        placement: placements.get(finding.id) ?? finding.placement,
      }));
      this.state = { ...this.state, findings };
    } catch (error) {
      github.log.warn(messageOf(error));
    }
    return true;
  }

  /** Labels and reviewers follow a new triage only, and never twice, so that what a person undid stays undone. */
  private async route(): Promise<boolean> {
    const { newTriage, settings } = this.review;
    if (!newTriage) return false;
    const { github, applyLabels } = this.target;
    const { number, author } = this.pull;
    const { labelled, requested } = this.state;
    const routing = routingOf(newTriage, settings, author);
    const labels = applyLabels ? await addLabels(github, number, routing, labelled, WRITE_PULLS) : [];
    const reviewers = await requestReviewers(
      github,
      number,
      routing.reviewers.filter((name) => !requested.includes(name)),
    );
    this.state = { ...this.state, labelled: [...labelled, ...labels], requested: [...requested, ...reviewers] };
    return labels.length + reviewers.length > 0;
  }
}
