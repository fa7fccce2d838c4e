import { existsSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { OPTION_DEFAULTS, readOptions } from '../settings/options.js';
import { Problem } from '../support/errors.js';
import { WORKFLOW_PATHS } from '../workspace/settings.js';
import { type CliCommand, type Flags, misuse, mustHaveNoWords } from './flags.js';
import { EXIT, type Terminal } from './terminal.js';

export const initCli: CliCommand = {
  name: 'init',
  usage: '[--required]',
  purpose: 'Writes the workflow.',
  flags: ['required'],
  refusesSharedFlags: true,
  run,
};

const [PATH] = WORKFLOW_PATHS;

const workflowFor = (required: boolean): string =>
  required
    ? readFileSync(new URL('../../docs/examples/required-check.yml', import.meta.url), 'utf8')
    : readFileSync(new URL('../../docs/examples/review.yml', import.meta.url), 'utf8');

const LEFT_TO_DO = [
  'In that file, replace OWNER with the account that hosts Proofmark.',
  'Add the secret ANTHROPIC_API_KEY: gh secret set ANTHROPIC_API_KEY',
  'If your organisation shares settings, add extends: OWNER/REPO@REF under with:. A private one needs a github-token that can read it.',
  'Commit the file, and open a pull request. Replies and commands work once it is on the default branch.',
];
const TO_REQUIRE = "After its first run, require the status proofmark in the branch's rules. Do not require the job.";

async function run(flags: Flags, terminal: Terminal): Promise<number> {
  const { text } = flags;
  mustHaveNoWords(flags, 'init takes only --required');
  const option = Object.keys(OPTION_DEFAULTS).find((name) => text(name) !== undefined);
  if (option) throw misuse(`init does not take --${option}: add ${option} under with: in the file that it writes`);
  const { root } = await terminal.session(readOptions(text), 'stderr', (session) => session.clone());
  const taken = WORKFLOW_PATHS.find((path) => existsSync(join(root, path)));
  if (taken) throw new Problem(`${taken} exists already, and was left as it is. Move it away to get a new one.`);

  const required = text('required') !== undefined;
  await mkdir(dirname(join(root, PATH)), { recursive: true });
  await writeFile(join(root, PATH), workflowFor(required), { flag: 'wx' });
  const steps = [...LEFT_TO_DO, ...(required ? [TO_REQUIRE] : [])].map((step, index) => `${index + 1}. ${step}\n`);
  terminal.print(`Wrote ${PATH}. This is left to do:\n\n${steps.join('')}`);
  return EXIT.passed;
}
