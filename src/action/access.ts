import { resolve } from 'node:path';
import { chooseClaudeAccount } from '../engine/account.js';
import { install } from '../engine/install.js';
import type { Access } from '../review/job.js';
import type { Host } from '../support/host.js';
import type { Inputs } from './inputs.js';
import type { Runner } from './runner.js';

export interface RunnerAccess extends Access {
  /** Starts the install, if one is needed, so that it overlaps with other work. */
  prepare(): void;
  /** Waits for an install that turned out not to be needed, since npm cannot be stopped. */
  settle(): Promise<void>;
}

export function runnerAccess({ options, credentials }: Inputs, runner: Runner, host: Host): RunnerAccess {
  const account = chooseClaudeAccount(credentials, host.env);
  const { programPath } = options;
  // The CLI runs in an empty directory, where a relative path would mean nothing.
  const given = programPath && /[\\/]/.test(programPath) ? resolve(runner.workspace, programPath) : programPath;
  let installing: Promise<string> | undefined;
  const program = async (): Promise<string> => given ?? (installing ??= install('claude', runner.toolCache, host));
  return {
    account,
    missingAccount: 'anthropic-api-key is empty. Add the key as a repository secret and pass it to that input.',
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
