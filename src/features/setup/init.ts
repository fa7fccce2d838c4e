import { existsSync, readFileSync, statSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { LocalClone } from '../../git/local.js';
import { parseSettingsFile } from '../../settings/settings-file.js';
import { DEFAULT_CONFIG_PATH, settingsPaths } from '../../settings/settings.js';
import { Problem } from '../../support/errors.js';
import { unique } from '../../support/lists.js';
import { count, decode, printable } from '../../support/text.js';
import { WORKFLOW_PATHS } from '../../workspace/settings.js';
import { detect } from './detect.js';
import { reviewWorkflowsIn } from './present-workflows.js';
import { Project } from './project.js';
import { suitesBlock, withSuites } from './settings-text.js';
import { workflowText } from './workflow.js';

export interface InitChoices {
  required: boolean;
  mayFix: boolean;
  withProof: boolean;
}

const [WORKFLOW] = WORKFLOW_PATHS;

/** Writes the workflow, and adds the project's suites to the settings. Gives what to tell the person. */
export async function init(clone: LocalClone, choices: InitChoices): Promise<string> {
  const { root } = clone;
  const isThere = (path: string): boolean => existsSync(join(root, path));
  const taken = WORKFLOW_PATHS.find(isThere);
  if (taken)
    throw new Problem(`${taken} exists already, and was left as it is. To get a new one, move it out of its folder.`);

  const { suites, steps } = choices.withProof ? detect(await projectIn(clone)) : { suites: [], steps: [] };
  const path = settingsPaths(DEFAULT_CONFIG_PATH).find(isThere) ?? DEFAULT_CONFIG_PATH;
  const saved = choices.withProof && isThere(path) ? await readFile(join(root, path)) : Buffer.alloc(0);
  const hasOwn =
    (suites.length > 0 || /\btests"?:/.test(decode(saved))) &&
    Boolean(parseSettingsFile(decode(saved), path).tests?.length);
  const hasSuites = hasOwn || suites.length > 0;
  const settings = suites.length > 0 && !hasOwn ? withSuites(saved, suites, path) : undefined;

  const others = reviewWorkflowsIn(root);
  await mkdir(dirname(join(root, WORKFLOW)), { recursive: true });
  await writeFile(join(root, WORKFLOW), workflowText({ ...choices, steps: hasSuites ? steps : undefined }), {
    flag: 'wx',
  });
  if (settings) await writeFile(join(root, path), settings);

  const aboutTests = (): string => {
    if (!hasSuites)
      return choices.withProof
        ? 'No test runner was found, so findings will have no proof. To name one, add tests to the settings, delete the workflow, and run init again.'
        : '';
    if (hasOwn)
      return `${path} has tests already, and was left as it is. Check that the workflow installs what they need.`;
    if (!settings)
      return `${path} was left as it is. Put this in it, in place of any tests key:\n\n${suitesBlock(suites).trimEnd()}`;
    return [
      `Added ${count(suites.length, 'suite')} to ${path}:`,
      ...suites.map(({ cwd, command }) => printable(`  ${cwd ? `in ${cwd}: ` : ''}${command}`)),
    ].join('\n');
  };
  const parts = [
    `Wrote ${WORKFLOW}.`,
    ...others.map(
      (other) =>
        `${printable(other.path)} also runs Proofmark on pull requests. If the new workflow replaces it, delete it.`,
    ),
    aboutTests(),
    steps.some(({ run }) => /--ignore-scripts|skip-build/.test(run ?? '')) &&
      "The workflow's install runs no package's scripts. If your tests need one, as for a native module, add a step for it.",
    `This is left to do:\n\n${leftToDo(choices, hasSuites)
      .map((step, index) => `${index + 1}. ${step}`)
      .join('\n')}`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

async function projectIn({ git, root }: LocalClone): Promise<Project> {
  const listing = await git.run('-C', root, 'ls-files', '--cached', '--others', '--exclude-standard', '-z');
  const read = (path: string): string =>
    statSync(join(root, path), { throwIfNoEntry: false })?.isFile() ? decode(readFileSync(join(root, path))) : '';
  return new Project(unique(listing.split('\0').filter(Boolean)), read);
}

function leftToDo({ required, mayFix }: InitChoices, hasSuites: boolean): string[] {
  const steps = [
    hasSuites && 'Install your dependencies, and check that your tests run in the sandbox: proofmark doctor',
    'In the workflow, replace OWNER with the account that hosts Proofmark. To pin it, replace v1 with the full id of a commit: git ls-remote https://github.com/OWNER/proofmark v1',
    'Add the secret ANTHROPIC_API_KEY: gh secret set ANTHROPIC_API_KEY',
    'If your organisation shares settings, add extends: YOUR-ORG/REPO@REF under with:. A private one needs a github-token that can read it.',
    !mayFix &&
      'To let /proofmark fix commit, change contents: read to contents: write in the workflow. init --fix does that.',
    'Commit the files, and open a pull request. Replies, commands and the settings count once they are on the default branch.',
    required &&
      "Once the workflow has run on a pull request, require the status proofmark in the branch's rules. Do not require the job.",
  ];
  return steps.filter((step) => step !== false);
}
