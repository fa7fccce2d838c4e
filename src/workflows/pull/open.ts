import { changesExtends, settingsForChange, type Versions, versionsOf } from '../../config/changed-settings.js';
import type { TeamSettings } from '../../config/settings.js';
import { type OpenRepository, withShared } from '../../config/shared-settings.js';
import type { GuardRails } from '../../findings/guard-rails.js';
import { noReviewOf, type Review } from '../../findings/ledger.js';
import { type BaseCommits, readBaseCommits } from '../../github/commits.js';
import { openSharedRepository, UnreadableRepository } from '../../github/files.js';
import { writerCheck } from '../../github/people.js';
import { readPull } from '../../github/pull.js';
import { PullStore } from '../../store/pull-store.js';
import { Problem } from '../../support/errors.js';
import { Skip } from '../../support/stop.js';
import type { ReviewJob } from '../review-steps/work.js';
import { PullMemory } from './pull-memory.js';
import type { PullRequest, Step } from './step.js';

/** One run on one pull request. */
export interface PullRun {
  request: PullRequest;
  step: Step;
  memory: PullMemory;
  /** The commit that the run is about. */
  head: string;
  baseCommits(): Promise<BaseCommits>;
  /** They are set once they have been read. */
  settings?: TeamSettings;
  /** A writer's command asks for a review, which overrides a pause and the skip settings. */
  reviewWasAsked?: boolean;
}

/** Reads the pull request and its ledger. Throws a Skip if the run may do nothing there. */
export async function openPull(request: PullRequest, step: Step): Promise<PullRun> {
  const { github, host, name } = step;
  const { comment, pushed } = request;
  const publishing = github.until(host.publishSignal);
  const isWriter = writerCheck(publishing);
  if (comment && !(await isWriter(comment.author)))
    throw new Skip(`${comment.author} has no write access, so the comment is ignored.`);

  // The event already names the base branch, so both questions go out together.
  const early = pushed && readBaseCommits(github, pushed.baseBranch, pushed.head);
  early?.catch(() => undefined);
  const pull = await readPull(github, request.number);
  if (!pull.open) throw new Skip('The pull request is closed.');
  const head = pushed?.head ?? pull.head;
  let compared = pushed?.baseBranch === pull.baseBranch ? early : undefined;
  const memory = new PullMemory(new PullStore(publishing, pull, name), { isWriter, secrets: host.secrets }, comment);
  return {
    request,
    step,
    memory,
    head,
    baseCommits: () => (compared ??= readBaseCommits(github, pull.baseBranch, head)),
  };
}

/** Fetches the run's commits and reads the settings, for a workflow that asks a model. */
export async function fetchJob(run: PullRun): Promise<ReviewJob> {
  const { step, head } = run;
  const { options, host, access } = step;
  const { title, description, baseBranch, fork, head: newest } = run.memory.store.pull;
  if (fork && options.allowList.shellRules.length > 0)
    throw new Problem("allowed-tools has a Bash rule, which is refused on a fork's pull request. Remove it.");
  const { mergeBase: base, tip: trusted } = await run.baseCommits();
  const { repository, fetch } = await step.fetching();
  await fetch([head, base, trusted]);
  const settings = await adoptSettings(run, versionsOf({ repository, trusted, base, head }));
  return {
    ...{ repository, fetch, base, head, trusted, title, description, baseBranch },
    ...{ host, access, options, settings },
    ...{ mode: 'changed', pastCap: false, isNewest: head === newest },
  };
}

/** Reads the base branch's settings, and takes the commands that were waiting for them. */
export async function adoptSettings(run: PullRun, versions: Versions): Promise<TeamSettings> {
  const { options, github, host } = run.step;
  const own = await settingsForChange(options.configPath, versions, host.log);
  const open: OpenRepository = (name) => openSharedRepository(github, name);
  const settings = await withShared(own, open, host.log).catch(async (error: unknown) => {
    // Otherwise a mistyped `extends` would fail the pull request that corrects it.
    if (!(error instanceof UnreadableRepository) || !(await changesExtends(own, options.configPath, versions)))
      throw error;
    host.log.warn(`This change replaces extends, so it is reviewed without the shared settings. ${error.message}`);
    return own;
  });
  run.settings = settings;
  await run.memory.takeCommands(railsOf(run, settings));
  return settings;
}

export function railsOf({ step, memory }: PullRun, { dismissals }: TeamSettings): GuardRails {
  return { ...dismissals, failOn: step.options.failOn, author: memory.store.pull.author };
}

/** The stored review of a commit, if it was made against today's base branch. */
export function storedReview({ memory }: PullRun, head: string): Review | undefined {
  const stored = memory.loaded.review?.value;
  const { baseBranch } = memory.store.pull;
  return stored?.head === head && (stored.baseBranch ?? baseBranch) === baseBranch ? stored : undefined;
}

/** The newest commit's review as a run sees it that adds nothing to it. Once every file is reviewed, its errors are past. */
export function standingReview(run: PullRun): Review {
  const { head } = run.memory.store.pull;
  const review = storedReview(run, head) ?? noReviewOf(head);
  return review.whole ? { ...review, errors: [] } : { ...review, failed: false };
}
