import type { Finding } from '../findings/finding.js';
import type { Change } from '../repo/diff.js';

/** The part of a change that a person limited the review to. */
export interface Selection {
  hasFile: (path: string) => boolean;
  /** It lies in a selected file, or one of them brought it about. */
  hasFinding: (finding: Finding) => boolean;
}

/** With no paths, everything is selected. Either name of a renamed file selects it. */
export function selectionOf(paths: ReadonlySet<string> | undefined, changes: Change[]): Selection {
  if (!paths) return { hasFile: () => true, hasFinding: () => true };
  const names = changes.map(({ path, oldPath }) => [path, oldPath]);
  const files = new Set([...paths, ...names.filter((pair) => pair.some((name) => paths.has(name))).flat()]);
  const hasFile = (path: string): boolean => files.has(path);
  return { hasFile, hasFinding: ({ file, causes }) => hasFile(file) || causes.some(hasFile) };
}
