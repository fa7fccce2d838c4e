import { type Environment, pick, USER } from '../support/environment.js';
import { Problem } from '../support/errors.js';
import type { Account } from './engine.js';
import type { EngineName } from './traits.js';

/** A secret, with the name under which the user gave it. */
export interface Credential {
  source: string;
  value: string | undefined;
}

export interface Credentials {
  anthropicKey: Credential;
  oauthToken: Credential;
  openaiKey: Credential;
}

const SECRET_NAME = /(KEY|KEY_ID|TOKEN|SECRET|PASSWORD|PASSPHRASE|HEADERS|TOKEN_BEDROCK)$/;
/** These choose a model as the `model` input does. */
export const MODEL_VARIABLES = /^ANTHROPIC_(DEFAULT_\w+_|SMALL_FAST_)?MODEL$/;
const ANY_CLAUDE_ACCOUNT =
  /^(ANTHROPIC_CUSTOM_HEADERS|CLAUDE_CODE_(CLIENT_(CERT|KEY|KEY_PASSPHRASE)|DISABLE_EXPERIMENTAL_BETAS)|DISABLE_PROMPT_CACHING)$/;
const PROVIDERS = {
  BEDROCK: /^(AWS_\w+|ANTHROPIC_BEDROCK_\w+|ANTHROPIC_SMALL_FAST_MODEL_AWS_REGION)$/,
  VERTEX:
    /^(ANTHROPIC_VERTEX_\w+|CLOUD_ML_REGION|VERTEX_REGION_\w+|GOOGLE_(APPLICATION_CREDENTIALS|CLOUD_\w+)|GCLOUD_PROJECT|CLOUDSDK_CONFIG|GCE_METADATA_\w+|METADATA_SERVER_DETECTION)$/,
  FOUNDRY: /^(ANTHROPIC_FOUNDRY_\w+|AZURE_\w+)$/,
};

/** The account for an engine, if there is one. For Claude: a provider, then a key, a subscription, a gateway's token. */
export function chooseAccount(engine: EngineName, credentials: Credentials, env: Environment): Account | undefined {
  const { anthropicKey, oauthToken, openaiKey } = credentials;
  if (engine === 'codex')
    return openaiKey.value ? account(openaiKey.source, { CODEX_API_KEY: openaiKey.value }) : undefined;

  const provider = providerAccount(env);
  if (provider) return provider;
  const [direct, gateway] = [directVariables(env), pick(env, /^ANTHROPIC_AUTH_TOKEN$/)];
  if (anthropicKey.value)
    return account(anthropicKey.source, { ...direct, ...gateway, ANTHROPIC_API_KEY: anthropicKey.value });
  if (oauthToken.value)
    return { ...account(oauthToken.source, { ...direct, CLAUDE_CODE_OAUTH_TOKEN: oauthToken.value }), bare: false };
  return gateway.ANTHROPIC_AUTH_TOKEN ? account('ANTHROPIC_AUTH_TOKEN', { ...direct, ...gateway }) : undefined;
}

/** The login that a person's own Claude CLI has stored. */
export function ownLogin(env: Environment): Account {
  const variables = { ...directVariables(env), ...pick(env, USER, /^CLAUDE_CONFIG_DIR$/) };
  return {
    ...account('your Claude login (claude auth login), or set ANTHROPIC_API_KEY', variables),
    bare: false,
    ownLogin: true,
  };
}

const directVariables = (env: Environment): Record<string, string> =>
  pick(env, ANY_CLAUDE_ACCOUNT, MODEL_VARIABLES, /^ANTHROPIC_BASE_URL$/);

function providerAccount(env: Environment): Account | undefined {
  const isOn = (name: string): boolean => /^(1|true|yes|on)$/i.test(env[name]?.trim() ?? '');
  const chosen = Object.entries(PROVIDERS).filter(([name]) => isOn(`CLAUDE_CODE_USE_${name}`));
  if (chosen.length > 1)
    throw new Problem(`${chosen.map(([name]) => `CLAUDE_CODE_USE_${name}`).join(' and ')} are both set. Keep one.`);
  if (!chosen[0]) return undefined;
  const [name, variables] = chosen[0];
  // A gateway in front of the provider does the signing, and takes a token of its own.
  const gateway = isOn(`CLAUDE_CODE_SKIP_${name}_AUTH`)
    ? { ...pick(env, /^ANTHROPIC_AUTH_TOKEN$/), [`CLAUDE_CODE_SKIP_${name}_AUTH`]: '1' }
    : {};
  // The providers' own libraries look for credential files in the real home.
  const own = pick(env, variables, USER, ANY_CLAUDE_ACCOUNT, MODEL_VARIABLES);
  return account(`the variables that go with CLAUDE_CODE_USE_${name}`, {
    ...own,
    ...gateway,
    [`CLAUDE_CODE_USE_${name}`]: '1',
  });
}

export function account(source: string, env: Record<string, string>): Account {
  return {
    source,
    env,
    secretNames: Object.keys(env).filter((name) => SECRET_NAME.test(name)),
    bare: true,
    ownLogin: false,
    refused: { kind: 'setup', message: `The API refused the credentials. Check ${source}.` },
  };
}
