import { existsSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { OPTION_DEFAULTS } from '../config/options.js';
import { LocalClone } from '../repo/local.js';
import { Problem } from '../support/errors.js';
import { type Command, misuse } from './command.js';
import type { Flags } from './flags.js';
import { WORKFLOW_PATHS } from './settings.js';
import { EXIT, type Terminal } from './terminal.js';

export const initCommand: Command = {
  usage: '[--required]',
  purpose: 'writes the workflow. With --required, it fails on major findings and keeps a commit status.',
  help: '',
  flags: { valued: [], switches: ['required'] },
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

async function run({ text, positionals: [extra] }: Flags, terminal: Terminal): Promise<number> {
  if (extra !== undefined) throw misuse(`${extra} is not expected here: init takes only --required`);
  const option = Object.keys(OPTION_DEFAULTS).find((name) => text(name) !== undefined);
  if (option) throw misuse(`init does not take --${option}: add ${option} under with: in the file that it writes`);
  const { root } = await terminal.host(1, 'stderr', (host) => LocalClone.open(process.cwd(), host));
  const taken = WORKFLOW_PATHS.find((path) => existsSync(join(root, path)));
  if (taken) throw new Problem(`${taken} exists already, and was left as it is. Move it away to get a new one.`);

  const required = text('required') !== undefined;
  await mkdir(dirname(join(root, PATH)), { recursive: true });
  await writeFile(join(root, PATH), workflowFor(required), { flag: 'wx' });
  const steps = [...LEFT_TO_DO, ...(required ? [TO_REQUIRE] : [])].map((step, index) => `${index + 1}. ${step}\n`);
  terminal.print(`Wrote ${PATH}. This is left to do:\n\n${steps.join('')}`);
  return EXIT.passed;
}
