import type { OpenRepository } from '../forge/contents.js';
import { UnreadableRepository } from '../forge/error.js';
import type { SettingsFile } from '../generated/config.js';
import { cleanPath } from '../git/paths.js';
import type { Tree } from '../git/tree.js';
import type { RunOptions } from '../settings/options.js';
import {
  BrokenSettings,
  DEFAULT_CONFIG_PATH,
  loadSettings,
  MissingSettings,
  settingsPaths,
} from '../settings/settings.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { unique } from '../support/lists.js';
import { clip } from '../support/text.js';
import type { Files } from './own-settings.js';
import { sharedRepository } from './shared-settings.js';
import { inputsOfWorkflows, isWorkflow, type WorkflowInputs } from './workflows.js';

/** Where a run can learn of never-send lists. */
export interface ListSources {
  options: RunOptions;
  host: Host;
  openShared: OpenRepository;
  /** The repository's owner, if it is known. */
  owner: string | undefined;
}

/** The never-send lists that one commit has or names. */
export interface Lists {
  /** Where its settings files are, or may be. */
  paths: string[];
  files: SettingsFile[];
  /** Why a list that is named cannot be read. */
  unreadable: Problem | undefined;
}

/** A settings file, as far as it can be read. */
interface Reading {
  file: SettingsFile;
  unreadable?: Problem;
}

const EXPRESSION = /\$\{\{.*?\}\}/;

export async function listsOf(tree: Tree, sources: ListSources): Promise<Lists> {
  const { options, host, openShared } = sources;
  const inputs = await inputsOfWorkflows(tree, openShared, host.log);
  const all = [...(await tree.entries()).keys()];
  const named = [DEFAULT_CONFIG_PATH, options.configPath, ...inputs.configPaths];
  const paths = unique(named.flatMap((path) => (EXPRESSION.test(path) ? filesLike(path, all) : settingsPaths(path))));
  const own = await ownFiles(tree, paths);
  const names = [options.extends, ...own.map(({ file }) => file.extends), ...sharedNames(inputs, sources)];
  const shared = await Promise.all(unique(names).flatMap((name) => (name ? [readSharedFile(name, openShared)] : [])));
  const readings = [...own, ...shared];
  return {
    paths,
    files: readings.map(({ file }) => file),
    unreadable: readings.find((each) => each.unreadable)?.unreadable,
  };
}

const ownFiles = (tree: Tree, paths: string[]): Promise<Reading[]> =>
  Promise.all(paths.map((path) => readLoosely(path, (each) => tree.readFile(each), 'The settings')));

/** The files that a path may mean of which a part is an expression, as in a matrix. */
function filesLike(written: string, all: string[]): string[] {
  const parts = cleanPath(written).split(EXPRESSION);
  const [start = '', end = ''] = [parts[0], parts.at(-1)];
  const fits = (path: string): boolean =>
    start + end ? path.startsWith(start) && path.endsWith(end) : /proofmark/i.test(path);
  return all.filter((path) => /\.ya?ml$/.test(path) && !isWorkflow(path) && fits(path));
}

/** The value of an expression is known only to a run that has the same input. */
function sharedNames({ shared }: WorkflowInputs, { options, host, owner }: ListSources): string[] {
  const running = host.env.GITHUB_WORKFLOW_REF ?? '';
  const ours = shared.filter(({ workflow }) => running.includes(`/${workflow}@`)).map(({ name }) => name);
  return shared
    .filter(({ name }) => !EXPRESSION.test(name) || !(options.extends || ours.includes(name)))
    .map(({ name }) => (owner ? name.replace(/\$\{\{\s*github\.repository_owner\s*\}\}/, owner) : name));
}

async function readSharedFile(name: string, open: OpenRepository): Promise<Reading> {
  const repository = sharedRepository(name);
  if (!repository)
    return {
      file: {},
      unreadable: new Problem(
        `extends is ${clip(name, 100)}, which this run cannot make out. Give it extends as OWNER/REPO.`,
      ),
    };
  try {
    const read = await open(repository);
    if (!read) throw new UnreadableRepository(`The settings of ${name} need a token. Set GH_TOKEN or GITHUB_TOKEN.`);
    return await readLoosely(DEFAULT_CONFIG_PATH, read, `The settings of ${name}`);
  } catch (error) {
    if (error instanceof UnreadableRepository) return { file: {}, unreadable: error };
    throw error;
  }
}

/** A broken file must not let out what it keeps private, nor hide the shared settings that it names. */
async function readLoosely(path: string, read: Files['read'], shownAs: string): Promise<Reading> {
  try {
    return { file: (await loadSettings(path, read)).written };
  } catch (error) {
    if (error instanceof MissingSettings) return { file: {} };
    if (!(error instanceof BrokenSettings)) throw error;
    const hasList = /\bnever.?sen[dt]/i.test(error.text);
    const unreadable = new Problem(`${shownAs} are broken, and have a never-send list. ${error.fault}`);
    return { file: error.remains, ...(hasList && { unreadable }) };
  }
}
