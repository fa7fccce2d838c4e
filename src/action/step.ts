import { randomUUID } from 'node:crypto';
import { cliLauncher } from '../engine/launcher.js';
import { Models } from '../engine/models.js';
import type { Report } from '../generated/report.js';
import { GitHub } from '../github/client.js';
import { githubCommits } from '../github/commits.js';
import { githubContents } from '../github/contents.js';
import { GitHubForge } from '../github/forge.js';
import { githubIssues } from '../github/issues.js';
import { githubRouter } from '../github/router.js';
import { githubRuns } from '../github/runs.js';
import { Sandbox } from '../proof/sandbox.js';
import type { Repository } from '../repo/repository.js';
import { SYSTEM_CLOCK } from '../support/clock.js';
import type { Host } from '../support/host.js';
import { runStep } from '../workflows/run-step.js';
import type { Trigger } from '../workflows/trigger.js';
import { runnerAccess } from './access.js';
import { startFetching } from './fetching.js';
import type { ActionInputs } from './inputs.js';
import type { Runner } from './runner.js';

/** Lends the runner, GitHub and the model's CLI to the workflows. `repository` may already be fetching the event's commits. */
export async function runOnRunner(
  trigger: Trigger,
  inputs: ActionInputs,
  runner: Runner,
  host: Host,
  repository: Repository | undefined,
): Promise<Report> {
  const { name, options, applyLabels, statusCheck, token } = inputs;
  const { runUrl, repositoryUrl, isRerun } = runner;
  const pull = trigger.kind === 'pull' ? trigger : undefined;
  const access = runnerAccess(inputs, runner, host, pull?.outsider !== undefined);
  const github = new GitHub({ ...runner.site, token }, host.log, host.signal);
  const publishing = github.until(host.publishSignal);
  const contents = githubContents(github);
  // The event names the base branch, so this question goes out together with the read of the pull request.
  if (pull?.pushed) contents.baseCommits(pull.pushed.baseBranch, pull.pushed.head).catch(() => undefined);
  try {
    return await runStep(trigger, {
      ...{ name, options, applyLabels, statusCheck, runUrl, repositoryUrl, isRerun, host, contents },
      runId: randomUUID().slice(0, 8),
      clock: SYSTEM_CLOCK,
      forge: new GitHubForge(publishing, github.until(host.postSignal)),
      commits: githubCommits(publishing),
      issues: githubIssues(publishing),
      runs: githubRuns(github),
      router: githubRouter(publishing),
      models: new Models(cliLauncher(options, access, host), host.signal),
      bench: options.test && new Sandbox(options.test, runner.workspace, host),
      repository: async () => (repository ??= await startFetching([], inputs, runner, host)),
    });
  } finally {
    await access.settle();
  }
}
