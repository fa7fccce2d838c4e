import { isTest } from '../../../change/order.js';
import { skippedByName } from '../../../change/scope.js';
import { type Change, countLines, linesOf, readDiff } from '../../../git/diff.js';
import type { Git } from '../../../git/git.js';
import { blame, type Commit, type LineOrigin } from '../../../git/history.js';
import { Problem } from '../../../support/errors.js';
import type { Host } from '../../../support/host.js';
import { groupBy, maxBy, sum } from '../../../support/lists.js';
import { shortSha } from '../../../support/text.js';
import { languageOf } from '../../../syntax/language.js';

/** A bug that the history shows: the commit that wrote some lines, and the one that repaired them. */
export interface PastBug {
  introduced: string;
  introduced_subject: string;
  fix: string;
  fix_subject: string;
  /** As the introducing commit named and numbered them. */
  lines: { file: string; line: number }[];
}

const FIX = /\b((bug|hot)?fix(e[sd]|ing)?|bug|regression)\b/i;
const OTHER_KIND = /^(feat|docs?|tests?|chore|style|ci|build|refactor|perf|revert|merge)\b/i;
const NO_BUG =
  /\b(typos?|spelling|grammar|wording|\w*lint\w*|prettier|gofmt|formatting|format( \w+)? files|format$|satisfy|(type|typescript|ts|build|compile) errors?|indent\w*|docs?|documentation|readme|tests?|ci|code ?(quality|style|climate)|review|(pr|code) comments?|conflicts?|deprecat\w+|renam\w+|naming|styl(e|es|ing)|padding|margins?|spacing|types|typings?)\b/i;
// Such a commit rewrites lines, so blame names it for bugs that were there before.
const TIDYING = /\b(refactor\w*|\w*lint\w*|prettier|(re)?formatting|clean ?up$|renam\w+)\b/i;
const NOT_PRODUCT = /(^|\/)(docs?|documentation|examples?|mocks?)\/|(^|\/)mock_|\.d\.ts$|\.pb\.go$/i;
const OTHER_SOURCE = /\.(swift|scala|dart|exs?|erl|hs|lua|m|mm|pl|r|sh|sql|tf|zig|clj)$/i;
const NOT_LOGIC = /^\s*(\/\/|\/\*|\*(\s|\/|$)|#(\s|$)|<!--|import\b|from \S+ import\b|\W*$)/;
// The larger a fix, the less its lines say about where the bug was.
const MAX_FIX = { files: 3, lines: 40 };
const MAX_INTRODUCING = { files: 30, lines: 800 };

/** Up to `limit` bugs, one for each introducing commit, whose fixes are among `candidates`. */
export async function findPastBugs(
  git: Git,
  candidates: Commit[],
  history: Commit[],
  limit: number,
  { log, signal }: Host,
): Promise<PastBug[]> {
  const commits = new Map(history.map((commit) => [commit.sha, commit]));
  const bugs: PastBug[] = [];
  for (const fix of candidates.filter(({ subject }) => announcesFix(subject))) {
    const bug = await bugBehind(git, fix, commits).catch((error: unknown) => {
      signal.throwIfAborted();
      if (!(error instanceof Problem)) throw error;
      log.warn(`The fix ${shortSha(fix.sha)} is passed over, because it cannot be traced. ${error.message}`);
      return undefined;
    });
    if (bug && !bugs.some(({ introduced }) => introduced === bug.introduced)) bugs.push(bug);
    if (bugs.length === limit) break;
  }
  return bugs;
}

async function bugBehind(git: Git, fix: Commit, commits: Map<string, Commit>): Promise<PastBug | undefined> {
  const origins = await traceFix(git, fix);
  const lines = maxBy([...groupBy(origins, ({ commit }) => commit).values()], ({ length }) => length) ?? [];
  const introduced = commits.get(lines[0]?.commit ?? '');
  // Unless one commit wrote most of the lines, naming it would be a guess.
  if (!introduced || lines.length * 2 <= origins.length) return undefined;
  if (TIDYING.test(introduced.subject) || (await isTooLarge(git, introduced))) return undefined;
  return {
    introduced: introduced.sha,
    introduced_subject: introduced.subject,
    fix: fix.sha,
    fix_subject: fix.subject,
    lines: lines.map(({ file, line }) => ({ file, line })),
  };
}

const announcesFix = (subject: string): boolean =>
  FIX.test(subject) && !OTHER_KIND.test(subject) && !NO_BUG.test(subject);

function isProductCode({ path }: Change): boolean {
  const isSource = languageOf(path) !== undefined || OTHER_SOURCE.test(path);
  return isSource && !isTest(path) && !NOT_PRODUCT.test(path) && !skippedByName(path);
}

function exceeds(changes: Change[], most: typeof MAX_FIX): boolean {
  const lines = sum(changes, (change) => Math.max(countLines(change, '+'), countLines(change, '-')));
  return changes.length > most.files || lines > most.lines;
}

async function traceFix(git: Git, fix: Commit): Promise<LineOrigin[]> {
  if (!fix.parent || (await countFiles(git, fix)) > MAX_INTRODUCING.files) return [];
  const changes = (await readDiff(git, fix.parent, fix.sha)).filter(isProductCode);
  if (exceeds(changes, MAX_FIX)) return [];
  const origins = [];
  for (const change of changes) {
    const lines = repairedLines(change);
    if (lines.length > 0) origins.push(...(await blame(git, fix.parent, change.oldPath, lines)));
  }
  return origins;
}

/** The old lines whose logic a fix changed. Comments, imports and lines that were only laid out anew do not count. */
function repairedLines({ hunks }: Change): number[] {
  const bare = (text: string): string => text.replace(/\s\/\/.*|,\s*$|[\s;]/g, '').replaceAll('"', "'");
  return hunks.flatMap((hunk) => {
    const lines = linesOf(hunk).filter(({ mark }) => mark !== ' ');
    const side = (mark: string): string[] => lines.filter((line) => line.mark === mark).map(({ text }) => bare(text));
    const added = side('+');
    const unwrapped = (texts: string[]): string => texts.join('').replaceAll(',', '');
    if (unwrapped(side('-')) === unwrapped(added)) return [];
    return lines
      .filter(({ mark, text }) => mark === '-' && !NOT_LOGIC.test(text) && !added.includes(bare(text)))
      .map(({ old }) => old);
  });
}

/** Cheap, so that the diff of a huge commit is never read. */
async function countFiles(git: Git, { sha }: Commit): Promise<number> {
  const names = await git.run('diff-tree', '-r', '--root', '--no-commit-id', '--name-only', '-z', sha);
  return names.split('\0').length - 1;
}

async function isTooLarge(git: Git, commit: Commit): Promise<boolean> {
  if ((await countFiles(git, commit)) > MAX_INTRODUCING.files) return true;
  const changes = await readDiff(git, commit.parent ?? (await git.emptyTree()), commit.sha);
  return exceeds(
    changes.filter(({ path }) => !skippedByName(path)),
    MAX_INTRODUCING,
  );
}
