import type { Assignment } from '../../change/assignment.js';
import {
  changesExtends,
  type Files,
  settingsForChange,
  type Versions,
  versionsOf,
} from '../../config/changed-settings.js';
import type { TeamSettings } from '../../config/settings.js';
import { withoutShared, withShared } from '../../config/shared-settings.js';
import { UnreadableRepository } from '../../forge/error.js';
import type { Pull } from '../../forge/pull.js';
import { snapshotOf } from '../../store/pull-ledger.js';
import { Problem } from '../../support/errors.js';
import { sharingOf, type Step } from '../step.js';

/** Fetches a commit of the pull request and reads the base branch's settings, for a workflow that asks a model. */
export async function fetchAssignment(pull: Pull, head: string, step: Step): Promise<Assignment> {
  const { options, host, contents } = step;
  const { title, description, baseBranch, fork } = pull;
  if (fork && options.allowList.shellRules.length > 0)
    throw new Problem("allowed-tools has a Bash rule, which is refused on a fork's pull request. Remove it.");
  const { mergeBase: base, tip: trusted } = await contents.baseCommits(baseBranch, head);
  const repository = await step.repository();
  await repository.fetch?.([head, base, trusted]);
  const settings = await settingsAmong(versionsOf({ repository, trusted, base, head }), pull, step);
  // A fork's code is run only on a writer's command.
  const bench = fork ? undefined : step.bench;
  return { repository, base, head, trusted, title, description, baseBranch, host, options, settings, bench };
}

/** The base branch's settings, with no commit fetched. */
export function readSettings(pull: Pull, step: Step): Promise<TeamSettings> {
  const { baseBranch, head } = pull;
  const { contents } = step;
  const filesAt = (ref: () => string | Promise<string>): Files => ({
    read: async (path) => contents.readFile(path, await ref()),
    // A decision uses no skill, so none is looked for.
    has: () => Promise.resolve(true),
  });
  const base = filesAt(async () => (await contents.baseCommits(baseBranch, head)).mergeBase);
  return settingsAmong({ trusted: filesAt(() => baseBranch), base, head: filesAt(() => head) }, pull, step);
}

async function settingsAmong(versions: Versions, pull: Pull, step: Step): Promise<TeamSettings> {
  const { options, host, name } = step;
  const own = await settingsForChange(options.configPath, versions, host.log);
  const hadNeverSend = (): boolean => snapshotOf(pull, name).stored.review?.value.underNeverSend ?? false;
  const sharing = { ...sharingOf(step), hadNeverSend };
  return withShared(own, sharing).catch(async (error: unknown) => {
    // Otherwise a mistyped `extends` would fail the pull request that corrects it.
    const mayRepair = error instanceof UnreadableRepository && !options.extends;
    if (!mayRepair || !(await changesExtends(own, options.configPath, versions))) throw error;
    host.log.warn(`This change replaces extends, so it is reviewed without the shared settings. ${error.message}`);
    return withoutShared(own, error.message, sharing);
  });
}
