// The stand-in's GraphQL side. Queries must be valid against GitHub's published schema.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { commitTo, PROTECTED_BRANCH, pullOn } from './github-branches.js';
import { ownIssues } from './github-issues.js';
import { repositoryNames } from './github-organisation.js';
import { isBot } from './github-page.js';
import { labelsJson, REACTIONS } from './github-payloads.js';

const { buildClientSchema, graphql } = createRequire(import.meta.url)('graphql');
const published = JSON.parse(
  readFileSync(new URL('../../node_modules/@octokit/graphql-schema/schema.json', import.meta.url)),
);
const schema = buildClientSchema(published.data ?? published, { assumeValid: true });

const failure = (type, message) => Object.assign(new Error(message), { type });

/** A cursor is an item's position, counted from 1. */
const paged =
  (items) =>
  ({ first, last, after, before }) => {
    const size = first ?? last;
    const [low, high] = [Number(after ?? 0), before ? Number(before) - 1 : items.length];
    const [from, to] = first ? [low, Math.min(high, low + size)] : [Math.max(low, high - size), high];
    const sized = (value) => () => {
      if (!(size >= 1 && size <= 100)) throw new Error('A connection needs `first` or `last` between 1 and 100.');
      return value;
    };
    return {
      totalCount: items.length,
      nodes: sized(items.slice(from, to)),
      pageInfo: sized({
        hasNextPage: to < items.length,
        hasPreviousPage: from > 0,
        startCursor: from < to ? String(from + 1) : null,
        endCursor: from < to ? String(to) : null,
      }),
    };
  };

const actor = (login) => ({ __typename: isBot(login) ? 'Bot' : 'User', login: login.replace('[bot]', '') });

function commentNode(github, comment) {
  const { id, body, url, author, editor, createdAt, updatedAt, lastEditedAt } = comment;
  const reactions = github.reactionsTo(comment);
  const group = ([name, content]) => {
    const logins = reactions.filter((reaction) => reaction.content === name).map((reaction) => reaction.author);
    return { content, viewerHasReacted: logins.includes(github.identity), reactors: paged(logins.map(actor)) };
  };
  return {
    ...{ id: `comment-${id}`, fullDatabaseId: String(id), body, url, createdAt, updatedAt, lastEditedAt },
    author: actor(author),
    editor: editor && actor(editor),
    viewerDidAuthor: author === github.identity,
    viewerCanUpdate: github.permissions.pulls === 'write',
    viewerCanDelete: github.permissions.pulls === 'write',
    reactionGroups: () => Object.entries(REACTIONS).map(group),
  };
}

function threadNode(github, thread) {
  const { threadId, path, line, side = 'RIGHT', commit, resolvedBy, outdated = false, replies } = thread;
  const mayResolve = github.permissions.contents === 'write';
  const reviewComment = (comment) => ({
    ...commentNode(github, comment),
    path,
    originalCommit: commit && { oid: commit },
  });
  return {
    __typename: 'PullRequestReviewThread',
    id: threadId,
    path,
    line: outdated ? null : line,
    originalLine: line,
    diffSide: side,
    isOutdated: outdated,
    isResolved: Boolean(resolvedBy),
    // The field's type is User, so it cannot name a bot.
    resolvedBy: resolvedBy && !isBot(resolvedBy) ? { login: resolvedBy } : null,
    viewerCanResolve: mayResolve && !resolvedBy,
    viewerCanUnresolve: mayResolve && Boolean(resolvedBy),
    comments: paged([thread, ...replies].map(reviewComment)),
  };
}

function pullNode(github, repository) {
  const { pull, origin } = github;
  const issue = (fields) => ({
    url: `${github.url}/acme/shop/issues/${fields.number}`,
    repository: { nameWithOwner: 'acme/shop', isPrivate: false },
    ...fields,
  });
  return {
    number: pull.number,
    url: `${github.url}/${repository}/pull/${pull.number}`,
    createdAt: pull.createdAt,
    updatedAt: pull.updatedAt ?? new Date().toISOString(),
    title: pull.title,
    body: pull.body,
    author: actor(pull.author),
    state: pull.state,
    locked: pull.locked,
    isDraft: pull.draft,
    isCrossRepository: pull.fork,
    headRefOid: pull.head,
    headRefName: pull.headBranch,
    baseRefName: pull.baseBranch,
    baseRefOid: () => origin.sha(pull.baseBranch),
    labels: paged(labelsJson(github.labels)),
    closingIssuesReferences: paged(pull.closes.map(issue)),
    comments: paged(github.comments.map((comment) => commentNode(github, comment))),
    reviewThreads: paged(github.threads.map((thread) => threadNode(github, thread))),
  };
}

function issueNode(github, number) {
  const issue = ownIssues(github).find((each) => each.number === number);
  if (!issue) throw failure('NOT_FOUND', `Could not resolve to an Issue with the number of ${number}.`);
  const comments = paged(issue.comments.map((comment) => commentNode(github, comment)));
  return { ...issue, state: issue.state.toUpperCase(), comments };
}

function createCommit(github, { branch, expectedHeadOid, message, fileChanges }) {
  if (github.permissions.contents !== 'write') throw failure('FORBIDDEN', 'Resource not accessible by integration');
  const pull = branch.repositoryNameWithOwner === 'acme/shop' && pullOn(github, branch.branchName);
  if (!pull) throw failure('NOT_FOUND', `Could not resolve to a Ref with the name '${branch.branchName}'.`);
  if (pull.head !== expectedHeadOid)
    throw failure('STALE_DATA', `Expected branch to point to "${expectedHeadOid}" but it did not. Pull and try again.`);
  if (github.protectedBranches.includes(branch.branchName)) throw failure('FORBIDDEN', PROTECTED_BRANCH);
  const files = fileChanges.additions.map(({ path, contents }) => [path, Buffer.from(contents, 'base64')]);
  return { commit: { oid: commitTo(pull, github.origin, { ...message, files }) } };
}

export async function answerGraphql(github, { query, variables }) {
  const findThread = (id) => {
    const thread = github.allThreads.find(({ threadId }) => threadId === id);
    if (!thread) throw failure('NOT_FOUND', `Could not resolve to a node with the global id of '${id}'`);
    return thread;
  };
  const mutation =
    (change) =>
    ({ input }) => {
      if (github.permissions.contents !== 'write') throw failure('FORBIDDEN', 'Resource not accessible by integration');
      const thread = findThread(input.threadId);
      change(thread);
      return { thread: threadNode(github, thread) };
    };
  const rootValue = {
    viewer: { login: github.identity },
    repository: ({ owner, name }) => {
      const fullName = `${owner}/${name}`;
      if (!repositoryNames(github).includes(fullName))
        throw failure('NOT_FOUND', `Could not resolve to a Repository with the name '${fullName}'.`);
      const pages = fullName === 'acme/shop' ? [{}, ...github.history] : (github.otherPulls[fullName] ?? []);
      const pulls = pages.map((page) => pullNode(Object.assign(Object.create(github), page), fullName));
      return {
        isPrivate: false,
        issue: ({ number }) => issueNode(github, number),
        pullRequest: ({ number }) => pulls.find((pull) => pull.number === number),
        pullRequests: ({ states, ...page }) =>
          paged(pulls.filter(({ state }) => !states || states.includes(state)))(page),
      };
    },
    node: ({ id }) => threadNode(github, findThread(id)),
    createCommitOnBranch: ({ input }) => createCommit(github, input),
    resolveReviewThread: mutation((thread) => github.resolve(thread)),
    unresolveReviewThread: mutation((thread) => github.unresolve(thread)),
  };
  const { data, errors } = await graphql({ schema, source: query, variableValues: variables, rootValue });
  return {
    json: { data, errors: errors?.map(({ message, originalError }) => ({ message, type: originalError?.type })) },
  };
}
