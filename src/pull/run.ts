import { JOB_IDENTITY } from '../forge/forge.js';
import type { Reaction } from '../forge/pulls.js';
import type { Report } from '../generated/report.js';
import { mayReturn } from '../ledger/finding.js';
import { findingsOf } from '../ledger/ledger.js';
import { skipped, withErrors } from '../output/report.js';
import type { PullSnapshot } from '../store/pull-ledger.js';
import { messageOf } from '../support/errors.js';
import type { UserComment } from './commands/command.js';
import { isHandled } from './commands/once.js';
import { jobReport, replacedReport } from './job-report.js';
import type { Job, PullTrigger } from './job.js';
import { noticeTo, repliesOn } from './publish/replies.js';
import { type EventRequest, mayAskModel, NO_REQUEST, requestOf } from './request.js';
import { holdOn } from './standing.js';
import { type PullState, readSnapshot, refreshed, stateOf, storedReview, withNotices } from './state.js';
import { markNewBase, markUnread, releaseCommit, sync } from './sync.js';
import { doWork, type ReviewCommit, type WorkResults } from './work.js';

/** The work on one commit, after its sync. */
interface SyncedWork {
  report: Report;
  state: PullState;
  failures: string[];
  results: WorkResults;
}

// GitHub takes a moment to show a new commit as the pull request's head.
const HEAD_WAITS_MS = [500, 1000, 2000, 4000, 8000];

/** One run on one pull request: read it, run the commands, review, and sync. */
export class PullRun {
  constructor(
    private readonly job: Job,
    private readonly review: ReviewCommit,
  ) {}

  async handle(trigger: PullTrigger): Promise<Report> {
    const { comment, pushed } = trigger;
    if (comment && !(await this.canWrite(comment, trigger)))
      return skipped(`${comment.author} has no write access, so the comment is ignored.`);
    // A job that is run again may be about a commit that has long been settled.
    const { isRerun } = this.job.run;
    if (!isRerun) await markNewBase(trigger, this.job);
    const snapshot = await readSnapshot(trigger.number, this.job).catch(async (error: unknown) => {
      await (isRerun ? markNewBase : markUnread)(trigger, this.job);
      throw error;
    });
    const report = snapshot.pull.open
      ? await this.handleOpen(trigger, snapshot)
      : skipped('The pull request is closed.');
    const left = snapshot.pull.open ? pushed?.push?.before : pushed?.head;
    return left
      ? withErrors(report, await releaseCommit(left, trigger, this.job).catch((error: unknown) => [messageOf(error)]))
      : report;
  }

  private async handleOpen(trigger: PullTrigger, snapshot: PullSnapshot): Promise<Report> {
    const request = requestOf(trigger.comment, snapshot, this.job);
    if ('skippedBecause' in request) return skipped(request.skippedBecause);
    const unpaid = this.lacksSecrets(request, trigger);
    const state = stateOf(snapshot, trigger);
    return unpaid ? skipped(unpaid) : (replacedReport(state, this.job) ?? this.carryOut(request, state));
  }

  private async carryOut(request: EventRequest, read: PullState): Promise<Report> {
    const { job } = this;
    const { comment, pushed } = read.trigger;
    const { commands, mistakes } = request;
    for (const mistake of mistakes) job.host.log.warn(mistake);
    const takesTime = mayAskModel(request);
    if (comment && takesTime && !commands.some(({ isPlainReply }) => isPlainReply)) await this.react(comment, 'eyes');
    const start = comment ? withNotices(read, comment, ...mistakes) : read;
    const done = await this.reviewOwnCommit(
      await this.workAndSync(start, request, pushed?.head ?? read.pull.head),
      request,
    );
    if (takesTime) return this.checkOverlap(done);
    const isRepeat = commands.some((command) => command.kind.type === 'free' && isHandled(command, read, read.ledger));
    if (comment && !isRepeat) await this.react(comment, wasRefused(comment, request, done) ? 'confused' : '+1');
    return done.report;
  }

  /** Why an outsider's run cannot pay for what its comment asks. */
  private lacksSecrets({ commands }: EventRequest, { outsider }: PullTrigger): string | undefined {
    const paid = commands.find(({ kind }) => kind.type === 'paid');
    if (!paid || !outsider || this.job.models.haveAccount) return undefined;
    const usage = paid.ids.length > 0 ? `${paid.kind.name} ID` : paid.kind.help?.usage;
    return `A reply on a pull request from ${outsider} gets no secrets. Comment /proofmark ${usage ?? ''} on its page instead.`;
  }

  /** If the look-up fails, the command waits for the next run. It may be a reopen, so the status is set to pending first. */
  private async canWrite({ author }: UserComment, trigger: PullTrigger): Promise<boolean> {
    try {
      return await this.job.forge.pulls.canWrite(author);
    } catch (error) {
      const snapshot = await readSnapshot(trigger.number, this.job);
      if (snapshot.pull.open) await this.workAndSync(stateOf(snapshot, trigger), NO_REQUEST, snapshot.pull.head);
      throw error;
    }
  }

  private async workAndSync(start: PullState, request: EventRequest, head: string): Promise<SyncedWork> {
    const { job, review } = this;
    const results = await doWork(start, { job, request, head, baseBranch: start.pull.baseBranch, review });
    const { attempt, thrown } = results;
    const synced = await sync(results.state, job, attempt);
    if (thrown) {
      for (const error of synced.errors) job.host.log.warn(error);
      throw thrown.error;
    }
    const errors = [...results.errors, ...synced.errors];
    const failures = [...(attempt?.result === 'made' ? attempt.review.errors : []), ...errors];
    const report = withErrors(jobReport(request, results, synced, job), errors);
    return { report, state: synced.state, failures, results };
  }

  /** A commit by the job's token starts no run by itself, so the run that made it reviews it as it would a push. */
  private async reviewOwnCommit(made: SyncedWork, { review = 'due' }: EventRequest): Promise<SyncedWork> {
    const { job } = this;
    const { commit } = made.results;
    // Any other token's commit does start one. That run would not review what a writer has asked for in spite of a hold.
    const hasOwnRun = made.state.pull.viewer !== JOB_IDENTITY && !(review === 'asked' && holdOn(made.state));
    if (!commit || hasOwnRun) return made;
    let state: PullState = { ...made.state, outbox: [] };
    for (const wait of HEAD_WAITS_MS) {
      if (state.pull.head === commit) break;
      await job.clock.sleep(wait, job.host.publishSignal);
      state = await refreshed(state, job);
    }
    if (state.pull.head !== commit) {
      job.host.log.warn("The fix is not the pull request's newest commit, so this run does not review it.");
      return made;
    }
    const reviewed = await this.workAndSync(state, { ...NO_REQUEST, review }, commit);
    const failures = [...made.failures, ...reviewed.failures];
    return { ...reviewed, report: withErrors(reviewed.report, made.failures), failures };
  }

  /** If runs have overlapped, the newest commit's own run may be over. So this one checks what they left each other. */
  private async checkOverlap({ report, state, failures }: SyncedWork): Promise<Report> {
    if (!hasUncheckedFindings(state) || this.job.host.cancelled()) return report;
    const start = { ...state, outbox: [] };
    const later = await this.workAndSync(start, { ...NO_REQUEST, review: 'check' }, state.pull.head);
    if (report.head_sha === later.report.head_sha && failures.length === 0) return later.report;
    return withErrors({ ...report, cost_usd: later.report.cost_usd, tokens: later.report.tokens }, later.failures);
  }

  /** A reaction is a courtesy, so a failure is only a warning. A review's body takes none. */
  private async react({ id, inReplyTo, isReview }: UserComment, reaction: Reaction): Promise<void> {
    if (isReview) return;
    await this.job.forge.pulls.react({ id, inThread: inReplyTo !== undefined }, reaction).catch((error: unknown) => {
      this.job.host.log.warn(messageOf(error));
    });
  }
}

/** A decision is refused during the sync, so only the notice that was posted tells of it. */
function wasRefused(comment: UserComment, request: EventRequest, { state, results }: SyncedWork): boolean {
  const notice = noticeTo(comment, state);
  const gotNotice = repliesOn(state, notice).length > 0 && !request.commands.some(({ key }) => key === notice.subject);
  return request.mistakes.length > 0 || Boolean(results.wasRefused) || gotNotice;
}

function hasUncheckedFindings(state: PullState): boolean {
  const unchecked = findingsOf(state.ledger).filter(({ checkedAtCommit }) => checkedAtCommit !== state.pull.head);
  const needsNoReview = storedReview(state)?.whole === true || holdOn(state)?.cause === 'left out';
  return needsNoReview && unchecked.some((finding) => finding.state === 'open' || mayReturn(finding));
}
