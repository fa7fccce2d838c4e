import { chooseAccount } from '../engine/account.js';
import { commandFor } from '../engine/child.js';
import { install } from '../engine/install.js';
import type { Access } from '../engine/launcher.js';
import { ENGINES } from '../engine/traits.js';
import type { Host } from '../support/host.js';
import type { ActionInputs } from './inputs.js';
import type { Runner } from './runner.js';

export interface RunnerAccess extends Access {
  /** Waits for an install that turned out not to be needed, since npm cannot be stopped. */
  settle(): Promise<void>;
}

export function runnerAccess(
  { options, credentials }: ActionInputs,
  runner: Runner,
  host: Host,
  outsider: boolean,
): RunnerAccess {
  const chosen = chooseAccount(options.engine, credentials, host.env);
  // On an outsider's run a provider is still switched on, though the secrets that go with it are empty.
  const account = outsider && chosen?.secretNames.length === 0 ? undefined : chosen;
  for (const warning of options.warnings) host.log.warn(warning);
  const { source, value } = credentials.oauthToken;
  if (value && account && account.source !== source)
    host.log.warn(`${source} is not used, because the run uses ${account.source}.`);
  const { programPath } = options;
  const given = programPath && commandFor(programPath, runner.workspace);
  let installing: Promise<string> | undefined;
  return {
    account,
    missingAccount: ENGINES[options.engine].missingKey.action,
    workspace: runner.workspace,
    program: async () => given ?? (installing ??= install(options.engine, runner.toolCache, host)),
    async settle() {
      await installing?.catch(() => undefined);
    },
  };
}
