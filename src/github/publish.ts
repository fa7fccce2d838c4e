import type { Report } from '../generated/report.js';
import type { Finding, State } from '../generated/state.js';
import { inlineComment } from '../render/finding.js';
import { summaryMarkdown, type SummaryStyle } from '../render/summary.js';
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
    return this.target.secrets.redactAll(toReport({ ...this.review, state: this.state }, urls));
  }

  /** The summary goes last: once the state says that a file was reviewed, its findings must be safe. */
  async publish(): Promise<void> {
    const { github, name, style } = this.target;
    await this.catchUp();
    if (this.pull.head !== this.review.head)
      github.log.info('The pull request has a newer commit, whose run posts the comments.');
    else if (await this.postComments()) await this.catchUp();

    const newer = this.newerState();
    if (newer) {
      const merged = { ...mergeIntoNewer(this.before, newer, this.state), spent_usd: this.state.spent_usd };
      const text = withoutState(findSummary(this.pull, name)?.body ?? '');
      const block = encodeState(merged);
      return writeSummary(github, this.pull, name, text.slice(0, MAX_BODY_CHARS - block.length) + block);
    }
    await this.route();
    const resolved = await updateThreads(github, this.state.findings, findingThreads(this.pull, name), name);
    this.update(({ id, state }) => state === 'dismissed' && resolved.has(id), { dismissed_via: 'thread' });
    const [marker, block] = [summaryMarker(name), encodeState(this.state)];
    const text = summaryMarkdown(this.report, { ...style, maxChars: MAX_BODY_CHARS - marker.length - block.length });
    await writeSummary(github, this.pull, name, `${marker}\n${text}\n${block}`);
  }

  private async catchUp(): Promise<void> {
    const { github, name } = this.target;
    this.pull = await readPull(github, this.pull.number);
    const theirs = storedState(this.pull, name) ?? this.before;
    const merged = this.newerState() ? this.state : mergeStates(this.before, this.state, theirs);
    const findings = await readThreads(merged.findings, findingThreads(this.pull, name), this.isWriter);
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
    const { github, name } = this.target;
    const drafts = openFindings(this.report).flatMap((finding) => {
      const tracked = this.state.findings.find(({ id }) => id === finding.id);
      if (!tracked || finding.placement !== 'pending' || !finding.anchor) return [];
      return [
        {
          finding,
          anchor: finding.anchor,
          body: markedComment(tracked, name, inlineComment(finding, github.repositoryUrl)),
        },
      ];
    });
    if (drafts.length === 0) return false;
    await postReview(github, { number: this.pull.number, head: this.review.head }, drafts, (id, placement) => {
      this.update((finding) => finding.id === id, { placement });
    }).catch((error: unknown) => {
      github.log.warn(messageOf(error));
    });
    return true;
  }

  /** Labels and reviewers follow a new triage only, and never twice, so that what a person undid stays undone. */
  private async route(): Promise<void> {
    const { newTriage, settings } = this.review;
    if (!newTriage) return;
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
  }

  private update(selected: (finding: Finding) => boolean, fields: Partial<Finding>): void {
    this.state = {
      ...this.state,
      findings: this.state.findings.map((finding) => (selected(finding) ? { ...finding, ...fields } : finding)),
    };
  }
}
