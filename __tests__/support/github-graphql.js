// The stand-in's GraphQL side. Queries must be valid against GitHub's published schema.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const { buildClientSchema, graphql } = createRequire(import.meta.url)('graphql');
const published = JSON.parse(
  readFileSync(new URL('../../node_modules/@octokit/graphql-schema/schema.json', import.meta.url)),
);
const schema = buildClientSchema(published.data ?? published, { assumeValid: true });

const paged =
  (items) =>
  ({ first, after }) => {
    if (!(first >= 1 && first <= 100)) throw new Error('A connection needs `first` between 1 and 100.');
    const from = Number(after ?? 0);
    const nodes = items.slice(from, from + first);
    return {
      nodes,
      pageInfo: {
        hasNextPage: from + first < items.length,
        endCursor: nodes.length ? String(from + nodes.length) : null,
      },
    };
  };
const actor = (login) => ({ __typename: login.endsWith('[bot]') ? 'Bot' : 'User', login: login.replace('[bot]', '') });

export async function answerGraphql(github, { query, variables }) {
  const { pull, identity, permissions } = github;
  const comment = ({ id, body, author, url }) => ({
    fullDatabaseId: String(id),
    body,
    url,
    author: actor(author),
    viewerDidAuthor: author === identity,
  });
  const thread = (top) => ({
    id: `thread-${top.id}`,
    path: top.path,
    line: top.line,
    originalLine: top.line,
    isResolved: Boolean(top.resolvedBy),
    resolvedBy: top.resolvedBy && !top.resolvedBy.endsWith('[bot]') ? { login: top.resolvedBy } : null,
    viewerCanResolve: permissions.contents === 'write',
    comments: paged([comment(top)]),
  });
  const pullRequest = ({ number }) =>
    number === pull.number
      ? {
          title: pull.title,
          body: pull.body,
          author: actor(pull.author),
          state: pull.state,
          isDraft: pull.draft,
          isCrossRepository: pull.fork,
          headRefOid: pull.head,
          baseRefName: 'main',
          comments: paged(github.comments.map(comment)),
          reviewThreads: paged(github.threads.map(thread)),
        }
      : null;
  const resolveReviewThread = ({ input }) => {
    if (permissions.contents !== 'write') throw new Error('Resource not accessible by integration');
    const top = github.threads.find(({ id }) => `thread-${id}` === input.threadId);
    top.resolvedBy = identity;
    return { thread: thread(top) };
  };
  const rootValue = { viewer: { login: identity }, repository: { pullRequest }, resolveReviewThread };
  const { data, errors } = await graphql({ schema, source: query, variableValues: variables, rootValue });
  return {
    json: {
      data,
      errors: errors?.map(({ message }) => ({ message, type: /accessible/.test(message) ? 'FORBIDDEN' : undefined })),
    },
  };
}
