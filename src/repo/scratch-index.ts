import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { Problem } from '../support/errors.js';
import { type Git, gitFailed } from './git.js';
import type { Repository } from './repository.js';

/** A copy of a person's index. Git follows their ignore rules and settings, but writes only to our own repository. */
export class ScratchIndex {
  private constructor(private readonly git: Git) {}

  static async copy(theirIndex: string, theirGit: Git, repository: Repository): Promise<ScratchIndex> {
    const index = repository.path(`index-${randomUUID()}`);
    // Git tells an edit made in the same second as the index by the index's own time.
    if (existsSync(theirIndex)) await cp(theirIndex, index, { preserveTimestamps: true });
    return new ScratchIndex(
      theirGit.withEnv({ GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: repository.path('objects') }).withConfig({
        'core.splitIndex': 'false',
        'core.fsmonitor': '',
        'core.safecrlf': 'false',
        'core.hooksPath': repository.path('no-hooks'),
        // Git LFS would store what it is given in the person's repository.
        'filter.lfs.process': '',
        'filter.lfs.clean': '',
        'filter.lfs.required': 'false',
      }),
    );
  }

  /** The tree that `git commit` would record. */
  async stagedTree(): Promise<string> {
    if (await this.git.run('ls-files', '--unmerged', ':/'))
      throw new Problem('Some files have merge conflicts. Resolve them and run git add, or use --uncommitted.');
    return this.git.run('write-tree');
  }

  /** The tree that `git add --all` would stage. */
  async workTree(): Promise<string> {
    const { git } = this;
    // An untracked repository inside this one is not part of the work, and git refuses an empty one.
    const untracked = await git.run('ls-files', '--others', '--exclude-standard', '--full-name', '-z', ':/');
    const nested = untracked.split('\0').filter((path) => path.endsWith('/'));
    await git.run('add', '--all', '--', ':/', ...nested.map((path) => `:(top,literal,exclude)${path}`));
    return git.run('write-tree');
  }

  /** The files on either side of a change that these paths name, read as any git command reads them. */
  async filesMatching(paths: string[], { base, head }: { base: string; head: string }): Promise<Set<string>> {
    await this.git.run('read-tree', head);
    const args = ['ls-files', '--error-unmatch', '--full-name', '-z', `--with-tree=${base}`, '--', ...paths];
    const { code, stdout, stderr } = await this.git.capture(args);
    const unmatched = /pathspec '(.*)' did not match/.exec(stderr)?.[1];
    const files = stdout.toString().split('\0').filter(Boolean);
    if (code !== 0 && unmatched === undefined) throw gitFailed(args, stderr);
    if (unmatched !== undefined || files.length === 0) {
      throw new Problem(
        `${unmatched ?? paths.join(' ')} matches no file of what is being reviewed. Paths start at the current folder, and a file that is not committed needs --staged or --uncommitted.`,
      );
    }
    return new Set(files);
  }
}
