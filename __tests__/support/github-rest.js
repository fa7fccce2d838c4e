// The stand-in's REST side: the routes that Proofmark uses, with GitHub's refusals.
import { refusalOf } from './hunk-rules.js';

const MISSING = { status: 404, json: { message: 'Not Found' } };
const unprocessable = (text) => ({
  status: 422,
  json: { message: 'Unprocessable Entity', errors: [text], status: '422' },
});
const TOO_LONG = unprocessable('Body is too long (maximum is 65536 characters)');

function paged(items, { url }) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', page + 1);
  return {
    json: items.slice((page - 1) * size, page * size),
    headers: page * size < items.length ? { link: `<${next}>; rel="next"` } : {},
  };
}

function edit(list, id, { body }) {
  const comment = list.find((item) => item.id === Number(id));
  if (!comment) return MISSING;
  return body.length > 65_536 ? TOO_LONG : { json: Object.assign(comment, { body }) };
}

export function answerRest(github, request) {
  const { origin, pull } = github;
  const { body } = request;
  const mergeBase = (from, to) => origin.git('merge-base', from, to).trim();
  const routes = {
    'GET compare/(.+)\\.\\.\\.(.+)': (base, head) => ({
      json: { base_commit: { sha: origin.sha(base) }, merge_base_commit: { sha: mergeBase(base, head) } },
    }),
    'GET contents/(.+)': (path) =>
      origin.git('ls-tree', 'main', '--', path)
        ? { json: { type: 'file', content: Buffer.from(origin.git('show', `main:${path}`)).toString('base64') } }
        : MISSING,
    'GET collaborators/(.+)/permission': (login) => ({
      json: { permission: github.writers.includes(login) ? 'write' : 'read' },
    }),
    'GET pulls/1/reviews': () => paged(github.reviews, request),
    'POST pulls/1/reviews': () => {
      const { commit_id: commit, event, comments } = body;
      if (!origin.git('rev-list', `main..${pull.head}`).includes(commit))
        return unprocessable('The commitOID is not part of the pull request');
      if (event !== 'COMMENT' || !body.body) return unprocessable('A submitted review needs an event and a body');
      const refusal = comments
        .map((comment) => refusalOf(comment, origin, mergeBase('main', commit), commit))
        .find(Boolean);
      if (refusal) return unprocessable(refusal);
      for (const comment of comments) github.add(github.threads, { ...comment, commit });
      return { json: github.add(github.reviews, { body: body.body, commit }) };
    },
    'PATCH pulls/comments/(\\d+)': (id) => edit(github.threads, id, body),
    'POST issues/1/comments': () =>
      body.body.length > 65_536 ? TOO_LONG : { status: 201, json: github.add(github.comments, body) },
    'PATCH issues/comments/(\\d+)': (id) => edit(github.comments, id, body),
    'POST issues/comments/\\d+/reactions': () => ({ status: 201, json: { id: github.reactions.push(body.content) } }),
    'GET labels': () =>
      paged(
        github.repositoryLabels.map((name) => ({ name })),
        request,
      ),
    'GET issues/1/events': () => paged(github.events, request),
    'POST issues/1/labels': () => {
      github.labels = [...new Set([...github.labels, ...body.labels])];
      return { json: github.labels.map((name) => ({ name })) };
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
  if (request.write && github.permissions.pulls !== 'write')
    return { status: 403, json: { message: 'Resource not accessible by integration' } };
  const line = `${request.method} ${request.url.pathname.replace('/api/v3/repos/acme/shop/', '')}`;
  for (const [route, handle] of Object.entries(routes)) {
    const match = new RegExp(`^${route}$`).exec(line);
    if (match) return handle(...match.slice(1).map(decodeURIComponent));
  }
  return MISSING;
}
