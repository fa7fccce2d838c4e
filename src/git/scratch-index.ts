import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { Problem } from '../support/errors.js';
import { type Git, gitFailed } from './git.js';
import type { Repository } from './repository.js';

/** Keeps git from starting programs that write to the person's repository, as Git LFS does with what it is given. */
export const NO_HELPERS = {
  'core.fsmonitor': '',
  'filter.lfs.process': '',
  'filter.lfs.clean': '',
  'filter.lfs.required': 'false',
};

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
        'core.safecrlf': 'false',
        'core.hooksPath': repository.path('no-hooks'),
        ...NO_HELPERS,
      }),
    );
  }

  /** The tree that `git commit` would record. */
  async stagedTree(): Promise<string> {
    if (await this.git.run('ls-files', '--unmerged', ':/'))
      throw new Problem('Some files have merge conflicts. Resolve them and run git add.');
    return this.git.run('write-tree');
  }

  /** What git makes of a merge by itself, with markers where it conflicts. Undefined before git 2.38. */
  async mergedTree(ours: string, theirs: string[]): Promise<string | undefined> {
    const git = this.git.withConfig({ 'user.name': 'Proofmark', 'user.email': 'proofmark@example.invalid' });
    let merged = ours;
    for (const other of theirs) {
      // Named by their ids, the sides get other markers than in the person's files, so a forgotten one is in the diff.
      const { stdout } = await git.capture([
        'merge-tree',
        '--write-tree',
        '--allow-unrelated-histories',
        merged,
        other,
      ]);
      const tree = /^[0-9a-f]{40,}\b/.exec(stdout.toString())?.[0];
      if (!tree || other === theirs.at(-1)) return tree;
      merged = await git.run('commit-tree', '--no-gpg-sign', '-m', 'Merge', '-p', merged, '-p', other, tree);
    }
    return undefined;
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
