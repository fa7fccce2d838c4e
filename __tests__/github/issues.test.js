import { githubIssues } from '../../src/github/issues.js';
import { connected } from '../harness/connected.js';
import { addIssue } from '../harness/github-issues.js';

const withIssues = (body) =>
  connected((parts, ...args) => body({ ...parts, issues: githubIssues(parts.client) }, ...args));
const queryOf = ({ requests }) => requests[0].url.searchParams.get('q');

test(
  'an issue is read with every page of its comments, and a locked one is not open',
  withIssues(async ({ github, issues }) => {
    const issue = addIssue(github, { title: 'Totals', body: 'They are negative.' });
    for (let i = 0; i < 100; i++) github.add(issue.comments, { author: 'author', body: 'Me too' });
    await issues.addComment(issue.number, 'Last');
    const read = await issues.read(issue.number);
    expect(read).toMatchObject({ title: 'Totals', body: 'They are negative.', isOpen: true });
    expect(read.comments.map(({ body }) => body).slice(99)).toEqual(['Me too', 'Last']);

    issue.locked = true;
    expect((await issues.read(issue.number)).isOpen).toBe(false);
    await expect(issues.read(999)).rejects.toMatchObject({ kind: 'missing' });
  }),
);

test(
  'the candidates are what the search finds and the newest open issues, each once',
  withIssues(async ({ github, issues }) => {
    const closed = addIssue(github, { title: 'Negative sum', state: 'closed' });
    const open = addIssue(github, { title: 'Wrong totals', body: 'With a coupon.' });
    const recent = addIssue(github, { title: 'Checkout pays me' });
    addIssue(github, { title: 'Slow start', state: 'closed' });
    addIssue(github, { title: 'Mend totals', pull_request: {} });
    expect(await issues.similarTo(addIssue(github, { title: 'Negative totals' }))).toEqual([
      { number: closed.number, title: 'Negative sum', body: '', closed: true },
      { number: open.number, title: 'Wrong totals', body: 'With a coupon.', closed: false },
      { number: recent.number, title: 'Checkout pays me', body: '', closed: false },
    ]);
  }),
);

test.each([
  ['totals repo:acme/private', 'totals repo acme private'],
  ['x OR totals AND NOT "y" -(z)', 'x totals y z'],
  ['Größe 合計 totals TOTALS', 'größe 合計 totals'],
])(
  'the title %j cannot take the search out of the repository',
  withIssues(async ({ github, issues }, title, words) => {
    addIssue(github, { title: 'Secret totals', repository: 'acme/private' });
    expect(await issues.similarTo({ number: 1, title })).toEqual([]);
    expect(queryOf(github)).toBe(`repo:acme/shop is:issue ${words}`);
  }),
);

test(
  'a result from another repository is dropped',
  withIssues(async ({ github, issues }) => {
    const itemIn = (name, number) => ({ number, title: name, repository_url: `${github.url}/api/v3/repos/${name}` });
    const items = ['not-acme/shop', 'acme/shop-private', 'Acme/Shop'].map(itemIn);
    github.faults.fail(/search/, { reply: { json: { items } } });
    expect(await issues.similarTo({ number: 9, title: 'Totals' })).toMatchObject([{ title: 'Acme/Shop' }]);
  }),
);

test.each([
  [422, 'Validation Failed', {}],
  [403, 'API rate limit exceeded', { 'retry-after': '60' }],
])(
  'a search that is answered with %i %s warns and gives the recent issues, with no second try',
  withIssues(async ({ github, issues, warnings }, status, message, headers) => {
    addIssue(github, { title: 'Totals' });
    github.faults.fail(/search/, { reply: { status, json: { message }, headers } });
    expect(await issues.similarTo({ number: 1, title: 'Totals' })).toMatchObject([{ title: 'Totals' }]);
    expect(warnings).toEqual([expect.stringContaining(`as duplicates. GitHub said: ${message}`)]);
    expect(github.requests).toHaveLength(2);
  }),
);
