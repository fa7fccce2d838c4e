import { pastFindings } from '../../../src/features/insights/outcomes.js';
import { statsOf } from '../../../src/features/insights/stats/figures.js';
import { finding, NONE_LEFT_OUT, stored } from '../../harness/github-past.js';
import { commitAt, wholeReview } from '../../harness/ledger.js';

const statsFor = (...reviews) => statsOf(reviews, NONE_LEFT_OUT);
const OVERRIDE = { by: 'maintainer', reason: 'The provider is down' };

test('a withdrawn finding counts against the fixed share, and a claim that failed a check does not', () => {
  expect(statsFor(stored([finding('fixed'), finding('withdrawn'), finding('rejected')])).findings).toEqual({
    ...{ total: 2, fixed: 1, withdrawn: 1, dismissed: 0, open: 0, merged_open: 0 },
    fixed_share: 0.5,
  });
});

test.each([
  ['after a reply by ann-b. It is safe. See above.', 'ann-b', 'It is safe. See above.'],
  ['after a reply by ann.', 'ann', ''],
  ['In other words.', '', 'In other words.'],
])('the withdrawal "%s" is by "%s"', (text, by, reason) => {
  const withdrawn = { ...finding('withdrawn'), ending: { cause: 'withdrawn', reason: text, grounds: [] } };
  expect(pastFindings(stored([withdrawn]))).toMatchObject([{ state: 'withdrawn', by, reason }]);
});

test('proven findings stand beside all others, tested or not', () => {
  const tested = (end, outcome) => ({ ...finding(end), proof: { outcome } });
  const findings = [tested('fixed', 'proven'), tested('dismissed', 'not reproduced'), finding('open')];
  expect(statsFor(stored(findings)).by_proof).toMatchObject({
    proven: { total: 1, fixed_share: 1 },
    others: { total: 2, dismissed: 1, open: 1, fixed_share: 0 },
  });
});

test('months are those in which the pull requests were opened, oldest first', () => {
  const { by_month } = statsFor(
    stored([finding('open')], { pull: { number: 3, createdAt: '2026-01-01T00:00:00Z' }, spend: { a: 0.1 } }),
    stored([finding('fixed')], { pull: { number: 2, createdAt: '2026-01-31T23:59:59Z' }, spend: { a: 0.2 } }),
    stored([finding('dismissed')], { pull: { createdAt: '2025-12-31T23:59:59Z' } }),
  );
  expect(Object.entries(by_month)).toMatchObject([
    ['2025-12', { pulls: 1, total: 1, dismissed: 1, cost_usd: 0 }],
    ['2026-01', { pulls: 2, total: 2, fixed_share: 0.5, cost_usd: 0.3 }],
  ]);
});

test('one number in two repositories is two pull requests, with folders and overrides of their own', () => {
  const fields = { overrides: { [commitAt(1)]: OVERRIDE }, spend: { a: 1 } };
  const stats = statsFor(
    stored([finding('dismissed')], fields),
    stored([finding('dismissed'), finding('fixed')], { repository: 'acme/api', ...fields }),
  );
  expect(stats).toMatchObject({ pulls: 2, findings: { total: 3 }, overrides: 2, cost_per_pull_usd: 1 });
  expect(Object.entries(stats.by_repository)).toMatchObject([
    ['acme/api', { pulls: 1, total: 2, overrides: 1, cost_usd: 1 }],
    ['acme/shop', { pulls: 1, total: 1, overrides: 1, cost_usd: 1 }],
  ]);
  expect(stats.most_dismissed.map(({ folder }) => folder)).toEqual(['acme/api/src', 'acme/shop/src']);
});

test('an override that two steps took counts once, and makes no pull request a reviewed one', () => {
  const step = (...commits) =>
    stored([], { overrides: Object.fromEntries(commits.map((at) => [commitAt(at), OVERRIDE])) });
  const clean = stored([], { pull: { number: 2 }, review: { at: 1, value: wholeReview(commitAt(3)) } });
  expect(statsFor(step(1), step(1, 2), clean)).toMatchObject({
    ...{ pulls: 1, overrides: 2, by_month: { '2026-01': { overrides: 2 } } },
    overridden: [1, 2].map((at) => ({ repository: 'acme/shop', pull: 1, commit: commitAt(at), ...OVERRIDE })),
  });
});

test('with nothing to divide by, a share or an average is null', () => {
  expect(statsFor()).toMatchObject({
    findings: { fixed_share: null },
    cost_per_pull_usd: null,
    cost_per_fix_usd: null,
  });
});
