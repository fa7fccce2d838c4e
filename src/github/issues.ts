import { ForgeError } from '../forge/error.js';
import type { Candidate, Issue, Issues } from '../forge/issues.js';
import { messageOf } from '../support/errors.js';
import { lastOfEach, takeWithin, unique } from '../support/lists.js';
import { clip, squeeze } from '../support/text.js';
import type { GitHub } from './client.js';
import { COMMENT, type CommentNode, commentOf, type Page, present } from './pull.js';
import { githubCommenter } from './pulls.js';

interface IssueData {
  viewer: { login: string };
  repository: {
    issue: { title: string; body: string; state: string; locked: boolean; comments: Page<CommentNode> } | null;
  };
}

const QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      title body state locked
      comments(first: 100, after: $after) { nodes { ${COMMENT} } pageInfo { hasNextPage endCursor } }
    }
  }
}`;

const MAX_QUERY_CHARS = 200;
const FOUND = 15;
const RECENT = 10;

export function githubIssues(github: GitHub): Issues {
  return {
    read: (number) => readIssue(github, number),
    similarTo: (issue) => candidatesFor(github, issue),
    ...githubCommenter(github, 'issues: write'),
  };
}

async function readIssue(github: GitHub, number: number): Promise<Issue> {
  const comments: Issue['comments'] = [];
  for (let after: string | null = null; ;) {
    const variables: Record<string, unknown> = { ...github.repo, number, after };
    const { viewer, repository } = await github.call({ purpose: `read issue ${number}`, needs: 'issues: write' }, () =>
      github.graphql<IssueData>(QUERY, variables),
    );
    if (!repository.issue) throw new ForgeError('missing', `There is no issue ${number}.`);
    const { title, body, state, locked, comments: page } = repository.issue;
    comments.push(...present(page.nodes).map((node) => commentOf(node, { github, viewer: viewer.login }, false)));
    if (!page.pageInfo.hasNextPage) return { number, title, body, isOpen: state === 'OPEN' && !locked, comments };
    after = page.pageInfo.endCursor;
  }
}

/** Only bare words in lower case go into a search, so that a title can hold neither a qualifier nor an operator. */
export function searchWords(title: string): string {
  const words = unique(title.toLowerCase().match(/[\p{L}\p{M}\p{N}_]{1,40}/gu) ?? []).filter(
    (word) => !/^(and|or|not)$/.test(word),
  );
  return takeWithin(words, MAX_QUERY_CHARS, ({ length }) => length + 1).join(' ');
}

/** It is not worth a retry or a wait. */
async function candidatesFor({ octokit, repo, log }: GitHub, { number, title }: Issue): Promise<Candidate[]> {
  const name = `${repo.owner}/${repo.repo}`;
  const q = `repo:${name} is:issue ${searchWords(title)}`;
  const found = await octokit
    .request('GET /search/issues', { q, search_type: 'hybrid', per_page: FOUND })
    .catch((error: unknown) => {
      log.warn(
        `The search failed, so only recent issues can be named as duplicates. GitHub said: ${clip(squeeze(messageOf(error)), 400)}`,
      );
      return { data: { items: [] } };
    });
  // The search index lags, and a duplicate often follows within minutes.
  const recent = await octokit.rest.issues.listForRepo({ ...repo, per_page: RECENT }).catch(() => ({ data: [] }));
  const others = [...found.data.items, ...recent.data].filter(
    (item) =>
      !item.pull_request &&
      item.number !== number &&
      item.repository_url.toLowerCase().endsWith(`/repos/${name.toLowerCase()}`),
  );
  const candidates = others.map((item) => ({
    number: item.number,
    title: item.title,
    body: item.body ?? '',
    closed: item.state === 'closed',
  }));
  return lastOfEach(candidates, (each) => each.number);
}
