// The stand-in's issues, and their search.
import { paged } from './github-replies.js';

/** `repository` can name another one. With `pull_request`, it stands for a pull request in lists and searches. */
export function addIssue(github, fields) {
  const number = 101 + github.tracker.length;
  const defaults = { body: '', state: 'open', locked: false, repository: 'acme/shop' };
  github.tracker.push({ number, comments: [], ...defaults, ...fields });
  return github.tracker.at(-1);
}

export const ownIssues = (github) => github.tracker.filter(({ repository }) => repository === 'acme/shop');

/** An issue matches by any word of its title. As on GitHub, `repo:` can be repeated, and a bare OR escapes it. */
function search(issues, query) {
  return query.split(' OR ').flatMap((alternative) => {
    const terms = alternative.toLowerCase().split(/\s+/);
    const repositories = terms.flatMap((term) => /^repo:(.+)/.exec(term)?.[1] ?? []);
    return issues.filter(
      ({ repository, title, pull_request: isPull }) =>
        (repositories.length === 0 || repositories.includes(repository)) &&
        !(isPull && terms.includes('is:issue')) &&
        title.split(' ').some((word) => terms.includes(word.toLowerCase())),
    );
  });
}

export function issueRoutes(github, request) {
  const itemOf = ({ number, title, body, state, pull_request, repository }) => ({
    ...{ number, title, state, pull_request },
    body: body || null,
    repository_url: `${github.url}/api/v3/repos/${repository}`,
  });
  const open = () => ownIssues(github).filter(({ state }) => state === 'open');
  return {
    'GET issues': () => paged(open().reverse().map(itemOf), request),
    'GET /api/v3/search/issues': () => {
      const found = search(github.tracker, request.url.searchParams.get('q')).map(itemOf);
      return { json: { total_count: found.length, incomplete_results: false, items: paged(found, request).json } };
    },
  };
}
