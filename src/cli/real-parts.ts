import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { chooseAccount, type Credential, ownLogin } from '../engine/account.js';
import { commandFor } from '../engine/child.js';
import { cliLauncher } from '../engine/launcher.js';
import type { Launcher } from '../engine/models.js';
import { ENGINES } from '../engine/traits.js';
import { connectGitHub } from '../github/connect.js';
import { Bubblewrap } from '../sandbox/bubblewrap.js';
import type { RunOptions } from '../settings/options.js';
import { pick, SYSTEM, USER } from '../support/environment.js';
import type { Host } from '../support/host.js';
import type { SessionParts } from './session.js';
export const REAL_PARTS: SessionParts = {
  launcher: localLauncher,
  connect: connectGitHub,
  savedToken,
  sandbox: (options, root, host) => new Bubblewrap(options, root, host),
};

/** The model's CLI on this machine, paid for by the person's own key or login. */
function localLauncher(options: RunOptions, workspace: string, host: Host): Launcher {
  const { engine, programPath = engine } = options;
  const { env, secrets } = host;
  const { hasLogin, missingKey } = ENGINES[engine];
  const credential = (source: string): Credential => {
    const value = env[source]?.trim();
    secrets.add(value ?? '');
    return { source, value };
  };
  const credentials = {
    anthropicKey: credential('ANTHROPIC_API_KEY'),
    oauthToken: credential('CLAUDE_CODE_OAUTH_TOKEN'),
    openaiKey: credential(env.CODEX_API_KEY ? 'CODEX_API_KEY' : 'OPENAI_API_KEY'),
  };
  const account = chooseAccount(engine, credentials, env) ?? (hasLogin ? ownLogin(env) : undefined);
  // A version manager's shim finds the program through these. The CLI's own configuration stays private.
  const forShims = pick(env, /^(ASDF|MISE|VOLTA|NVM|FNM)_(HOME|DIR|DATA_DIR)$/, ...(hasLogin ? [USER] : []));
  const access = {
    account: account && { ...account, env: { ...forShims, ...account.env } },
    missingAccount: missingKey.terminal,
    program: () => Promise.resolve(commandFor(programPath, '.')),
    workspace,
  };
  return cliLauncher(options, access, host);
}

const GH_WAIT_MS = 10_000;

async function savedToken(serverUrl: string, { env, signal }: Host): Promise<string | undefined> {
  // gh keeps its token in its own folder, or in the desktop's keyring.
  const options = {
    env: pick(env, SYSTEM, USER, /^(GH_CONFIG_DIR|DBUS_SESSION_BUS_ADDRESS|XDG_RUNTIME_DIR)$/),
    signal,
    timeout: GH_WAIT_MS,
  };
  const answer = await promisify(execFile)(
    'gh',
    ['auth', 'token', '--hostname', new URL(serverUrl).host],
    options,
  ).catch(() => undefined);
  return /^\S+$/.exec(answer?.stdout.trim() ?? '')?.[0];
}
