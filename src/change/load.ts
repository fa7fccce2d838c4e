import type { Change } from '../git/diff.js';
import type { RepositoryView } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import type { Entry } from '../git/tree.js';
import type { Finding } from '../ledger/finding.js';
import type { TeamSettings } from '../settings/settings.js';
import type { Host } from '../support/host.js';
import { digest } from '../support/text.js';
import { changeDigests } from './coverage.js';
import { changesOnlyOutputs, withCellDiffs } from './notebook.js';
import { type ChangeCommits, chooseScope, type Scope, type ScopeRules } from './scope.js';
import { loadSources, type Sources } from './sources.js';

/** A change, with what git holds for it. */
export interface LoadedChange {
  repository: RepositoryView;
  /** The merge base. */
  base: Snapshot;
  head: Snapshot;
  headFiles: ReadonlyMap<string, Entry>;
  /** Each changed file's diff. */
  changes: Change[];
  scope: Scope;
  selection: PathSelection;
  /** The digest of all changes in scope. */
  diffDigest: string;
  /** The digest of a file's change, whatever its line numbers. Empty for a file that is not changed. */
  digestOf: (path: string) => string;
  sourcesOf: (paths: string[]) => Promise<Sources>;
}

/** What is needed to follow findings through a change. A workspace is one. */
export interface ChangeContext {
  change: LoadedChange;
  settings: TeamSettings;
  host: Host;
}

/** The part of a change that a person limited the review to. */
export interface PathSelection {
  /** Undefined if everything is selected. */
  paths: ReadonlySet<string> | undefined;
  hasFile: (path: string) => boolean;
  /** It lies in a selected file, or one of them brought it about. */
  hasFinding: (finding: Finding) => boolean;
}

/** With no paths, everything is selected. Either name of a renamed file selects it. */
function selectionOf(paths: ReadonlySet<string> | undefined, changes: Change[]): PathSelection {
  if (!paths) return { paths, hasFile: () => true, hasFinding: () => true };
  const names = changes.map(({ path, oldPath }) => [path, oldPath]);
  const files = new Set([...paths, ...names.filter((pair) => pair.some((name) => paths.has(name))).flat()]);
  const hasFile = (path: string): boolean => files.has(path);
  return { paths, hasFile, hasFinding: ({ file, causes }) => hasFile(file) || causes.some(hasFile) };
}

/** `paths` limits a review to some files. Findings and coverage elsewhere then stay as they are. */
export async function loadChange(
  commits: ChangeCommits,
  rules: ScopeRules,
  paths: ReadonlySet<string> | undefined,
): Promise<LoadedChange> {
  const { repository, base, head } = commits;
  const [everyChange, headFiles] = await Promise.all([
    repository.diff(base.sha, head.sha).then((diff) => withCellDiffs(diff, base, head)),
    head.entries(),
  ]);
  // A notebook's new outputs neither keep a finding in the diff nor fix one.
  const changes = everyChange.filter((change) => !changesOnlyOutputs(change));
  const scope = await chooseScope(everyChange, commits, rules);
  const digests = await changeDigests(changes, scope.included, base);
  const digestOf = (path: string): string => digests.get(path) ?? '';
  return {
    ...{ repository, base, head, headFiles, changes, scope, digestOf },
    selection: selectionOf(paths, everyChange),
    diffDigest: digest(scope.included.map(({ path }) => digestOf(path))),
    sourcesOf: (files) => loadSources(changes, base, head, files),
  };
}
