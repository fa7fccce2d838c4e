import { loadSettings } from '../config/settings.js';
import type { Report } from '../generated/report.js';
import { type BaseCommits, readBaseCommits } from '../github/commits.js';
import { MissingAccount } from '../passes/start-engine.js';
import { routingOf } from '../publish/routing.js';
import { Problem } from '../support/errors.js';
import { Skip } from '../support/stop.js';
import type { Command } from './pull/commands.js';
import { deliverReview, pullReport, reportAfter } from './pull/deliver.js';
import type { PullMemory } from './pull/pull-memory.js';
import type { PullRequest, Step } from './pull/step.js';
import { review, type Reviewed, type ReviewJob } from './review.js';

interface Occasion {
  /** The writer's command that asks for the review. */
  asked?: Extract<Command, { name: 'review' }>;
  /** The base commits, if they have already been asked for. */
  compared?: Promise<BaseCommits> | undefined;
}

/** Reviews a pull request and publishes the result there. Throws a Skip when there is no reason to. */
export async function reviewPull(
  request: PullRequest,
  memory: PullMemory,
  step: Step,
  occasion: Occasion,
): Promise<Report> {
  const job = await jobFor(request, memory, step, occasion);
  let reviewed: Reviewed;
  try {
    reviewed = await review(job, memory);
  } catch (error) {
    if (!(error instanceof MissingAccount && request.outsider)) throw error;
    // The report still tells which findings are open and which files wait for a review.
    const report = pullReport(memory, await review({ ...job, mode: 'none' }, memory), step);
    const reason = `A run from ${request.outsider} gets no secrets. Someone with write access can comment /proofmark review.`;
    return { ...report, status: 'skipped', reason, errors: [] };
  }
  if (occasion.asked && reviewed.review.files.some(({ state }) => state === 'reviewed'))
    memory.record({ kind: 'taken', key: occasion.asked.key });

  const report = (): Report => pullReport(memory, reviewed, step);
  const cancelledEarly = step.host.cancelled() && reviewed.usage.tokens === 0;
  if (step.options.dryRun || cancelledEarly) return report();
  const routing = reviewed.newTriage
    ? routingOf(reviewed.newTriage, job.settings, memory.store.pull.author)
    : undefined;
  return reportAfter(deliverReview(memory, reviewed, routing, step), report, request, step);
}

async function jobFor(
  { pushed }: PullRequest,
  memory: PullMemory,
  step: Step,
  { asked, compared }: Occasion,
): Promise<ReviewJob> {
  const { github, options, host, access } = step;
  const { pull } = memory.store;
  if (pull.fork && options.allowList.shellRules.length > 0)
    throw new Problem("allowed-tools has a Bash rule, which is refused on a fork's pull request. Remove it.");
  const head = pushed?.head ?? pull.head;
  if (memory.ledger.review?.value.head !== head && !pull.draft) access.prepare();
  const { mergeBase: base, tip: trusted } = await (compared ?? readBaseCommits(github, pull.baseBranch, head));
  const { repository, fetch } = await step.fetching();
  await fetch([head, base, trusted]);

  const settings = await loadSettings(options.configPath, (path) => repository.at(trusted).readFile(path));
  if (pull.draft && !settings.drafts && !asked) throw new Skip('The pull request is a draft.');
  const { title, description, baseBranch } = pull;
  return {
    ...{ repository, fetch, base, head, trusted, title, description, baseBranch },
    ...{ host, access, options, settings },
    // A command counts once, so the re-run of its job does not pay for everything again.
    mode: asked?.full && !memory.ledger.taken.includes(asked.key) ? 'full' : 'changed',
    pastCap: asked !== undefined,
    isNewest: head === pull.head,
  };
}
