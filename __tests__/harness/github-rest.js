// The stand-in's REST side: the routes that Proofmark uses, with GitHub's refusals.
import { commitsOf, commitsOfPull, pullOn } from './github-branches.js';
import { issueRoutes, ownIssues } from './github-issues.js';
import { organisationRoutes } from './github-organisation.js';
import { isBot, MAX_BODY_CHARS } from './github-page.js';
import { commentJson, labelsJson, REACTIONS, userJson, pullJson } from './github-payloads.js';
import { DENIED, fileReply, MISSING, paged } from './github-replies.js';
import { runRoutes } from './github-runs.js';
import { refusalOf } from './hunk-rules.js';
import { gitIn } from './origin.js';

const LOCKED = { status: 403, json: { message: 'Unable to create comment because issue is locked.' } };
const unprocessable = (text) => ({
  status: 422,
  json: { message: 'Unprocessable Entity', errors: [text], status: '422' },
});
const TOO_LONG = unprocessable('Body is too long (maximum is 65536 characters)');

/** The routes that issue comments (`issues`) and review comments (`pulls`) have in common. */
function commentRoutes(github, request, kind, comments) {
  const { body, content } = request.body;
  const withComment = (handle) => (id) => {
    const comment = comments.find((item) => item.id === Number(id));
    return comment ? handle(comment) : MISSING;
  };
  const reactionJson = ({ id, content, author }) => ({ id, content, user: userJson(author) });
  const reactions = (comment, wanted) =>
    github
      .reactionsTo(comment)
      .filter((reaction) => !wanted || reaction.content === wanted)
      .map(reactionJson);
  const one = `${kind}/comments/(\\d+)`;
  return {
    [`GET ${kind}/1/comments`]: () =>
      paged(
        comments.map((comment) => commentJson(github, comment)),
        request,
      ),
    [`GET ${one}`]: withComment((comment) => ({ json: commentJson(github, comment) })),
    [`PATCH ${one}`]: withComment((comment) =>
      body.length > MAX_BODY_CHARS ? TOO_LONG : { json: commentJson(github, github.edit(comment, body)) },
    ),
    [`DELETE ${one}`]: withComment((comment) => {
      github.remove(comment);
      return { status: 204 };
    }),
    [`GET ${one}/reactions`]: withComment((comment) =>
      paged(reactions(comment, request.url.searchParams.get('content')), request),
    ),
    [`POST ${one}/reactions`]: withComment((comment) => {
      if (!(content in REACTIONS)) return unprocessable(`${content} is not a reaction`);
      const status = github.react(comment, content) ? 201 : 200;
      return { status, json: reactions(comment, content).find(({ user }) => user.login === github.identity) };
    }),
  };
}

function postingRoutes(github, request) {
  const { origin } = github;
  const { body, commit_id: commit, event, comments = [] } = request.body;
  const onPull = (handle) => (number, id) => {
    const page = github.numbered(Number(number));
    return page ? handle(page, Number(id)) : MISSING;
  };
  const post = (pull, list) => {
    if (github.isLockedOut(pull)) return LOCKED;
    if (body.length > MAX_BODY_CHARS) return TOO_LONG;
    return { status: 201, json: commentJson(github, github.add(list, { body })) };
  };
  return {
    'POST issues/(\\d+)/comments': (number) => {
      const issue = ownIssues(github).find((each) => each.number === Number(number));
      return issue ? post(issue, issue.comments) : onPull((page) => post(page.pull, page.comments))(number);
    },
    // Only a thread's first comment takes replies.
    'POST pulls/(\\d+)/comments/(\\d+)/replies': onPull(({ pull, threads }, id) => {
      const thread = threads.find((first) => first.id === id);
      return thread ? post(pull, thread.replies) : MISSING;
    }),
    'GET pulls/1': () => ({ json: pullJson(github) }),
    'GET pulls/1/reviews': () => paged(github.reviews, request),
    'POST pulls/(\\d+)/reviews': onPull(({ pull, threads }) => {
      if (github.isLockedOut(pull)) return unprocessable('lock prevents review');
      if (!origin.isIn(pull, commit)) return unprocessable('The commitOID is not part of the pull request');
      if (event !== 'COMMENT' || !body) return unprocessable('A submitted review needs an event and a body');
      const base = origin.mergeBase(pull.baseBranch, commit);
      const refusal = comments.map((comment) => refusalOf(comment, origin, base, commit)).find(Boolean);
      if (refusal) return unprocessable(refusal);
      for (const comment of comments) github.add(threads, { ...comment, commit });
      return { json: github.add(github.reviews, { body, commit }) };
    }),
  };
}

function statusRoutes(github, request) {
  const { state, context = 'default', description = '', target_url } = request.body;
  const newestFirst = (sha) => github.statuses.filter((status) => status.sha === sha).reverse();
  return {
    'POST statuses/(\\w+)': (sha) => {
      if (!['error', 'failure', 'pending', 'success'].includes(state))
        return unprocessable('state is not included in the list');
      if (description.length > 140) return unprocessable('description is too long (maximum is 140 characters)');
      if (/[\u{10000}-\u{10ffff}]/u.test(description))
        return unprocessable("description doesn't accept 4-byte Unicode");
      return { status: 201, json: github.add(github.statuses, { sha, context, state, description, target_url }) };
    },
    'GET commits/(\\w+)/statuses': (sha) =>
      paged(
        newestFirst(sha).map((status) => ({ ...status, created_at: status.createdAt })),
        request,
      ),
  };
}

function commitRoutes(github, { url, body }) {
  return {
    'POST git/blobs': () => ({
      status: 201,
      json: { sha: gitIn(github.origin.path, ['hash-object', '--stdin'], body.content).trim() },
    }),
    'GET pulls/(\\d+)/commits': (number) => ({
      json: commitsOfPull(github, Number(number), github.origin).map(({ sha, author }) => ({
        sha,
        commit: { author: { email: author } },
      })),
    }),
    'GET commits': () => {
      const pull = pullOn(github, url.searchParams.get('sha')?.replace(/^refs\/heads\//, ''));
      if (!pull) return MISSING;
      const commits = commitsOf(pull, github.origin, Math.min(100, Number(url.searchParams.get('per_page') ?? 30)));
      return { json: commits.map(({ sha, message }) => ({ sha, commit: { message } })) };
    },
  };
}

function repositoryRoutes(github, request) {
  const { origin, pull } = github;
  const { body } = request;
  return {
    'GET /api/v3/user': () => (isBot(github.identity) ? DENIED : { json: userJson(github.identity) }),
    'GET compare/(.+)\\.\\.\\.(.+)': (base, head) => ({
      json: { base_commit: { sha: origin.sha(base) }, merge_base_commit: { sha: origin.mergeBase(base, head) } },
    }),
    'GET contents/(.+)': (path) =>
      fileReply(origin.fileAt(request.url.searchParams.get('ref') ?? 'main', path), request),
    'GET labels': () => paged(labelsJson(github.repositoryLabels), request),
    'GET issues/1/events': () => paged(github.events, request),
    'POST issues/1/labels': () => {
      github.labels = [...new Set([...github.labels, ...body.labels])];
      return { json: labelsJson(github.labels) };
    },
    'POST pulls/1/requested_reviewers': () => {
      const { reviewers = [], team_reviewers: teams = [] } = body;
      if (reviewers.includes(pull.author))
        return { status: 422, json: { message: 'Review cannot be requested from pull request author.' } };
      if ([...reviewers, ...teams].some((name) => !github.writers.includes(name))) {
        return { status: 422, json: { message: 'Reviews may only be requested from collaborators.' } };
      }
      github.reviewers.push(...reviewers, ...teams);
      return { status: 201 };
    },
  };
}

export function answerRest(github, request) {
  const line = `${request.method} ${request.url.pathname.replace('/api/v3/repos/acme/shop/', '')}`;
  const permission = { statuses: 'statuses', git: 'contents' }[/^POST (statuses|git)\//.exec(line)?.[1]] ?? 'pulls';
  if (request.write && github.permissions[permission] !== 'write') return DENIED;
  const routes = {
    ...commentRoutes(github, request, 'issues', github.pageComments),
    ...commentRoutes(github, request, 'pulls', github.reviewComments),
    ...postingRoutes(github, request),
    ...statusRoutes(github, request),
    ...commitRoutes(github, request),
    ...repositoryRoutes(github, request),
    ...organisationRoutes(github, request),
    ...runRoutes(github, request),
    ...issueRoutes(github, request),
  };
  for (const [route, handle] of Object.entries(routes)) {
    const match = new RegExp(`^${route}$`).exec(line);
    if (match) return handle(...match.slice(1).map(decodeURIComponent));
  }
  return MISSING;
}
