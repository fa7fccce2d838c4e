import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { foldersOf, staysInTree } from '../git/paths.js';
import { LINK_MODE, SUBMODULE_MODE } from '../git/tree.js';
import { Problem } from '../support/errors.js';
import { unique } from '../support/lists.js';
import type { Checkout } from './checkout.js';
import type { SandboxRun } from './sandbox.js';

const EXECUTABLE_MODE = '100755';

/**
 * Works out what turns the checkout into a job's commit. The files to lay over it are written to `folder`, and the
 * paths to hide below those are returned. A file that is too large to fetch is hidden, so that none is out of date.
 */
export async function writeLayer(
  folder: string,
  checkout: Checkout,
  { tree, head, files }: SandboxRun,
): Promise<string[]> {
  const [entries, headEntries] = await Promise.all([tree.entries(), head.entries()]);
  const secret = new Set(checkout.secret);
  const isSecret = (path: string): boolean => [path, ...foldersOf(path)].some((each) => secret.has(each));
  const differing = [...entries]
    .filter(([, { mode }]) => mode !== SUBMODULE_MODE)
    .filter(
      ([path, { mode, oid }]) =>
        checkout.tracked.get(path) !== `${mode} ${oid}` || isSecret(path) || tree.withholds(path),
    )
    .map(([path]) => path);
  const absent = [...checkout.tracked.keys(), ...headEntries.keys()].filter((path) => !entries.has(path));
  if (![...differing, ...absent].every(staysInTree))
    throw new Problem('The commit has a path that leads out of its tree or into .git.');

  const contents = new Map([...(await tree.readBytes(differing)), ...files]);
  // All folders come first, so that nothing is ever written through a link.
  for (const each of unique([...contents.keys()].flatMap(foldersOf))) await mkdir(join(folder, each));
  for (const [path, content] of contents) {
    const mode = entries.get(path)?.mode;
    if (mode === LINK_MODE && !files.has(path)) await symlink(content, join(folder, path));
    else await writeFile(join(folder, path), content, { flag: 'wx', mode: mode === EXECUTABLE_MODE ? 0o755 : 0o644 });
  }
  const unread = [...checkout.withheld, ...differing].filter((path) => !contents.has(path));
  // Each hidden path takes a process, so a never-send folder is hidden as one.
  const shown = unread.length > 0 ? [...entries.keys(), ...files.keys()].filter((path) => !tree.withholds(path)) : [];
  const inUse = new Set(shown.flatMap(foldersOf));
  const folders = unique(unread.flatMap(foldersOf)).filter((each) => !inUse.has(each) && tree.withholds(`${each}/`));
  const hidden = new Set([...secret, ...absent, ...unread, ...folders]);
  return [...hidden].filter((path) => !foldersOf(path).some((each) => hidden.has(each)));
}
