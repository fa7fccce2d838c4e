// The branches of the pull requests, for both forges. A branch is where its pull request's head is.

export const PROTECTED_BRANCH = 'Repository rule violations found\n\nChanges must be made through a pull request.';

/** The pull request of a branch of this repository, if there is one. */
export const pullOn = (page, branch) =>
  page.all.map(({ pull }) => pull).find(({ headBranch, fork }) => headBranch === branch && !fork);

/** Commits `[path, bytes]` pairs on the head, and moves it. A file that exists keeps its mode, unless `losesModes` is set. */
export function commitTo(pull, origin, { headline, body, files }) {
  const entries = origin.fact('ls-tree', '-r', '-z', pull.head).split('\0');
  const modes = new Map(entries.map((entry) => [entry.slice(entry.indexOf('\t') + 1), entry.slice(0, 6)]));
  const changes = [...files].map(([path, content]) => [
    path,
    { mode: (!pull.losesModes && modes.get(path)) || '100644', content },
  ]);
  const message = body ? `${headline}\n\n${body}` : headline;
  pull.head = origin.commit(`refs/pull/${pull.number}/head`, Object.fromEntries(changes), pull.head, message);
  return pull.head;
}

/** The newest commits, newest first, each `{ sha, message }`. */
export const commitsOf = ({ head }, origin, limit) =>
  origin
    .fact('log', '-z', `-${limit}`, '--format=%H%B', head)
    .split('\0')
    .filter(Boolean)
    .map((entry) => ({ sha: entry.slice(0, 40), message: entry.slice(40) }));

/** The commits that a pull request adds, oldest first, each `{ sha, author }`. */
export function commitsOfPull(page, number, origin) {
  const { head, baseBranch } = page.numbered(number).pull;
  const shas = origin.fact('rev-list', '--reverse', `${origin.sha(baseBranch)}..${head}`).split('\n');
  return shas.filter(Boolean).map((sha) => ({ sha, author: page.commitAuthors[sha] ?? 'test@example.com' }));
}
