import { type Environment, pick } from '../support/environment.js';
import type { Account } from './engine.js';

/** A secret, with the name under which the user gave it. */
export interface Credential {
  source: string;
  value: string | undefined;
}

export interface Credentials {
  anthropicKey: Credential;
}

const SECRET_NAME = /(KEY|KEY_ID|TOKEN|SECRET|PASSWORD|PASSPHRASE|HEADERS|TOKEN_BEDROCK)$/;
const ANY_CLAUDE_ACCOUNT =
  /^(ANTHROPIC_(CUSTOM_HEADERS|DEFAULT_\w+_MODEL|SMALL_FAST_MODEL)|CLAUDE_CODE_(CLIENT_(CERT|KEY|KEY_PASSPHRASE)|DISABLE_EXPERIMENTAL_BETAS)|DISABLE_PROMPT_CACHING)$/;

export function chooseClaudeAccount({ anthropicKey }: Credentials, env: Environment): Account | undefined {
  const shared = pick(env, ANY_CLAUDE_ACCOUNT);
  const direct = { ...shared, ...pick(env, /^ANTHROPIC_BASE_URL$/) };
  if (anthropicKey.value) return account(anthropicKey.source, { ...direct, ANTHROPIC_API_KEY: anthropicKey.value });
  return undefined;
}

function account(source: string, env: Record<string, string>): Account {
  return {
    source,
    env,
    secretNames: Object.keys(env).filter((name) => SECRET_NAME.test(name)),
    bare: true,
    ownLogin: false,
    refused: { kind: 'setup', message: `The API refused the credentials. Check ${source}.` },
  };
}
