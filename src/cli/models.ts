import type { RunOptions } from '../config/options.js';
import { chooseAccount, type Credential, ownLogin } from '../engine/account.js';
import { commandFor } from '../engine/child.js';
import { cliLauncher } from '../engine/launcher.js';
import { Models } from '../engine/models.js';
import { ENGINES } from '../engine/traits.js';
import { pick, USER } from '../support/environment.js';
import type { Host } from '../support/host.js';

/** The model's CLI on this machine, paid for by the person's own key or login. */
export function localModels(options: RunOptions, workspace: string, host: Host): Models {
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
  return new Models(cliLauncher(options, access, host), host.signal);
}
