import type { Snapshot } from '../git/snapshot.js';
import type { Entry } from '../git/tree.js';
import type { Finding, Sighting } from '../ledger/finding.js';
import { messageOf } from '../support/errors.js';
import { unique } from '../support/lists.js';
import type { ChangeContext, LoadedChange } from './load.js';

// More would crowd the stored state. The commit is then read again instead.
const MAX_SEEN_FILES = 100;

const shortId = (entry: Entry | undefined): string => entry?.oid.slice(0, 12) ?? '';

/** Reads from an earlier commit. Undefined if that is gone. */
export async function fromEarlier<Value>(
  commit: string,
  { change: { repository }, host }: ChangeContext,
  read: (snapshot: Snapshot) => Promise<Value>,
): Promise<Value | undefined> {
  try {
    await repository.fetch?.([commit]);
    return await read(repository.at(commit));
  } catch (error) {
    // A force-push can take the commit away. In a clone that is no news, as uncommitted work is never kept.
    if (repository.fetch) host.log.info(`An earlier commit is not available. ${messageOf(error)}`);
    return undefined;
  }
}

/** The new name of each file that has been renamed since a commit. */
export async function renamesSince(commit: string, context: ChangeContext): Promise<Map<string, string>> {
  const { repository, head } = context.change;
  return (await fromEarlier(commit, context, () => repository.renames(commit, head.sha))) ?? new Map();
}

/** The head commit, as the place where the model sees a finding. */
export function sightingOf(
  { file }: Pick<Finding, 'file'>,
  { head: { sha: head }, headFiles, changes }: LoadedChange,
): Sighting {
  if (changes.length > MAX_SEEN_FILES) return { commit: head, files: null };
  const paths = unique([file, ...changes.map(({ path }) => path)]);
  return { commit: head, files: Object.fromEntries(paths.map((path) => [path, shortId(headFiles.get(path))])) };
}

/** Tells whether a file's content has changed since the model last saw the finding. A new name is no change. */
export async function changedSinceSeen(finding: Finding, context: ChangeContext): Promise<(path: string) => boolean> {
  const { commit, files } = finding.seen;
  const before = files
    ? new Map(Object.entries(files))
    : await fromEarlier(commit, context, async (snapshot) => {
        return new Map([...(await snapshot.entries())].map(([path, entry]) => [path, shortId(entry)]));
      });
  if (!before) return (path) => path === finding.file && finding.lines !== 'intact';
  const contents = new Set(before.values());
  const inDiff = new Set(context.change.changes.map(({ path }) => path));
  return (path) => {
    const now = shortId(context.change.headFiles.get(path));
    return before.has(path) ? before.get(path) !== now : inDiff.has(path) && !(now && contents.has(now));
  };
}
