import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pick, SYSTEM, USER } from '../support/environment.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { Git } from './git.js';
import { Repository } from './repository.js';
import { NO_HELPERS, ScratchIndex } from './scratch-index.js';

// A hook or a worktree tool may say through these where the repository is, and what is ignored.
const GIT_LOCATION = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|CEILING_DIRECTORIES|CONFIG_\w+)$/;

// A record of `git status --porcelain=v2`: its kind, its fields and its path. Only a submodule's second field is S….
const STATUS = /^(?:\?|1 \S+ (\S+)(?: \S+){5}|u \S+ (\S+)(?: \S+){7}) ([^]+)$/;

/** Work that is not committed. */
export interface Pending {
  files: string[];
  submodules: string[];
}

/** A person's own repository. It is asked only for names and history, and its index, objects and files are never written to. */
export class LocalClone {
  private constructor(
    /** Git as the person has set it up, in the folder where they ran the command. */
    readonly git: Git,
    readonly repository: Repository,
    /** The top of the work tree. */
    readonly root: string,
  ) {}

  static async open(directory: string, host: Host): Promise<LocalClone> {
    const env = {
      ...pick(host.env, SYSTEM, USER, GIT_LOCATION),
      // Git wants even an empty value to be there.
      ...Object.fromEntries(
        Object.keys(host.env)
          .filter((name) => name.startsWith('GIT_CONFIG_VALUE_'))
          .map((name) => [name, host.env[name] ?? '']),
      ),
      GIT_OPTIONAL_LOCKS: '0',
      GIT_NO_REPLACE_OBJECTS: '1',
      LC_ALL: 'C',
    };
    const git = new Git(directory, env, host.signal);
    const facts = await git
      .run('rev-parse', '--show-object-format', '--path-format=absolute', '--git-path', 'objects')
      .catch((error: unknown) => {
        throw /not a git repository/.test(String(error))
          ? new Problem('This is not a git repository. Run proofmark inside one.')
          : error;
      });
    const [format, objects = ''] = facts.split('\n');
    const repository = await Repository.create(host, format);
    await repository.borrowObjects(objects);
    return new LocalClone(git, repository, (await git.attempt('rev-parse', '--show-toplevel')) ?? directory);
  }

  async isShallow(): Promise<boolean> {
    return (await this.git.run('rev-parse', '--is-shallow-repository')) === 'true';
  }

  /** A path inside the .git folder. */
  gitPath(name: string): Promise<string> {
    return this.git.run('rev-parse', '--path-format=absolute', '--git-path', name);
  }

  /** Proofmark's folder inside the .git folder. All worktrees share it, as they share their branches. */
  async sharedFolder(): Promise<string> {
    return join(await this.git.run('rev-parse', '--path-format=absolute', '--git-common-dir'), 'proofmark');
  }

  /** The local branch that a ref names. Undefined for a detached HEAD, a tag or a commit's id. */
  async branchOf(ref: string): Promise<string | undefined> {
    // Only symbolic-ref knows a branch that has no commits yet.
    const name = await (ref === 'HEAD'
      ? this.git.attempt('symbolic-ref', '--quiet', ref)
      : this.git.attempt('rev-parse', '--verify', '--quiet', '--symbolic-full-name', '--end-of-options', ref));
    return /^refs\/heads\/(.+)$/.exec(name ?? '')?.[1];
  }

  /** The commits that are being merged into HEAD. */
  async mergeHeads(): Promise<string[]> {
    const text = await readFile(await this.gitPath('MERGE_HEAD'), 'utf8').catch(() => '');
    return text.match(/^[0-9a-f]{40,}/gm) ?? [];
  }

  /** Where the index or the work tree differs from HEAD, within these paths if any are given. */
  async pending(paths: string[]): Promise<Pending> {
    const git = this.git.withConfig(NO_HELPERS);
    const status = await git.attempt('status', '--porcelain=v2', '-z', '--no-renames', '--', ...paths);
    const pending: Pending = { files: [], submodules: [] };
    for (const record of status?.split('\0') ?? []) {
      const [, changed, unmerged, path] = STATUS.exec(record) ?? [];
      if (path) pending[(changed ?? unmerged)?.startsWith('S') ? 'submodules' : 'files'].push(path);
    }
    return pending;
  }

  async scratchIndex(): Promise<ScratchIndex> {
    return ScratchIndex.copy(await this.gitPath('index'), this.git, this.repository);
  }

  find(ref: string): Promise<string | undefined> {
    return this.git.attempt('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
  }

  async commit(ref: string, flag: string): Promise<string> {
    const sha = await this.find(ref);
    if (!sha && ref.includes('..')) throw new Problem(`${flag} takes one commit. For a range, use --base A --head B.`);
    if (!sha && !(await this.find('HEAD')) && /^(HEAD|@)(?![\w/-])/.test(ref))
      throw new Problem('There are no commits yet. Review your files with --staged or --uncommitted.');
    if (!sha) throw new Problem(`${ref} is not a commit in this repository. Fetch it, or correct ${flag}.`);
    return sha;
  }
}
