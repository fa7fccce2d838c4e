import type { Credentials } from '../engine/account.js';
import { badValue, DEFAULT_NAME, parseCount, parseFlag, readOptions, type RunOptions } from '../settings/options.js';
import { Problem } from '../support/errors.js';
import type { Secrets } from '../support/secrets.js';
import type { Runner } from './runner.js';

export interface ActionInputs {
  options: RunOptions;
  credentials: Credentials;
  token: string;
  name: string;
  prNumber: number | undefined;
  applyLabels: boolean;
  statusCheck: string | undefined;
}

export function readInputs({ env }: Runner, secrets: Secrets): ActionInputs {
  const getInput = (name: string): string => env[`INPUT_${name.toUpperCase()}`]?.trim() ?? '';
  const secret = (source: string): { source: string; value: string } => {
    const value = getInput(source);
    secrets.add(value);
    if (/\s/.test(value)) throw new Problem(`${source} has a space or a line break in it. Save the secret again.`);
    return { source, value };
  };
  const credentials = {
    anthropicKey: secret('anthropic-api-key'),
    oauthToken: secret('claude-oauth-token'),
    openaiKey: secret('openai-api-key'),
  };
  const token = secret('github-token').value;
  if (!token) throw new Problem('github-token is empty. Leave it out to use the token of the job.');
  const name = getInput('name') || DEFAULT_NAME;
  if (name.length > 60) throw badValue('name', name, 'at most 60 characters long');
  const statusCheck = getInput('status-check');
  if (statusCheck.length > 100 || /[\p{Cc}\u{10000}-\u{10ffff}]/u.test(statusCheck))
    throw badValue('status-check', statusCheck, 'one line of at most 100 characters, with no emoji');
  const number = getInput('pr-number').replace(/^#/, '');
  const prNumber = number ? parseCount('pr-number', number) : undefined;
  return {
    options: readOptions((option) => getInput(option)),
    credentials,
    token,
    name,
    prNumber,
    statusCheck: statusCheck || undefined,
    applyLabels: parseFlag('apply-labels', getInput('apply-labels') || 'false'),
  };
}
