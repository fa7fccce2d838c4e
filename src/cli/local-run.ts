import { type Options, unhonouredOptions } from '../config/options.js';
import { loadSettings } from '../config/settings.js';
import { chooseAccount, ownLogin } from '../engine/account.js';
import { commandFor } from '../engine/child.js';
import type { Report } from '../generated/report.js';
import { readDiff } from '../repo/diff.js';
import { LocalClone, type LocalTarget } from '../repo/local.js';
import type { Access, Job } from '../review/job.js';
import { review } from '../review/pipeline.js';
import { toReport } from '../review/report.js';
import { chooseScope } from '../review/scope.js';
import { NO_STATE } from '../review/state.js';
import { triageOnly } from '../review/triage-only.js';
import { pick, USER } from '../support/environment.js';
import type { Host } from '../support/host.js';

export interface LocalRun {
  command: 'review' | 'triage';
  directory: string;
  target: LocalTarget;
  options: Options;
}

/** Runs the pipeline on a clone, with no memory of earlier runs. */
export async function runLocally({ command, directory, target, options }: LocalRun, host: Host): Promise<Report> {
  for (const warning of unhonouredOptions(options)) host.log.warn(warning);
  const clone = await LocalClone.open(directory, host);
  const change = await clone.change(target);
  const settings = await loadSettings(options.configPath, (path) =>
    change.repository.at(change.trusted).readFile(path),
  );
  const access = localAccess(options, clone.root, host);
  const job: Job = { ...change, host, options, access, settings, state: NO_STATE, mode: 'changed', pastCap: true };
  if (command === 'review') return { ...toReport(await review(job)), pr_cost_usd: null };

  const changes = await readDiff(change.repository.git, change.base, change.head);
  return triageOnly(
    { ...change, diff: { changes, inScope: (await chooseScope(changes, job)).included } },
    settings,
    job,
  );
}

function localAccess({ engine, programPath = engine }: Options, workspace: string, { env, secrets }: Host): Access {
  const credential = (source: string): { source: string; value: string | undefined } => {
    const value = env[source]?.trim();
    secrets.add(value ?? '');
    return { source, value };
  };
  const credentials = {
    anthropicKey: credential('ANTHROPIC_API_KEY'),
    oauthToken: credential('CLAUDE_CODE_OAUTH_TOKEN'),
    openaiKey: credential(env.CODEX_API_KEY ? 'CODEX_API_KEY' : 'OPENAI_API_KEY'),
  };
  const account = chooseAccount(engine, credentials, env) ?? (engine === 'claude' ? ownLogin(env) : undefined);
  // A version manager's shim finds the program through these. The CLI's own configuration stays private.
  const forShims = pick(env, /^(ASDF|MISE|VOLTA|NVM|FNM)_(HOME|DIR|DATA_DIR)$/, ...(engine === 'claude' ? [USER] : []));
  return {
    account: account && { ...account, env: { ...forShims, ...account.env } },
    missingAccount: 'The codex engine needs a key. Set OPENAI_API_KEY.',
    program: () => Promise.resolve(commandFor(programPath, '.')),
    workspace,
  };
}
