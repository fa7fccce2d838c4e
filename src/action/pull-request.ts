import { loadSettings } from '../config/settings.js';
import type { Report } from '../generated/report.js';
import type { State } from '../generated/state.js';
import { GitHub, GitHubError } from '../github/client.js';
import { react, writerCheck, type WriterCheck } from '../github/people.js';
import { Publisher, storedState } from '../github/publish.js';
import { type Pull, readBaseCommits, readPull } from '../github/pull.js';
import { findSummary } from '../github/summary-comment.js';
import { findingThreads } from '../github/thread-marker.js';
import { readThreads } from '../github/threads.js';
import type { Job } from '../review/job.js';
import { MissingAccount } from '../review/open-budget.js';
import { review } from '../review/pipeline.js';
import { type Review, toReport } from '../review/report.js';
import { dismissed, NO_STATE } from '../review/state.js';
import { messageOf, Problem } from '../support/errors.js';
import { Skip } from '../support/stop.js';
import { COMMAND_HELP } from './command.js';
import type { PullRequest } from './event.js';
import { summaryStyle } from './outputs.js';
import { startFetching } from './fetching.js';
import type { Step } from './step.js';

/** Reviews a pull request and publishes the result there. Throws a Skip when there is no reason to. */
export async function reviewPull(request: PullRequest, step: Step): Promise<Report> {
  const { github, inputs, runner, host, access } = step;
  const { command, pushed } = request;
  const isWriter = writerCheck(github);
  if (command && !(await isWriter(command.login)))
    throw new Skip(`${command.login} has no write access, so the command is ignored.`);

  // The event already names the base branch, so both questions go out together.
  const early = pushed && readBaseCommits(github, pushed.baseBranch, pushed.head);
  early?.catch(() => undefined);
  const pull = await readPull(github, request.number);
  if (!pull.open) throw new Skip('The pull request is closed.');
  if (pull.fork && inputs.options.allowList.shellRules.length > 0) {
    throw new Problem("allowed-tools has a Bash rule, which is refused on a fork's pull request. Remove it.");
  }
  const state = await obey(request, await recall(pull, isWriter, step), step);
  const head = pushed?.head ?? pull.head;
  if (state.head !== head && !pull.draft && command?.name !== 'dismiss') access.prepare();
  const sameBranch = early && pushed.baseBranch === pull.baseBranch;
  const { mergeBase: base, tip: trusted } = await (sameBranch ? early : readBaseCommits(github, pull.baseBranch, head));
  const { repository, fetch } = step.fetching ?? (await startFetching([], inputs, runner, host));
  await fetch([head, base, trusted]);

  const settings = await loadSettings(inputs.options.configPath, (path) => repository.at(trusted).readFile(path));
  if (pull.draft && !settings.drafts && !command) throw new Skip('The pull request is a draft.');
  const mode = command?.name === 'dismiss' ? 'none' : command?.name === 'review' && command.full ? 'full' : 'changed';
  const { title, description } = pull;
  const job: Job = {
    repository,
    fetch,
    base,
    head,
    trusted,
    host,
    access,
    options: inputs.options,
    settings,
    state,
    mode,
    pastCap: command !== undefined,
    title,
    description,
  };
  try {
    return await publishTo(pull, await review(job), request, step);
  } catch (error) {
    if (!(error instanceof MissingAccount && request.outsider)) throw error;
    // The report still tells which findings are open and which files wait for a review.
    const reason = `A run from ${request.outsider} gets no secrets. Someone with write access can comment /proofmark review.`;
    return { ...toReport(await review({ ...job, mode: 'none' })), status: 'skipped', reason, errors: [] };
  }
}

/** The stored state, brought up to date with the threads. */
async function recall(pull: Pull, isWriter: WriterCheck, { inputs: { name }, host }: Step): Promise<State> {
  const stored = storedState(pull, name);
  if (!stored && findSummary(pull, name))
    host.log.warn('The state in the summary comment cannot be read, so every file is reviewed again.');
  const state = stored ?? NO_STATE;
  return { ...state, findings: await readThreads(state.findings, findingThreads(pull, name), isWriter) };
}

/** Acknowledges a command, and applies a dismissal to the state. */
async function obey({ command }: PullRequest, state: State, { github, host, inputs }: Step): Promise<State> {
  if (!command) return state;
  const target = command.name === 'dismiss' ? state.findings.find(({ id }) => id === command.id) : undefined;
  const reaction = command.name === 'review' ? 'eyes' : target ? '+1' : 'confused';
  if (!inputs.options.dryRun) await react(github, command.commentId, reaction);
  if (command.name === 'review') return state;
  if (command.name === 'unknown' || !target) {
    // Not a failure: the id may belong to another Proofmark step on this pull request.
    const why =
      command.name === 'unknown'
        ? COMMAND_HELP
        : `This step has no finding ${command.id}. Copy the id from the summary.`;
    host.log.warn(why);
    throw new Skip(why);
  }
  const closed =
    target.state === 'open' ? dismissed(target, command.login, 'command', host.secrets.redact(command.reason)) : target;
  return { ...state, findings: state.findings.map((finding) => (finding === target ? closed : finding)) };
}

async function publishTo(
  pull: Pull,
  result: Review,
  { outsider }: PullRequest,
  { inputs, runner, host }: Step,
): Promise<Report> {
  const cancelledEarly = host.cancelled() && result.usage.tokens === 0;
  if (inputs.options.dryRun || cancelledEarly) return toReport(result);
  const { name, token, applyLabels } = inputs;
  const github = new GitHub({ ...runner.site, token }, host.log, host.publishSignal);
  const publisher = new Publisher(result, {
    github,
    pull,
    name,
    applyLabels,
    style: summaryStyle(runner, name),
    secrets: host.secrets,
  });
  try {
    await publisher.publish();
  } catch (error) {
    // An outsider's token is read-only by GitHub's choice, which is nobody's mistake.
    const expected = outsider && error instanceof GitHubError && error.kind === 'denied';
    if (!expected)
      return { ...publisher.report, status: 'failed', reason: null, errors: [...result.errors, messageOf(error)] };
    host.log.warn(error.message);
  }
  return publisher.report;
}
