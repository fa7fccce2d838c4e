import { lstat, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { RefusedEdit } from '../../change/edits.js';
import { foldersOf } from '../../git/paths.js';
import { messageOf, Problem } from '../../support/errors.js';
import { unique } from '../../support/lists.js';

/** The bytes on disk, which git may have converted. Only files of `tree` are given, and no link is followed. */
export async function readWorkFiles(
  root: string,
  tree: ReadonlyMap<string, unknown>,
  paths: string[],
): Promise<Map<string, Buffer>> {
  const contents = new Map<string, Buffer>();
  for (const path of unique(paths)) {
    const kinds = await Promise.all(
      [...foldersOf(path), path].map((part) => lstat(join(root, part)).catch(() => undefined)),
    );
    const own = kinds.pop();
    if (kinds.some((kind) => kind?.isDirectory() === false) || own?.isFile() === false)
      throw new RefusedEdit(`${path} passes through a link, or is not a plain file.`);
    if (own && !tree.has(path)) throw new RefusedEdit(`${path} is a file that git ignores.`);
    if (!own && tree.has(path)) throw new RefusedEdit(`${path} is not checked out.`);
    if (own) contents.set(path, await readFile(join(root, path)));
  }
  return contents;
}

/** Writes all of the files, or none. They must still be as they were read. */
export async function writeWorkFiles(
  root: string,
  originals: ReadonlyMap<string, Buffer>,
  files: ReadonlyMap<string, Buffer>,
): Promise<void> {
  for (const path of files.keys()) {
    const [now, then] = [await readFile(join(root, path)).catch(() => undefined), originals.get(path)];
    if (now && then ? !now.equals(then) : now !== then)
      throw new Problem(`${path} was changed meanwhile, so no file was edited. Run the command again.`);
  }
  const written: string[] = [];
  try {
    for (const [path, content] of files) {
      await mkdir(dirname(join(root, path)), { recursive: true });
      await writeFile(join(root, path), content);
      written.push(path);
    }
  } catch (error) {
    for (const path of written) {
      const original = originals.get(path);
      await (original ? writeFile(join(root, path), original) : rm(join(root, path)));
    }
    throw new Problem(`A file could not be written, so none was edited. ${messageOf(error)}`);
  }
}
