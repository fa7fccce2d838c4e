import { existsSync } from 'node:fs';
import { Problem } from '../support/errors.js';
import { unique } from '../support/lists.js';
import type { LocalClone } from './local.js';
import type { Proposal } from './repository.js';

export type LocalTarget =
  | { kind: 'branch'; base: string | undefined; head: string }
  | { kind: 'branch-and-uncommitted'; base: string | undefined }
  | { kind: 'commit'; ref: string }
  | { kind: 'uncommitted' }
  | { kind: 'staged' };

export interface LocalChange extends Proposal {
  /** The base as a person would name it. */
  baseName: string;
  /** Why the change holds more than was asked for. */
  warning?: string;
}

const REMOTES = ['origin', 'upstream'];
const USUAL_DEFAULTS = ['main', 'master', 'trunk'];
const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', ...USUAL_DEFAULTS];

/** The two sides of what a person asked to have reviewed. */
export async function changeOf(clone: LocalClone, target: LocalTarget): Promise<LocalChange> {
  switch (target.kind) {
    case 'branch':
      return branchChange(clone, target.base, target.head);
    case 'branch-and-uncommitted': {
      const branch = await branchChange(clone, target.base, 'HEAD');
      return {
        ...branch,
        title: branch.title || 'Uncommitted work',
        head: await (await clone.scratchIndex()).workTree(),
      };
    }
    case 'commit':
      return commitChange(clone, target.ref);
    case 'uncommitted':
      return changeSinceHead(clone, await (await clone.scratchIndex()).workTree(), 'Uncommitted work');
    case 'staged':
      return stagedChange(clone);
  }
}

/** The branch with its uncommitted work. Where no base can be found, the uncommitted work alone. */
export async function workSoFar(clone: LocalClone, baseBranch?: string): Promise<LocalChange> {
  const base = baseBranch && (await refOfBranch(clone, baseBranch));
  return changeOf(clone, { kind: 'branch-and-uncommitted', base }).catch((error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    return changeOf(clone, { kind: 'uncommitted' });
  });
}

/** During a merge, the person's own work is what differs from the merge that git would have made alone. */
async function stagedChange(clone: LocalClone): Promise<LocalChange> {
  const [index, theirs] = await Promise.all([clone.scratchIndex(), clone.mergeHeads()]);
  const change = await changeSinceHead(clone, await index.stagedTree(), 'Staged work');
  if (theirs.length === 0) return change;
  const base = await index.mergedTree(change.base, theirs);
  if (!base) {
    const warning = 'Git could not repeat the merge, which takes git 2.38 or later. All that it brings in is reviewed.';
    return { ...change, warning };
  }
  return { ...change, base, baseName: "git's own merge", title: 'The resolution of a merge' };
}

async function changeSinceHead(clone: LocalClone, tree: string, title: string): Promise<LocalChange> {
  const { repository } = clone;
  const base = (await clone.find('HEAD')) ?? (await repository.git.emptyTree());
  return { repository, base, baseName: 'HEAD', head: tree, trusted: base, title, description: '' };
}

async function commitChange(clone: LocalClone, ref: string): Promise<LocalChange> {
  const { repository } = clone;
  const head = await clone.commit(ref, '--commit');
  const [header = '', title = '', ...body] = (await repository.git.run('cat-file', 'commit', head)).split('\n\n');
  const parent = /^parent (\w+)$/m.exec(header)?.[1];
  if (parent && !(await clone.find(parent)))
    throw new Problem(`This clone is shallow and lacks the parent of ${ref}. Run git fetch --deepen=1.`);
  const base = parent ?? (await repository.git.emptyTree());
  const baseName = `the parent of ${ref}`;
  return { repository, base, baseName, head, trusted: base, title, description: body.join('\n\n') };
}

async function branchChange(clone: LocalClone, baseRef: string | undefined, headRef: string): Promise<LocalChange> {
  const { git, repository } = clone;
  const head = await clone.commit(headRef, '--head');
  if (headRef === 'HEAD' || headRef === '@') await mustNotBeRebasing(clone);
  const baseName = await closestTo(head, await namesOfBase(clone, baseRef), clone);
  const trusted = await clone.commit(baseName, '--base');
  if (baseRef === undefined && (await clone.isShallow())) {
    // A shallow clone usually holds one branch, and may call that one the default.
    const branch = await clone.branchOf(headRef);
    const isOwnBase = branch !== undefined && baseName === `origin/${branch}` && !USUAL_DEFAULTS.includes(branch);
    if (isOwnBase || trusted === head) {
      throw new Problem(
        `This clone is shallow, and its default base, ${baseName}, is the branch itself. Fetch the real base with its history and name it with --base, or use --commit or --uncommitted.`,
      );
    }
  }
  const base = await git.attempt('merge-base', trusted, head);
  if (!base) {
    const fix = (await clone.isShallow()) ? 'Run git fetch --unshallow.' : 'Name another with --base, or use --commit.';
    throw new Problem(`The branch and its base have no common commit. ${fix}`);
  }
  const log = await git.run('rev-list', '--max-count=30', '--format=%B', `${base}..${head}`, '--');
  const description = log.replace(/^commit \w{40,}\n/gm, '');
  return { repository, base, baseName, head, trusted, title: description.split('\n', 1).join(''), description };
}

/** A branch of the server as this clone has it. */
export async function refOfBranch(clone: LocalClone, branch: string): Promise<string | undefined> {
  const names = [...REMOTES.map((remote) => `${remote}/${branch}`), branch];
  const known = await Promise.all(names.map((name) => clone.find(name)));
  const head = await clone.find('HEAD');
  const found = names.filter((_, index) => known[index]);
  return head && found.length > 0 ? closestTo(head, found, clone) : found[0];
}

/** A base, and then its copies that may be ahead of it: a local branch's on each remote, and a fork's upstream. */
async function namesOfBase(clone: LocalClone, given: string | undefined): Promise<string[]> {
  const name = given ?? (await defaultBranch(clone));
  const local = name === 'HEAD' || name === '@' ? undefined : await clone.branchOf(name);
  const branch = local ?? (given === undefined ? name.replace(/^origin\//, '') : undefined);
  const copies = branch === undefined ? [] : REMOTES.map((remote) => `${remote}/${branch}`);
  return unique([name, ...copies, ...(given === undefined ? ['upstream/HEAD'] : [])]);
}

/** The first of these, unless a later one holds more of the head's history. Otherwise other people's commits would be reviewed. */
async function closestTo(head: string, [first = '', ...others]: string[], { git }: LocalClone): Promise<string> {
  const forkPoint = (name: string): Promise<string | undefined> =>
    git.attempt('merge-base', '--end-of-options', name, head);
  let [best, point] = [first, others.length > 0 ? await forkPoint(first) : undefined];
  for (const name of others) {
    const other = point && (await forkPoint(name));
    // A copy that holds the whole head would leave nothing to review.
    if (!point || !other || other === point || other === head) continue;
    if ((await git.attempt('merge-base', '--is-ancestor', point, other)) !== undefined) [best, point] = [name, other];
  }
  return best;
}

/** Until a rebase ends, HEAD holds only some of the branch's commits, or none. */
async function mustNotBeRebasing(clone: LocalClone): Promise<void> {
  const folders = await Promise.all(['rebase-merge', 'rebase-apply'].map((name) => clone.gitPath(name)));
  if (folders.some((folder) => existsSync(folder))) {
    throw new Problem(
      'A rebase or git am is under way, so HEAD is not the whole branch. Finish or abort it, or use --staged or --commit HEAD.',
    );
  }
}

/** The default branch and its tip. Undefined if the clone has none. */
export async function findDefault(clone: LocalClone): Promise<{ name: string; tip: string } | undefined> {
  for (const name of DEFAULT_BRANCHES) {
    const tip = await clone.find(name);
    if (tip) return { name, tip };
  }
  return undefined;
}

async function defaultBranch(clone: LocalClone): Promise<string> {
  const name = (await findDefault(clone))?.name;
  if (!name)
    throw new Problem('No default branch was found. Name the base with --base, or use --commit or --uncommitted.');
  return (await clone.git.attempt('symbolic-ref', '--quiet', '--short', `refs/remotes/${name}`)) ?? name;
}
