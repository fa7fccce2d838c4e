import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { pick, SYSTEM, USER } from '../support/environment.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { Git } from './git.js';
import { type Proposal, Repository } from './repository.js';

export type LocalTarget =
  | { kind: 'branch'; base: string | undefined; head: string }
  | { kind: 'commit'; ref: string }
  | { kind: 'uncommitted' };

// A hook or a worktree tool may say through these where the repository is, and what is ignored.
const GIT_LOCATION = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|CEILING_DIRECTORIES|CONFIG_\w+)$/;
const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master', 'trunk'];

/** A person's own repository. It is asked only for names and history, and is never written to. */
export class LocalClone {
  private constructor(
    private readonly git: Git,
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

  async change(target: LocalTarget): Promise<Proposal> {
    const { repository } = this;
    if (target.kind === 'uncommitted') {
      const base = (await this.find('HEAD')) ?? (await repository.git.emptyTree());
      return {
        repository,
        base,
        head: await this.snapshotWorkTree(),
        trusted: base,
        title: 'Uncommitted work',
        description: '',
      };
    }
    if (target.kind === 'commit') {
      const head = await this.commit(target.ref, '--commit');
      const [header = '', ...paragraphs] = (await repository.git.run('cat-file', 'commit', head)).split('\n\n');
      const parent = /^parent (\w+)$/m.exec(header)?.[1];
      if (parent && !(await this.find(parent)))
        throw new Problem(`This clone is shallow and lacks the parent of ${target.ref}. Run git fetch --deepen=1.`);
      const base = parent ?? (await repository.git.emptyTree());
      return {
        repository,
        base,
        head,
        trusted: base,
        title: paragraphs[0] ?? '',
        description: paragraphs.slice(1).join('\n\n'),
      };
    }
    const head = await this.commit(target.head, '--head');
    const trusted = target.base === undefined ? await this.defaultBranch() : await this.commit(target.base, '--base');
    const base = await this.git.attempt('merge-base', trusted, head);
    if (!base) {
      const shallow = await this.isShallow();
      throw new Problem(
        `The branch and its base have no common commit. ${shallow ? 'Run git fetch --unshallow.' : 'Name another with --base, or use --commit.'}`,
      );
    }
    const messages = (
      await this.git.run('rev-list', '--max-count=30', '--format=%B', `${base}..${head}`, '--')
    ).replace(/^commit \w{40,}\n/gm, '');
    return { repository, base, head, trusted, title: messages.split('\n', 1).join(''), description: messages };
  }

  async isShallow(): Promise<boolean> {
    return (await this.git.run('rev-parse', '--is-shallow-repository')) === 'true';
  }

  /** A path inside the .git folder. */
  gitPath(name: string): Promise<string> {
    return this.git.run('rev-parse', '--path-format=absolute', '--git-path', name);
  }

  find(ref: string): Promise<string | undefined> {
    return this.git.attempt('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
  }

  async commit(ref: string, flag: string): Promise<string> {
    const sha = await this.find(ref);
    if (!sha && ref.includes('..')) throw new Problem(`${flag} takes one commit. For a range, use --base A --head B.`);
    if (!sha) throw new Problem(`${ref} is not a commit in this repository. Fetch it, or correct ${flag}.`);
    return sha;
  }

  private async defaultBranch(): Promise<string> {
    for (const name of DEFAULT_BRANCHES) {
      const sha = await this.find(name);
      if (sha) return sha;
    }
    throw new Problem('No default branch was found. Name the base with --base, or use --commit or --uncommitted.');
  }

  /** What `git add --all` would stage, written to an index and objects of our own. So the person's ignore rules hold. */
  private async snapshotWorkTree(): Promise<string> {
    const theirIndex = await this.gitPath('index');
    const index = this.repository.path('work-index');
    // Git tells an edit made in the same second as the index by the index's own time.
    if (existsSync(theirIndex)) await cp(theirIndex, index, { preserveTimestamps: true });
    const git = this.git
      .withEnv({ GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: this.repository.path('objects') })
      .withConfig({
        'core.splitIndex': 'false',
        'core.fsmonitor': '',
        'core.safecrlf': 'false',
        'core.hooksPath': this.repository.path('no-hooks'),
        // Git LFS would store what it is given in the person's repository.
        'filter.lfs.process': '',
        'filter.lfs.clean': '',
        'filter.lfs.required': 'false',
      });
    // An untracked repository inside this one is not part of the work, and git refuses an empty one.
    const untracked = await git.run('ls-files', '--others', '--exclude-standard', '--full-name', '-z', ':/');
    const nested = untracked.split('\0').filter((path) => path.endsWith('/'));
    await git.run('add', '--all', '--', ':/', ...nested.map((path) => `:(top,literal,exclude)${path}`));
    return git.run('write-tree');
  }
}
