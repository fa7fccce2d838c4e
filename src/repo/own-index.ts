import type { Git } from './git.js';

/** Git with a commit read into an index that no other call sees. */
export async function withOwnIndex(plain: Git, sha: string, indexFile: string): Promise<Git> {
  const git = plain
    .withEnv({ GIT_INDEX_FILE: indexFile })
    .withConfig({ 'core.protectNTFS': 'false', 'core.ignoreCase': 'false' });
  await git.run('read-tree', sha);
  return git;
}
