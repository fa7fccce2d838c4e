import { decode } from '../support/text.js';
import type { Repository } from './repository.js';

/** For each path, whether the commit's .gitattributes set or unset the named attributes. */
export async function readAttributes(
  repository: Repository,
  commit: string,
  paths: string[],
  names: string[],
): Promise<Map<string, Map<string, boolean>>> {
  const attributes = new Map<string, Map<string, boolean>>();
  const snapshot = repository.at(commit);
  const files = [...(await snapshot.entries()).keys()].filter((path) => /(^|\/)\.gitattributes$/.test(path));
  if (files.length === 0) return attributes;
  await snapshot.fetchTexts(files);

  // Before 2.40, git reads a commit's attributes only through an index. No other call sees this one.
  const git = repository.git
    .withEnv({ GIT_INDEX_FILE: repository.path('attributes-index') })
    .withConfig({ 'core.protectNTFS': 'false', 'core.ignoreCase': 'false' });
  await git.run('read-tree', commit);
  const output = await git.output(
    ['check-attr', '--cached', '--stdin', '-z', ...names],
    paths.map((path) => `${path}\0`).join(''),
  );
  for (const [, path = '', name = '', value = ''] of decode(output).matchAll(/([^\0]*)\0([^\0]*)\0([^\0]*)\0/g)) {
    if (value === 'unspecified') continue;
    attributes.set(
      path,
      (attributes.get(path) ?? new Map<string, boolean>()).set(name, !/^(unset|false)$/i.test(value)),
    );
  }
  return attributes;
}
