import { type Launcher, Models } from '../engine/models.js';
import { COMMENT_COMMANDS } from '../features/commands.js';
import { reviewCommit } from '../features/review/on-pull.js';
import type { Forge } from '../forge/forge.js';
import { readOnly, redactingForge } from '../forge/guards.js';
import type { Report } from '../generated/report.js';
import type { Repository } from '../git/repository.js';
import { asDryRun, skipped } from '../output/report.js';
import type { Job } from '../pull/job.js';
import { checkMergeGroup } from '../pull/merge-group.js';
import { PullRun } from '../pull/run.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import type { Clock } from '../support/clock.js';
import type { Host } from '../support/host.js';
import { ForgeWorkspaces } from '../workspace/on-forge.js';
import type { Trigger } from './event.js';
import type { ActionInputs } from './inputs.js';
import type { Runner } from './runner.js';

/** Runs what an event asks for. A dry run is the same run, with nothing let out. */
export async function dispatch(event: Trigger, given: Job): Promise<Report> {
  const { options, host, models } = given;
  const forge = redactingForge(options.dryRun ? readOnly(given.forge) : given.forge, host.secrets);
  const report = await runFeature(host.secrets.redactAll(event), { ...given, forge });
  return options.dryRun ? asDryRun(report) : { ...report, model: models.model };
}

/** A review is held to the benchmark's limit, so it does not load the other features. */
async function runFeature(trigger: Trigger, job: Job): Promise<Report> {
  switch (trigger.kind) {
    case 'pull':
      return new PullRun(job, reviewCommit).handle(trigger);
    case 'issue':
      return (await import('../features/issue-reply/on-issue.js')).triageIssue(trigger, job);
    case 'ci run':
      return (await import('../features/ci-failure/on-run.js')).explainRun(trigger.run, job);
    case 'merge group':
      return checkMergeGroup(trigger, job);
    case 'nothing':
      return skipped(trigger.reason);
  }
}

/** What a job reaches the outside with. A test has its own of each. */
export interface JobParts {
  forge: Forge;
  launcher: Launcher;
  sandbox: Sandbox | undefined;
  repository: () => Promise<Repository>;
  clock: Clock;
  runId: string;
  defaultBranch: string;
}

export function jobOf(inputs: ActionInputs, runner: Runner, host: Host, parts: JobParts): Job {
  const { name, options, applyLabels, statusCheck } = inputs;
  const { forge, launcher, sandbox, repository, clock, runId, defaultBranch } = parts;
  const models = new Models(launcher, host);
  return {
    ...{ name, options, applyLabels, statusCheck, host, clock, forge, models },
    run: { id: runId, url: runner.runUrl, isRerun: runner.isRerun },
    workspaces: new ForgeWorkspaces({ host, options, models, sandbox }, forge.contents, repository, {
      owner: runner.site.owner,
      defaultBranch,
    }),
    commands: COMMENT_COMMANDS,
  };
}
