import { randomUUID } from 'node:crypto';
import { cliLauncher } from '../engine/launcher.js';
import type { Forge } from '../forge/forge.js';
import type { Report } from '../generated/report.js';
import type { Repository } from '../git/repository.js';
import { connectGitHub } from '../github/connect.js';
import { ACTION_WORDS } from '../github/connection.js';
import { Bubblewrap } from '../sandbox/bubblewrap.js';
import { SYSTEM_CLOCK } from '../support/clock.js';
import type { Host } from '../support/host.js';
import { runnerAccess } from './access.js';
import { dispatch, jobOf } from './dispatch.js';
import { defaultBranchIn, triggerOf } from './event.js';
import { startFetching } from './fetching.js';
import type { ActionInputs } from './inputs.js';
import type { Runner } from './runner.js';

/** Runs an event with the runner's real parts. `fetching` is already at work on the event's commits. */
export async function runOnRunner(
  payload: unknown,
  inputs: ActionInputs,
  runner: Runner,
  host: Host,
  fetching: Repository | undefined,
): Promise<Report> {
  const trigger = triggerOf(runner.eventName, payload, runner.actor, inputs.prNumber);
  const { options, token } = inputs;
  const access = runnerAccess(inputs, runner, host, trigger.kind === 'pull' && trigger.outsider !== undefined);
  let repository = fetching && Promise.resolve(fetching);
  const forge = connectGitHub({ ...runner.site, token, logins: [], words: ACTION_WORDS }, host);
  const job = jobOf(inputs, runner, host, {
    forge: fetching ? withBaseAskedFor(forge, payload) : forge,
    launcher: cliLauncher(options, access, host),
    sandbox: new Bubblewrap(options.test, runner.workspace, host),
    repository: () => (repository ??= startFetching([], token, runner, host)),
    clock: SYSTEM_CLOCK,
    defaultBranch: defaultBranchIn(payload),
    runId: randomUUID().slice(0, 8),
  });
  try {
    return await dispatch(trigger, job);
  } finally {
    await access.settle();
  }
}

/** Asks for a push's merge base while the pull request is read. The answer serves once, and only for the same question. */
function withBaseAskedFor(forge: Forge, payload: unknown): Forge {
  const { base, head } = (payload as { pull_request: Record<'base' | 'head', Record<'ref' | 'sha', string>> })
    .pull_request;
  const { contents } = forge;
  const early = contents.baseCommits(base.ref, head.sha);
  early.catch(() => undefined);
  let isUsed = false;
  const baseCommits: typeof contents.baseCommits = (branch, commit) => {
    const fits = !isUsed && branch === base.ref && commit === head.sha;
    isUsed = true;
    return fits ? early : contents.baseCommits(branch, commit);
  };
  return { ...forge, contents: { ...contents, baseCommits } };
}
