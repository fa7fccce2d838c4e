import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type FileContents, foldersOf, staysInTree } from '../git/paths.js';
import { EXECUTABLE_MODE, LINK_MODE, SUBMODULE_MODE } from '../git/tree.js';
import { Problem } from '../support/errors.js';
import { unique } from '../support/lists.js';
import type { Checkout } from './checkout.js';
import { isInstalled } from './credentials.js';
import type { TreeView } from './sandbox.js';

// Each run makes its own whiteout, and `cp` turns all these links into hard links to it with one process.
const WHITEOUT = '/proc/self/cwd/whiteout';

/**
 * Writes what turns the checkout into a tree: the `files` to lay over it, and the paths that are `hidden` below those.
 * A file that is too large to fetch is hidden, so that none is out of date.
 */
export async function writeTreeLayers(
  folder: string,
  checkout: Checkout,
  { tree, head, edits }: TreeView,
): Promise<void> {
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

  const contents = new Map([...(await tree.readBytes(differing)), ...edits]);
  const modeOf = (path: string): string | undefined => {
    const mode = entries.get(path)?.mode;
    return mode === LINK_MODE && edits.has(path) ? undefined : mode;
  };
  await writeFiles(join(folder, 'files'), contents, modeOf);

  const unread = [...checkout.withheld, ...differing].filter((path) => !contents.has(path));
  // A never-send folder is hidden as one.
  const shown = unread.length > 0 ? [...entries.keys()].filter((path) => !tree.withholds(path)) : [];
  const inUse = new Set(shown.flatMap(foldersOf));
  const folders = unique(unread.filter((path) => !isInstalled(path)).flatMap(foldersOf)).filter(
    (each) => !inUse.has(each) && tree.withholds(`${each}/`),
  );
  const hidden = new Set([...secret, ...absent, ...unread, ...folders]);
  const whiteouts = [...hidden].filter((path) => !foldersOf(path).some((each) => hidden.has(each)));
  await writeFiles(
    join(folder, 'hidden'),
    new Map(whiteouts.map((path) => [path, Buffer.from(WHITEOUT)])),
    () => LINK_MODE,
  );
}

/** Makes a new folder with these files, each in git's mode. */
export async function writeFiles(
  folder: string,
  contents: FileContents,
  modeOf?: (path: string) => string | undefined,
): Promise<void> {
  if ([...contents.keys()].some((path) => path.split('/').includes('..')))
    throw new Problem('A path leads out of its tree.');
  // All folders come first, so that nothing is ever written through a link.
  for (const each of ['', ...unique([...contents.keys()].flatMap(foldersOf))]) await mkdir(join(folder, each));
  for (const [path, content] of contents) {
    const mode = modeOf?.(path);
    if (mode === LINK_MODE) await symlink(content, join(folder, path));
    else await writeFile(join(folder, path), content, { flag: 'wx', mode: mode === EXECUTABLE_MODE ? 0o755 : 0o644 });
  }
}
