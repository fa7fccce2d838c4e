import type { Report } from '../generated/report.js';
import { GitHub, GitHubError } from '../github/client.js';
import { publish } from '../github/publish.js';
import { readBaseCommits, readPull } from '../github/pull.js';
import { fetchCommits, reuseCheckout } from '../repo/remote.js';
import { Repository } from '../repo/repository.js';
import { MissingAccount } from '../review/open-engine.js';
import { review } from '../review/pipeline.js';
import { emptyReport, toReport } from '../review/report.js';
import { messageOf, Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import type { RunnerAccess } from './access.js';
import type { PullRequest } from './event.js';
import type { Inputs } from './inputs.js';
import { summaryStyle } from './outputs.js';
import type { Runner } from './runner.js';

export interface Step {
  inputs: Inputs;
  runner: Runner;
  host: Host;
  access: RunnerAccess;
}

export async function reviewPull(request: PullRequest, { inputs, runner, host, access }: Step): Promise<Report> {
  const { options, token, name } = inputs;
  const github = new GitHub({ ...runner.site, token }, host.log, host.signal);
  const pull = await readPull(github, request.number);
  if (!pull.open) return emptyReport('skipped', 'The pull request is closed.');
  if (pull.draft) return emptyReport('skipped', 'The pull request is a draft.');
  if (pull.fork && options.allowList.shellRules.length > 0)
    throw new Problem("allowed-tools has a Bash rule, which is refused on a fork's pull request. Remove it.");

  access.prepare();
  const head = request.pushed?.head ?? pull.head;
  const { tip, mergeBase } = await readBaseCommits(github, pull.baseBranch, head);
  const repository = await Repository.create(host);
  await reuseCheckout(repository, runner.workspace);
  await fetchCommits(repository, { url: `${runner.repositoryUrl}.git`, token }, [head, mergeBase, tip], host);
  let result;
  try {
    result = await review({
      host,
      options,
      access,
      repository,
      base: mergeBase,
      head,
      trusted: tip,
      title: pull.title,
      description: pull.description,
    });
  } catch (error) {
    if (error instanceof MissingAccount && request.outsider)
      return emptyReport('skipped', `A run from ${request.outsider} gets no secrets.`);
    throw error;
  }
  if (options.dryRun) return toReport(result);
  const writer = new GitHub({ ...runner.site, token }, host.log, host.publishSignal);
  const { report, failure } = await publish(result, {
    github: writer,
    pull,
    name,
    style: summaryStyle(runner, name),
    secrets: host.secrets,
  });
  if (failure === undefined) return report;
  if (request.outsider && failure instanceof GitHubError && failure.kind === 'denied') {
    host.log.warn(failure.message);
    return report;
  }
  return { ...report, status: 'failed', errors: [...report.errors, messageOf(failure)] };
}
