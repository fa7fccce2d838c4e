// GitHub in memory, over a Page. contracts/forge.test.js holds it to what the real client does on the HTTP stand-in.
import { ForgeError, UNLOCK_ADVICE, UnreadableRepository } from '../../src/forge/error.js';
import { isTrusted } from '../../src/forge/forge.js';
import { clip, decode } from '../../src/support/text.js';
import { commitsOf, commitsOfPull, commitTo, PROTECTED_BRANCH, pullOn } from './github-branches.js';
import { isBot, MAX_BODY_CHARS } from './github-page.js';
import { refusalOf } from './hunk-rules.js';
import { memoryRuns } from './memory-runs.js';

/** The methods that change something. */
export const WRITES = new Set([
  ...['addComment', 'editComment', 'deleteComment', 'react', 'startThreads', 'setResolved', 'setStatus'],
  ...['addLabels', 'requestReviewers', 'commit'],
]);

const PERMISSIONS = { pulls: 'pull-requests', contents: 'contents', statuses: 'statuses' };
const sameName = (a, b) => a.toLowerCase() === b.toLowerCase();

function fail(kind, message) {
  throw new ForgeError(kind, message);
}

function need(page, permission) {
  if (page.permissions[permission] !== 'write')
    fail('denied', `Give github-token the permission ${PERMISSIONS[permission]}: write.`);
}

function checkLength(body) {
  if (body.length > MAX_BODY_CHARS) fail('refused', 'Body is too long.');
}

const numbered = (page, number) =>
  page.numbered(number) ?? fail('missing', `There is no pull request ${number}. Check pr-number.`);

function commentOf(page, { id, body, url, author, createdAt, updatedAt, lastEditedAt }, inThread) {
  const own = author === page.identity;
  const who = { author, isBot: isBot(author), own, trusted: isTrusted({ author, own }, page.logins ?? []) };
  return { id, inThread, body, url, ...who, createdAt, updatedAt, edited: Boolean(lastEditedAt) };
}

function threadOf(page, thread) {
  const { threadId, path, replies, resolvedBy } = thread;
  return {
    id: threadId,
    path,
    first: commentOf(page, thread, true),
    replies: replies.map((reply) => commentOf(page, reply, true)),
    resolved: Boolean(resolvedBy),
    // GitHub cannot name a bot here.
    resolvedBy: resolvedBy && !isBot(resolvedBy) ? resolvedBy : undefined,
    mayToggle: page.permissions.contents === 'write',
  };
}

/** A custom role counts as the one that it is based on. */
const roleOf = ({ writers, roles }, login) =>
  writers.includes(login) ? (roles[login]?.base ?? roles[login] ?? 'write') : 'read';

function reading(page, origin) {
  return {
    readPull(number) {
      const { pull, comments, threads, labels = page.labels } = numbered(page, number);
      const { title, body: description, author, draft, locked, fork, head, headBranch, baseBranch } = pull;
      return {
        ...{ number, title, description, author, draft, locked, fork, head, headBranch, baseBranch },
        viewer: page.identity,
        readAt: Date.parse(page.now()),
        open: pull.state === 'OPEN',
        labels: [...labels],
        comments: comments.map((comment) => commentOf(page, comment, false)),
        threads: threads.map((thread) => threadOf(page, thread)),
      };
    },
    pullsAt: (sha) => page.all.flatMap(({ pull }) => (pull.state === 'OPEN' && pull.head === sha ? [pull.number] : [])),
    pullsFrom: (_owner, branch) =>
      page.all.flatMap(({ pull }) => (pull.state === 'OPEN' && pull.headBranch === branch ? [pull.number] : [])),
    canWrite: (login) => !isBot(login) && page.writers.includes(login),
    canMaintain: (login) => !isBot(login) && ['admin', 'maintain'].includes(roleOf(page, login)),
    commitsOf: (number) => commitsOfPull(page, number, origin),
    readStatuses: (sha, name) =>
      page.statuses
        .filter((each) => each.sha === sha && sameName(each.context, name))
        .map(({ state, description, target_url, createdAt }) => ({
          state,
          description,
          url: target_url,
          createdAt: Date.parse(createdAt),
        }))
        .reverse(),
  };
}

function writing(page, origin) {
  const stored = ({ id, inThread }) => {
    need(page, 'pulls');
    const list = inThread ? page.reviewComments : page.pageComments;
    return list.find((comment) => comment.id === id) ?? fail('missing', `There is no comment ${id}.`);
  };
  const unlocked = (number) => {
    need(page, 'pulls');
    const found = numbered(page, number);
    return page.isLockedOut(found.pull) ? fail('denied', `The conversation is locked. ${UNLOCK_ADVICE}`) : found;
  };
  return {
    addComment(number, body, thread) {
      const { comments, threads } = unlocked(number);
      const list = thread ? threads.find(({ id }) => id === thread.first.id)?.replies : comments;
      if (!list) fail('missing', 'There is no such thread.');
      checkLength(body);
      page.add(list, { body });
    },
    editComment(comment, body) {
      const target = stored(comment);
      checkLength(body);
      page.edit(target, body);
    },
    deleteComment: (comment) => void page.remove(stored(comment)),
    react: (comment, reaction) => void page.react(stored(comment), reaction),
    startThreads(number, commit, wanted) {
      const { pull, threads } = unlocked(number);
      if (!origin.isIn(pull, commit)) fail('denied', 'The commit is not part of the pull request.');
      const comments = wanted.map(({ path, side: shown, lines: { first, last }, body }) => {
        const side = shown === 'new' ? 'RIGHT' : 'LEFT';
        return { path, body, line: last, side, ...(first < last && { start_line: first, start_side: side }) };
      });
      const base = origin.mergeBase(pull.baseBranch, commit);
      const refusal = comments.map((comment) => refusalOf(comment, origin, base, commit)).find(Boolean);
      if (refusal) fail('refused', refusal);
      for (const comment of comments) page.add(threads, { ...comment, commit });
      page.add(page.reviews, { body: '', commit });
    },
    setResolved({ id }, resolved) {
      need(page, 'contents');
      const thread = page.allThreads.find(({ threadId }) => threadId === id) ?? fail('missing', 'No such thread.');
      if (resolved) page.resolve(thread);
      else page.unresolve(thread);
    },
    setStatus(sha, context, { state, description: whole, url }) {
      need(page, 'statuses');
      const description = clip(whole, 140);
      if (/[\u{10000}-\u{10ffff}]/u.test(description)) fail('refused', "description doesn't accept 4-byte Unicode");
      page.add(page.statuses, { sha, context, state, description, target_url: url });
    },
  };
}

function pastPulls(page, since) {
  return page.all
    .filter(({ pull }) => !since || new Date(pull.updatedAt ?? Date.now()) >= since)
    .map(({ pull, comments }) => ({
      number: pull.number,
      url: `${page.url}/acme/shop/pull/${pull.number}`,
      merged: pull.state === 'MERGED',
      createdAt: pull.createdAt,
      comments: comments
        .map((comment) => commentOf(page, comment, false))
        .map(({ body, author, trusted }) => ({ body, author, trusted })),
    }));
}

function contentsOf(page, origin) {
  const decoded = (text) => (text === undefined ? undefined : decode(Buffer.from(text)));
  return {
    readFile: (path, ref = 'main') => decoded(origin.fileAt(ref, path)),
    openRepository({ owner, repo }) {
      const files = page.otherRepositories[`${owner}/${repo}`];
      if (!files) throw new UnreadableRepository(`The settings extend ${owner}/${repo}, which the token cannot read.`);
      return async (path) => decoded(files[path]);
    },
    baseCommits: (branch, head) => ({ tip: origin.sha(branch), mergeBase: origin.mergeBase(branch, head) }),
    linkedIssues: (number) =>
      (page.numbered(number)?.pull.closes ?? [])
        .filter(({ repository }) => !repository?.isPrivate)
        .map(({ number: issue, title, body, repository }) => {
          return { name: `${repository?.nameWithOwner ?? 'acme/shop'}#${issue}`, title, body };
        }),
  };
}

function committing(page, origin) {
  const pullOf = (branch) => pullOn(page, branch) ?? fail('missing', `There is no branch ${branch}.`);
  return {
    mayCommit: () => page.permissions.contents === 'write',
    commit({ branch, parent, ...commit }) {
      need(page, 'contents');
      const pull = pullOf(branch);
      if (pull.head !== parent) return undefined;
      if (page.protectedBranches.includes(branch)) fail('refused', PROTECTED_BRANCH);
      return commitTo(pull, origin, commit);
    },
    findCommit: (branch, line) =>
      commitsOf(pullOf(branch), origin, 100).find(({ message }) => message.split('\n').includes(line))?.sha,
  };
}

function routerOf(page, warn) {
  const mayWrite = () => page.permissions.pulls === 'write';
  const among = (names) => (name) => names.some((other) => sameName(other, name));
  return {
    addLabels(_, { conventional, chosen }, before) {
      const removed = page.events.flatMap(({ event, label }) => (event === 'unlabeled' ? [label.name] : []));
      const wanted = [...new Set([conventional ?? [], chosen].flat())].filter((name) => !among(before)(name));
      for (const name of wanted.filter((each) => chosen.includes(each) && !among(page.repositoryLabels)(each)))
        warn(`The label ${name} was not applied, because the repository does not have it.`);
      const labels = wanted
        .flatMap((name) => page.repositoryLabels.filter(among([name])))
        .filter((name) => !among(removed)(name));
      if (labels.length > 0 && !mayWrite()) return (warn('The labels need pull-requests: write.'), []);
      page.labels = [...new Set([...page.labels, ...labels])];
      return labels;
    },
    requestReviewers: (_, names) =>
      names.filter((name) => {
        const login = name.split('/').at(-1);
        const taken = mayWrite() && name !== page.pull.author && page.writers.includes(login);
        if (taken) page.reviewers.push(login);
        else warn(`Proofmark could not request a review from ${name}.`);
        return taken;
      }),
  };
}

/** `issues` are each `{ number, title, body, closed, locked, comments }`. The search finds every other issue. */
function issuesOf(page, issues) {
  const issueOf = (number) =>
    issues.find((issue) => issue.number === number) ?? fail('missing', `There is no issue ${number}.`);
  const placeOf = ({ id }) => {
    const list = issues.map(({ comments }) => comments).find((each) => each.some((comment) => comment.id === id));
    return list
      ? [list, list.findIndex((comment) => comment.id === id)]
      : fail('missing', `There is no comment ${id}.`);
  };
  return {
    read(number) {
      const { title, body, closed, locked, comments } = issueOf(number);
      const isOpen = !closed && !locked;
      return { number, title, body, isOpen, comments: comments.map((comment) => commentOf(page, comment, false)) };
    },
    similarTo: (issue) =>
      issues
        .filter(({ number }) => number !== issue.number)
        .map(({ number, title, body, closed = false }) => ({ number, title, body, closed })),
    addComment(number, body) {
      const issue = issueOf(number);
      if (page.isLockedOut(issue)) fail('denied', `The conversation is locked. ${UNLOCK_ADVICE}`);
      checkLength(body);
      page.add(issue.comments, { body });
    },
    editComment(comment, body) {
      const [list, index] = placeOf(comment);
      checkLength(body);
      page.edit(list[index], body);
    },
    deleteComment(comment) {
      const [list, index] = placeOf(comment);
      list.splice(index, 1);
    },
  };
}

/**
 * Every call passes through `around(method, args, proceed)`, which can hold it back or fail it.
 * `proceed()` takes effect at once, and gives a promise. `log` gets the router's warnings. `ci` is a CiHistory.
 */
export function memoryForge(page, origin, parts = {}) {
  const { around = (_method, _args, proceed) => proceed(), log, ci = { attempts: [] }, issues = [] } = parts;
  const through = (methods) =>
    Object.fromEntries(
      Object.entries(methods).map(([name, method]) => [
        name,
        async (...args) => around(name, args, async () => method(...args)),
      ]),
    );
  return {
    url: `${page.url}/acme/shop`,
    pulls: through({ ...reading(page, origin), ...writing(page, origin) }),
    history: {
      async *pastPulls(since) {
        yield* await around('pastPulls', [since], async () => pastPulls(page, since));
      },
    },
    contents: through(contentsOf(page, origin)),
    commits: through(committing(page, origin)),
    runs: through(memoryRuns(ci)),
    issues: through(issuesOf(page, issues)),
    router: through(routerOf(page, (message) => log?.warn(message))),
  };
}
