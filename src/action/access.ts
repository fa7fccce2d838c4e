import { unhonouredOptions } from '../config/options.js';
import { chooseAccount } from '../engine/account.js';
import { commandFor } from '../engine/child.js';
import { install } from '../engine/install.js';
import type { Step } from '../workflows/pull/step.js';
import type { Host } from '../support/host.js';
import type { ActionInputs } from './inputs.js';
import type { Runner } from './runner.js';

export type RunnerAccess = Step['access'] & {
  /** Waits for an install that turned out not to be needed, since npm cannot be stopped. */
  settle(): Promise<void>;
};

const MISSING_ACCOUNT = {
  claude:
    'anthropic-api-key is empty. Add the key as a repository secret and pass it to that input, or set claude-oauth-token.',
  codex: 'openai-api-key is empty. Add the key as a repository secret and pass it to that input.',
};

export function runnerAccess(
  { options, credentials }: ActionInputs,
  runner: Runner,
  host: Host,
  outsider: boolean,
): RunnerAccess {
  const chosen = chooseAccount(options.engine, credentials, host.env);
  // On an outsider's run a provider is still switched on, though the secrets that go with it are empty.
  const account = outsider && chosen?.secretNames.length === 0 ? undefined : chosen;
  for (const warning of unhonouredOptions(options)) host.log.warn(warning);
  const { source, value } = credentials.oauthToken;
  if (value && account && account.source !== source)
    host.log.warn(`${source} is not used, because the run uses ${account.source}.`);
  const { programPath } = options;
  const given = programPath && commandFor(programPath, runner.workspace);
  let installing: Promise<string> | undefined;
  const program = async (): Promise<string> =>
    given ?? (installing ??= install(options.engine, runner.toolCache, host));
  return {
    account,
    missingAccount: MISSING_ACCOUNT[options.engine],
    workspace: runner.workspace,
    program,
    prepare() {
      // A failure surfaces when the program is asked for.
      if (account && !options.dryRun) program().catch(() => undefined);
    },
    async settle() {
      await installing?.catch(() => undefined);
    },
  };
}
