import type { ChangeCommits } from '../change/scope.js';
import { UnreadableRepository } from '../forge/error.js';
import type { Change } from '../git/diff.js';
import { type Proposal, RepositoryView } from '../git/repository.js';
import { MIN_COPY_BYTES, type Snapshot } from '../git/snapshot.js';
import type { Tree } from '../git/tree.js';
import { Withheld } from '../git/withheld.js';
import { neverSendOf } from '../settings/never-send.js';
import type { PathMatcher } from '../settings/path-matcher.js';
import type { TeamSettings } from '../settings/settings.js';
import { Problem } from '../support/errors.js';
import { unique } from '../support/lists.js';
import { type Lists, listsOf, type ListSources } from './never-send-lists.js';
import { isWorkflow } from './workflows.js';

/** The commits of a change, as a model may see them. */
export interface GuardedCommits extends ChangeCommits {
  /** The base branch for reading its rules, which nothing in the change can hide. */
  rulesBase: Snapshot;
}

export interface NeverSendSources extends ListSources {
  /** Further commits whose lists count, such as the default branch's tip. */
  otherCommits: string[];
  /** The head is a person's own work, so its list counts in full. */
  isOwnWork?: boolean;
}

/** Keeps from the model what any list that can be known has. Throws if a list is named and cannot be read. */
export async function withoutNeverSend(
  proposal: Proposal,
  settings: TeamSettings,
  sources: NeverSendSources,
): Promise<GuardedCommits> {
  const { repository, trusted, base, head } = proposal;
  const standing = unique([trusted, ...sources.otherCommits]).map((sha) => repository.tree(sha));
  const { known, onBase, listed } = await matchersOf(standing, proposal, sources);
  const viewWithout = (matches: PathMatcher | undefined, copies: Set<string>): RepositoryView =>
    new RepositoryView(repository, new Withheld(matches, copies), trusted, sources.host.log);
  const copies = await copiesOf(listed, [...standing, repository.tree(base), repository.tree(head)]);
  const view = viewWithout(listed, copies);
  const rulesView = listed ? viewWithout(onBase, await copiesOf(onBase, standing)) : view;
  // A change that branched earlier still has moved files under their old names. Without contents, git sees only exact moves.
  const moves =
    listed && base !== trusted
      ? await view.renames(base, trusted, 50).catch(() => view.renames(base, trusted, 100))
      : undefined;

  const leavesOut = settings.locksIgnore ? neverSendOf(settings.layers?.shared ?? {}) : known;
  const unreadBecause = ({ path, oldPath }: Change): string | undefined => {
    const isIn = (list: PathMatcher | undefined): boolean =>
      list !== undefined && [path, moves?.get(path) ?? path].some(list);
    if (isIn(leavesOut)) return undefined;
    if (isIn(known)) return "it is under the repository's never-send, and ignore is locked";
    if (isIn(listed)) return 'only this change lists it under never-send';
    return copies.has(path) || path === oldPath
      ? 'it is a copy of a never-send file'
      : 'it was moved out of never-send';
  };
  const commits = { trusted: view.at(trusted), base: view.at(base), head: view.at(head) };
  return { ...commits, repository: view, rulesBase: rulesView.at(trusted), unreadBecause };
}

/** `known` joins the lists of these commits. `onBase` may hide a rule of the base, and `listed` is all that is hidden. */
async function matchersOf(
  standing: Tree[],
  proposal: Proposal,
  sources: NeverSendSources,
): Promise<Record<'known' | 'onBase' | 'listed', PathMatcher | undefined>> {
  const [lists, changed] = await Promise.all([
    Promise.all(standing.map((tree) => listsOf(tree, sources))),
    changedPaths(proposal),
  ]);
  const isRepair = await mustKnowLists(lists, changed, proposal, sources);
  const known = neverSendOf(...lists.flatMap(({ files }) => files));
  const inChange = await listOfChange(lists, changed, proposal, sources);
  const onBase = anyOf(known, sources.isOwnWork && inChange, isRepair && ((path) => !changed.has(path)));
  return { known, onBase, listed: anyOf(onBase, inChange && ((path) => changed.has(path) && inChange(path))) };
}

/** Undefined if there is no list at all. */
function anyOf(...given: (PathMatcher | false | undefined)[]): PathMatcher | undefined {
  const lists = given.filter((each) => typeof each === 'function');
  return lists.length > 0 ? (path) => lists.some((matches) => matches(path)) : undefined;
}

async function changedPaths({ repository, base, head }: Proposal): Promise<Set<string>> {
  const [before, after] = await Promise.all([repository.tree(base).entries(), repository.tree(head).entries()]);
  const differ = (a: typeof before, b: typeof before): string[] =>
    [...a].flatMap(([path, { oid, mode }]) => (b.get(path)?.oid === oid && b.get(path)?.mode === mode ? [] : [path]));
  return new Set([...differ(before, after), ...differ(after, before)]);
}

/** Tells whether the change is the repair of a list that cannot be read. Then only its own files may be sent. */
async function mustKnowLists(
  lists: Lists[],
  changed: Set<string>,
  { repository, head }: Proposal,
  sources: ListSources,
): Promise<boolean> {
  const cause = lists.find((each) => each.unreadable)?.unreadable;
  if (!cause) return false;
  const onlySettings =
    changed.size > 0 &&
    [...changed].every((path) => isWorkflow(path) || lists.some(({ paths }) => paths.includes(path)));
  if (onlySettings && !(await listsOf(repository.tree(head), sources)).unreadable) return true;
  const message = `Nothing was sent to a model, because a never-send list may be missing. ${cause.message} A change of nothing but the settings or a workflow can repair that.`;
  throw cause instanceof UnreadableRepository ? new UnreadableRepository(message) : new Problem(message);
}

/** The lists that the head has or names, if the change edits where they are named. While one is unreadable, every other file is on it. */
async function listOfChange(
  lists: Lists[],
  changed: Set<string>,
  { repository, head }: Proposal,
  sources: ListSources,
): Promise<PathMatcher | undefined> {
  const namesLists = (path: string): boolean => isWorkflow(path) || lists.some(({ paths }) => paths.includes(path));
  if (![...changed].some(namesLists)) return undefined;
  const { files, unreadable } = await listsOf(repository.tree(head), sources);
  return unreadable ? (path) => !namesLists(path) : neverSendOf(...files);
}

/** The files that have the same bytes as a listed one. */
async function copiesOf(isListed: PathMatcher | undefined, trees: Tree[]): Promise<Set<string>> {
  const copies = new Set<string>();
  if (!isListed) return copies;
  const entries = await Promise.all(unique(trees).map(async (tree) => [tree, [...(await tree.entries())]] as const));
  const listed = new Set(unique(entries.flatMap(([, files]) => files.map(([path]) => path))).filter(isListed));
  const secret = new Set(
    entries.flatMap(([, files]) => files.flatMap(([path, { oid }]) => (listed.has(path) ? [oid] : []))),
  );
  for (const [tree, files] of entries) {
    const same = files.filter(([path, { oid }]) => secret.has(oid) && !listed.has(path));
    // A file that is not fetched has no size yet.
    await tree.fetchTexts(same.map(([path]) => path));
    for (const [path, { size }] of same) if (size >= MIN_COPY_BYTES) copies.add(path);
  }
  return copies;
}
