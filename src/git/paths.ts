import { posix } from 'node:path';

/** The files of a commit by path, each with git's mode. */
export type FileModes = ReadonlyMap<string, { mode: string }>;

const MAX_PATH_CHARS = 400;
const MAX_NAME_BYTES = 255;

export const isPlainFile = ({ mode }: { mode: string }): boolean => mode.startsWith('100');

/** The folders above a path, outermost first. */
export function foldersOf(path: string): string[] {
  const parts = path.split('/');
  return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join('/'));
}

/** It is relative, and neither leaves the tree nor enters `.git`. */
export const staysInTree = (path: string): boolean =>
  path.split('/').every((part) => !['', '.', '..'].includes(part) && !/^(\.git[. ]*|git~1)$/i.test(part));

/** Why a model may not write this file, if it may not. */
export function faultOfPath(path: string, tree: FileModes): string | undefined {
  if (!staysInTree(path)) return "must start at the repository's root, and stay out of .git";
  // A name that starts with a dash would be an option to the test's command.
  const isOdd = (name: string): boolean => /^-|[\\\p{Cc}]/u.test(name) || Buffer.byteLength(name) > MAX_NAME_BYTES;
  if (path.length > MAX_PATH_CHARS || path.split('/').some(isOdd)) return 'is not a plain path';
  const entry = tree.get(path);
  if (foldersOf(path).some((folder) => tree.has(folder)) || (entry && !isPlainFile(entry)))
    return 'passes through a link, a submodule or another file';
  if (!entry && [...tree.keys()].some((other) => other.startsWith(`${path}/`))) return 'is a folder';
  const twin = entry ? undefined : [...tree.keys()].find((other) => other.toLowerCase() === path.toLowerCase());
  if (twin) return `differs from ${twin} only in letter case`;
  return /^\.github\/|(^|\/)CODEOWNERS$/i.test(path)
    ? 'may not be changed: workflows, CODEOWNERS and all of .github are left to people'
    : undefined;
}

/** A path as a person or a model may write it, in git's spelling. */
export function cleanPath(path: string): string {
  return posix.normalize(path.trim().replaceAll('\\', '/')).replace(/^\/|\/$/g, '');
}

/** Some files by path, each with its bytes. */
export type FileContents = ReadonlyMap<string, Buffer>;
