import type { Snapshot } from '../../git/snapshot.js';
import { LINK_MODE } from '../../git/tree.js';
import type { Log } from '../../support/host.js';
import { isRuleFileName, mayHoldRules } from './rule-formats.js';

/** A link that stands for a folder of rules. */
export interface FolderLink {
  path: string;
  /** The folder that holds the files. */
  realPath: string;
}

/** The links that lead from a tool's folder to other folders of the commit, those inside linked folders included. */
export async function folderLinks(trusted: Snapshot, log: Log): Promise<FolderLink[]> {
  const entries = await trusted.entries();
  const links = [...entries].filter(([, { mode }]) => mode === LINK_MODE).map(([path]) => path);
  const found: FolderLink[] = [];
  const follow = async (path: string, seen: Set<string>): Promise<void> => {
    if (!mayHoldRules(path) || isRuleFileName(path)) return;
    const realPath = await trusted.follow(path);
    if (realPath === undefined || ![...entries.keys()].some((file) => `${file}/`.startsWith(`${realPath}/`))) {
      log.warn(`The link ${path} leads to no folder inside the repository, so no rules are read from it.`);
      return;
    }
    // A link to a folder above itself is a loop.
    if (seen.has(realPath) || path.startsWith(`${realPath}/`)) return;
    seen.add(realPath);
    const link = { path, realPath };
    found.push(link);
    for (const inner of namesThrough(link, links)) await follow(inner, seen);
  };
  for (const path of links) await follow(path, new Set());
  return found;
}

/** The names that those of these files which lie in the linked folder have below the link. */
export const namesThrough = ({ path, realPath }: FolderLink, files: string[]): string[] =>
  files.filter((file) => file.startsWith(`${realPath}/`)).map((file) => path + file.slice(realPath.length));
